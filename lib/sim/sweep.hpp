// The same matches played under several values of one rule or one bot's setting, and what changed.
#pragma once

#include "sim/bot.hpp"
#include "sim/settings.hpp"
#include "sim/summary.hpp"

namespace tw {

struct Sweep {
    struct Step {
        std::string value;
        Settings rules;
        Summary summary;
        std::optional<Bot> bot;  // Takes the place of the one in `seat`.
    };

    // Reads [LABEL:]KEY=A,B,... A comma within brackets, braces or quotes belongs to its value.
    // With a label, KEY is a setting of the first such bot, or stands as {KEY} in its command.
    Sweep(std::string_view text, const Settings& base, std::span<const Bot* const> seats = {});

    std::string rule;
    std::size_t seat = 0;
    std::vector<Step> steps;
};

// One measure under each value. A step has none if the measure never had a value there.
struct SweepSeries {
    std::string measure;
    std::optional<int> seat;
    bool is_share = false;
    std::vector<std::optional<Estimate>> steps;

    // Whether two of the intervals lie apart.
    bool changes() const;
};

// Each seat's share, the draw rate, the length, and each seat's statistics.
std::vector<SweepSeries> series_of(const Sweep& sweep);

// A table of all that is not the same throughout, and bars for the shares and the length.
std::string sweep_text(const Sweep& sweep);

Json sweep_json(const Sweep& sweep, std::string_view game);

}  // namespace tw
