#include <algorithm>
#include <numeric>
#include <utility>

#include "arena/stages.hpp"

namespace tw {
namespace {

// After so many, a tie that is still level goes to the better seed.
constexpr int kMostExtraLegs = 10;

class Knockout final : public StagedSchedule {
public:
    Knockout(const SchedulePlan& plan, int bots) : StagedSchedule(plan, bots), field_(bots) {
        std::iota(field_.begin(), field_.end(), 0);
        draw_ties();
    }

    std::string account(std::span<const std::string> labels) const override {
        constexpr int kPlaces = 1;
        std::string text;
        for (const Tie& tie : decided_) {
            std::vector<std::string> parts;
            parts.reserve(tie.entries.size());
            for (const auto& [bot, score] : tie.entries) {
                parts.push_back(
                    fmt::format("{} {}", printable(labels[bot]),
                                format_decimal(static_cast<double>(score) / 2, kPlaces)));
            }
            text += fmt::format("Stage {}: {}{}\n", tie.stage, join(parts, ", "),
                                tie.is_level() ? " (decided by seeding)" : "");
        }
        if (field_.size() == 1) {
            text += fmt::format("{} wins the knockout.\n", printable(labels[field_.front()]));
        }
        return text;
    }

private:
    struct Tie {
        struct Entry {
            int bot;
            HalfPoints score;
        };

        int stage = 0;
        int going_on = 0;
        std::vector<Entry> entries;  // Once played, from the best.

        bool is_level() const { return entries[going_on - 1].score == entries[going_on].score; }
    };

    // Cuts the field to the next size that halves down to a final. The best seeds get the byes.
    void draw_ties() {
        const int seats = plan().seats;
        const int size = static_cast<int>(field_.size());
        int next_size = seats;
        while (2 * next_size < size) {
            next_size *= 2;
        }
        int going_out = size == seats ? seats - 1 : size - next_size;
        const int most_each = size == seats ? going_out : seats / 2;
        const int count = std::min(size / seats, (going_out + most_each - 1) / most_each);
        ++stage_;
        extra_legs_ = 0;
        for (int index = 0; index < count; ++index) {
            const int out = std::min(going_out, most_each);
            going_out -= out;
            Tie& tie = open_.emplace_back(Tie{stage_, seats - out});
            // Dealt to and fro, so that the best seed meets the worst.
            for (int row = 0; row < seats; ++row) {
                const int column = row % 2 == 0 ? index : count - 1 - index;
                tie.entries.push_back({field_[size - (seats - row) * count + column], 0});
            }
        }
        play_open_ties(plan().legs);
    }

    void play_open_ties(int legs) {
        std::vector<LineUp> line_ups;
        for (const Tie& tie : open_) {
            LineUp& line_up = line_ups.emplace_back(tie.entries.size());
            std::ranges::transform(tie.entries, line_up.begin(), &Tie::Entry::bot);
        }
        begin_stage(std::move(line_ups), legs);
    }

    void end_stage(std::span<const HalfPoints> scores) override {
        for (Tie& tie : std::exchange(open_, {})) {
            for (Tie::Entry& entry : tie.entries) {
                entry.score += scores[entry.bot];
            }
            std::ranges::sort(tie.entries, {}, [](const Tie::Entry& entry) {
                return std::pair(-entry.score, entry.bot);
            });
            if (tie.is_level() && extra_legs_ < kMostExtraLegs) {
                open_.push_back(std::move(tie));
            } else {
                decide(std::move(tie));
            }
        }
        if (open_.empty() && field_.size() > 1) {
            draw_ties();
        } else {
            ++extra_legs_;
            play_open_ties(1);
        }
    }

    void decide(Tie tie) {
        for (const Tie::Entry& entry : std::span(tie.entries).subspan(tie.going_on)) {
            std::erase(field_, entry.bot);
        }
        decided_.push_back(std::move(tie));
    }

    std::vector<int> field_;  // Those still in, from the best seed.
    std::vector<Tie> open_;
    std::vector<Tie> decided_;
    int stage_ = 0;
    int extra_legs_ = 0;
};

}  // namespace

std::unique_ptr<Schedule> make_knockout(const SchedulePlan& plan, int bots) {
    return std::make_unique<Knockout>(plan, bots);
}

}  // namespace tw
