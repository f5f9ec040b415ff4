#include <algorithm>
#include <numeric>
#include <utility>

#include "arena/stages.hpp"

namespace tw {
namespace {

// After this many extra legs, a tie that is still level goes to the better seed.
constexpr int kMostExtraLegs = 10;

class Knockout final : public StagedSchedule {
public:
    Knockout(const SchedulePlan& plan, int bots) : StagedSchedule(plan, bots), remaining_(bots) {
        std::iota(remaining_.begin(), remaining_.end(), 0);
        draw_ties();
    }

    std::string outcome_text(std::span<const std::string> labels) const override {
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
        if (remaining_.size() == 1) {
            text += fmt::format("{} wins the knockout.\n", printable(labels[remaining_.front()]));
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
        int advancing = 0;
        std::vector<Entry> entries;  // Once the tie is played, the best is first.

        bool is_level() const { return entries[advancing - 1].score == entries[advancing].score; }
    };

    // Cuts the field to the next size that halves down to a final. The best seeds get the byes.
    void draw_ties() {
        const int seats = plan().seats;
        const int size = static_cast<int>(remaining_.size());
        int next_size = seats;
        while (2 * next_size < size) {
            next_size *= 2;
        }
        int eliminated = size == seats ? seats - 1 : size - next_size;
        const int most_each = size == seats ? eliminated : seats / 2;
        const int count = std::min(size / seats, (eliminated + most_each - 1) / most_each);
        ++stage_;
        extra_legs_ = 0;
        for (int index = 0; index < count; ++index) {
            const int out = std::min(eliminated, most_each);
            eliminated -= out;
            Tie& tie = undecided_.emplace_back(Tie{stage_, seats - out});
            // Seeds are placed in snake order, so that the best meets the worst.
            for (int row = 0; row < seats; ++row) {
                const int column = row % 2 == 0 ? index : count - 1 - index;
                tie.entries.push_back({remaining_[size - (seats - row) * count + column], 0});
            }
        }
        play_undecided_ties(plan().legs);
    }

    void play_undecided_ties(int legs) {
        std::vector<LineUp> line_ups;
        for (const Tie& tie : undecided_) {
            LineUp& line_up = line_ups.emplace_back(tie.entries.size());
            std::ranges::transform(tie.entries, line_up.begin(), &Tie::Entry::bot);
        }
        begin_stage(std::move(line_ups), legs);
    }

    void end_stage(std::span<const HalfPoints> scores) override {
        for (Tie& tie : std::exchange(undecided_, {})) {
            for (Tie::Entry& entry : tie.entries) {
                entry.score += scores[entry.bot];
            }
            std::ranges::sort(tie.entries, {}, [](const Tie::Entry& entry) {
                return std::pair(-entry.score, entry.bot);
            });
            if (tie.is_level() && extra_legs_ < kMostExtraLegs) {
                undecided_.push_back(std::move(tie));
            } else {
                decide(std::move(tie));
            }
        }
        if (undecided_.empty() && remaining_.size() > 1) {
            draw_ties();
        } else {
            ++extra_legs_;
            play_undecided_ties(1);
        }
    }

    void decide(Tie tie) {
        for (const Tie::Entry& entry : std::span(tie.entries).subspan(tie.advancing)) {
            std::erase(remaining_, entry.bot);
        }
        decided_.push_back(std::move(tie));
    }

    std::vector<int> remaining_;  // The bots that are still in, from the best seed.
    std::vector<Tie> undecided_;
    std::vector<Tie> decided_;
    int stage_ = 0;
    int extra_legs_ = 0;
};

}  // namespace

std::unique_ptr<Schedule> make_knockout(const SchedulePlan& plan, int bots) {
    return std::make_unique<Knockout>(plan, bots);
}

}  // namespace tw
