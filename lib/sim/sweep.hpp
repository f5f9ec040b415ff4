// The same matches played under several values of one rule, and what changed.
#pragma once

#include "sim/settings.hpp"
#include "sim/summary.hpp"

namespace tw {

struct Sweep {
    struct Step {
        std::string value;
        Settings rules;
        Summary summary;
    };

    // Reads KEY=A,B,... A comma within brackets, braces or quotes belongs to its value.
    Sweep(std::string_view text, const Settings& base);

    std::string rule;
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
