#include "games/rts/bots/scout.hpp"

namespace tw::rts {

void Scout::explore(const SeatView& view, TurnSummary& summary, bool is_wanted,
                    const NextDestination& next_destination, Orders& orders) {
    constexpr Time kScoutingInterval = 45 * kSecond;
    const auto found = std::ranges::find(summary.workers, scout_, &Unit::id);
    const Unit* scout = found != summary.workers.end() ? *found : nullptr;
    if (scout == nullptr && (view.now() < next_scout_at_ || !is_wanted)) {
        return;
    }
    next_scout_at_ = view.now() + kScoutingInterval;
    std::erase(summary.spare_workers, scout);
    if (scout != nullptr && scout->job == Job::Move && !view.sight().sees(scout->target)) {
        return;
    }
    const std::optional<Coord> destination =
        next_destination(scout != nullptr ? scout->at : summary.home);
    scout = scout == nullptr && destination ? summary.take_spare_worker(*destination) : scout;
    if (scout != nullptr) {
        orders.push_back({.type = OrderType::Move,
                          .units = {scout->id},
                          .at = destination.value_or(summary.home)});
    }
    scout_ = scout != nullptr && destination ? scout->id : kNoId;
}

void Scout::archive(Archive& archive) {
    archive.number("scout", scout_);
    archive.number("next_scout_at", next_scout_at_);
}

}  // namespace tw::rts
