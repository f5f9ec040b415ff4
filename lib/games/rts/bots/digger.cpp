#include "games/rts/bots/digger.hpp"

#include "games/rts/bots/army_manager.hpp"
#include "games/rts/bots/shortcut.hpp"

namespace tw::rts {

void Digger::dig(const SeatView& view, TurnSummary& summary, int min_saving, Orders& orders) {
    constexpr Time kCheckInterval = 25 * kSecond;
    constexpr std::size_t kMinWorkers = 5;
    if (min_saving == 0 || view.now() < next_check_at_ || summary.intruder ||
        summary.workers.size() < kMinWorkers || summary.spare_workers.empty()) {
        return;
    }
    next_check_at_ = view.now() + kCheckInterval;
    const std::optional<Coord> objective = nearest_objective(view, summary.home);
    if (!objective || summary.count_with_job(Job::Tunnel) > 0) {
        return;
    }
    if (const auto shortcut = find_shortcut(view, summary.home, *objective, min_saving)) {
        orders.push_back({.type = OrderType::Tunnel,
                          .units = {summary.take_spare_worker(shortcut->start)->id},
                          .at = shortcut->start,
                          .to = shortcut->end});
    }
}

}  // namespace tw::rts
