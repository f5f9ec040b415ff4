#include "games/rts/bots/expert/hauls.hpp"

#include "games/rts/bots/expert/base_distances.hpp"
#include "games/rts/bots/harvest_manager.hpp"

namespace tw::rts {
namespace {

// Returns about how many steps a harvester saves in its next trips by changing to `source`.
int saving_of(const Unit& worker, Coord source, const BaseDistances& distances) {
    constexpr int kStepsPerHaulStep = 8;  // It walks a haul several times, and slowly with a load.
    const int shortening = distances.steps[worker.target] - distances.steps[source];
    const int detour =
        manhattan_length(source - worker.at) - manhattan_length(worker.target - worker.at);
    return shortening > 0 ? kStepsPerHaulStep * shortening - detour : 0;
}

void fill_nearest_sources(const BaseDistances& distances, Resource resource, TurnSummary& summary,
                          Orders& orders) {
    constexpr int kMaxOffers = 6;
    int offers = 0;
    for (const Coord source : distances.sources[resource]) {
        if (std::ranges::count(summary.workers, source, &Unit::target) > 0) {
            continue;
        }
        const auto saving = [&](const Unit* worker) {
            const bool may_change = worker->has_claim && worker->resource == resource &&
                                    worker->activity != Activity::Work;
            return may_change ? saving_of(*worker, source, distances) : 0;
        };
        const auto best = std::ranges::max_element(summary.spare_workers, {}, saving);
        if (best != summary.spare_workers.end() && saving(*best) > 0) {
            orders.push_back(
                {.type = kHarvestOrders[resource], .units = {(*best)->id}, .at = source});
            summary.spare_workers.erase(best);
        }
        if (++offers == kMaxOffers) {
            return;
        }
    }
}

}  // namespace

void shorten_hauls(const SeatView& view, TurnSummary& summary, Orders& orders) {
    constexpr std::uint8_t kLongestHaul = 24;
    if (!view.is_first_turn_of(kSecond)) {
        return;
    }
    const BaseDistances distances(view, summary, kLongestHaul, is_walkable);
    for (const auto& [name, resource] : kResources) {
        fill_nearest_sources(distances, resource, summary, orders);
    }
}

}  // namespace tw::rts
