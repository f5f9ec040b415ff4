#include <algorithm>
#include <bit>
#include <deque>
#include <numeric>

#include "arena/stages.hpp"

namespace tw {
namespace {

class Swiss final : public StagedSchedule {
public:
    Swiss(const SchedulePlan& plan, int bots) : StagedSchedule(plan, bots), histories_(bots) {
        pair_stage();
    }

private:
    struct BotHistory {
        HalfPoints score = 0;
        std::int64_t stages = 0;
        std::deque<LineUp> recent;
    };

    void end_stage(std::span<const HalfPoints> scores) override {
        for (std::size_t bot = 0; bot < scores.size(); ++bot) {
            histories_[bot].score += scores[bot];
        }
        pair_stage();
    }

    void pair_stage() {
        std::vector<int> waiting = ranking();
        grant_byes(waiting);
        std::vector<LineUp> line_ups;
        while (!waiting.empty()) {
            line_ups.push_back(take_line_up(waiting));
            remember(line_ups.back());
        }
        begin_stage(std::move(line_ups), plan().legs);
    }

    // Ranks by mean score, so that a bye is neither a gift nor a loss.
    std::vector<int> ranking() const {
        std::vector<int> bots(histories_.size());
        std::iota(bots.begin(), bots.end(), 0);
        std::ranges::stable_sort(bots, std::greater(), [this](int bot) {
            const BotHistory& history = histories_[bot];
            return static_cast<double>(history.score) /
                   static_cast<double>(std::max<std::int64_t>(history.stages, 1));
        });
        return bots;
    }

    // Byes go to the lowest ranked of those who have played most.
    void grant_byes(std::vector<int>& waiting) const {
        while (waiting.size() % plan().seats != 0) {
            const auto stages_of = [this](int bot) { return histories_[bot].stages; };
            waiting.erase(
                std::ranges::max_element(waiting.rbegin(), waiting.rend(), {}, stages_of).base() -
                1);
        }
    }

    LineUp take_line_up(std::vector<int>& waiting) const {
        LineUp line_up;
        const auto meetings_with_line_up = [&](int bot) {
            std::int64_t meetings = 0;
            for (const LineUp& earlier : histories_[bot].recent) {
                for (const int seated_bot : line_up) {
                    meetings += std::ranges::count(earlier, seated_bot);
                }
            }
            return meetings;
        };
        while (std::ssize(line_up) < plan().seats) {
            const auto next = std::ranges::min_element(waiting, {}, meetings_with_line_up);
            line_up.push_back(*next);
            waiting.erase(next);
        }
        return line_up;
    }

    // An opponent is avoided for as many stages as it takes to find a winner.
    void remember(const LineUp& line_up) {
        const std::size_t memory = std::bit_width(histories_.size() - 1);
        for (const int bot : line_up) {
            BotHistory& history = histories_[bot];
            ++history.stages;
            history.recent.push_back(line_up);
            if (history.recent.size() > memory) {
                history.recent.pop_front();
            }
        }
    }

    std::vector<BotHistory> histories_;
};

}  // namespace

std::unique_ptr<Schedule> make_swiss(const SchedulePlan& plan, int bots) {
    return std::make_unique<Swiss>(plan, bots);
}

}  // namespace tw
