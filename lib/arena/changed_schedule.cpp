#include <algorithm>

#include "arena/league.hpp"
#include "core/limits.hpp"

namespace tw {
namespace {

// A schedule for some of a tournament's bots, which it numbers in the order of `bots`.
struct SubSchedule {
    std::vector<int> bots;
    std::unique_ptr<Schedule> schedule;

    SubSchedule(const SchedulePlan& plan, std::vector<int> chosen)
        : bots(std::move(chosen)), schedule(make_schedule(plan, static_cast<int>(bots.size()))) {}

    Pairing pairing(std::int64_t match) const {
        Pairing paired = schedule->pairing(match);
        std::ranges::for_each(paired.bots, [this](int& bot) { bot = bots[bot]; });
        return paired;
    }
};

class ChangedSchedule final : public Schedule {
public:
    explicit ChangedSchedule(const Tournament& tournament)
        : usual_(tournament.plan, tournament.playing()) {
        SchedulePlan gauntlet = tournament.plan;
        gauntlet.kind = ScheduleKind::Gauntlet;
        gauntlet.spreads_line_ups = true;
        for (const int bot : usual_.bots) {
            if (const std::optional<MatchRange>& matches = tournament.bots[bot].catch_up) {
                std::vector<int> order = usual_.bots;
                std::iter_swap(order.begin(), std::ranges::find(order, bot));
                catch_ups_.emplace_back(*matches, SubSchedule(gauntlet, std::move(order)));
            }
        }
    }

    std::int64_t paired_matches() const override { return kMaxSafeInteger; }
    std::int64_t matches_per_round() const override { return usual_.schedule->matches_per_round(); }

    Pairing pairing(std::int64_t match) override {
        for (const auto& [matches, gauntlet] : catch_ups_) {
            if (matches.contains(match)) {
                return gauntlet.pairing(match);
            }
        }
        return usual_.pairing(match);
    }

private:
    SubSchedule usual_;
    std::vector<std::pair<MatchRange, SubSchedule>> catch_ups_;
};

}  // namespace

std::unique_ptr<Schedule> make_changed_schedule(const Tournament& tournament) {
    return std::make_unique<ChangedSchedule>(tournament);
}

}  // namespace tw
