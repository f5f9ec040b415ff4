#include "games/rts/bots/census.hpp"

namespace tw::rts {
namespace {

std::optional<Square> find_intruder(const Census& census) {
    constexpr int kHomeRadius = 14;
    constexpr int kWorkerRadius = 6;
    std::optional<Square> intruder;
    int nearest = squared(kHomeland);
    for (const Stranger& stranger : census.strangers) {
        const int distance = squared(stranger.at - census.home);
        const auto is_threatened = [&](const Unit* worker) {
            return squared(worker->at - stranger.at) <= squared(kWorkerRadius);
        };
        if (stranger.kind != UnitKind::Worker && distance < nearest &&
            (distance <= squared(kHomeRadius) ||
             std::ranges::any_of(census.workers, is_threatened))) {
            nearest = distance;
            intruder = stranger.at;
        }
    }
    return intruder;
}

}  // namespace

void Census::take(const View& view) {
    workers.clear();
    spare_workers.clear();
    soldiers.clear();
    bases.clear();
    armories.clear();
    strangers.clear();
    hostile_soldiers = 0;
    view.for_each_unit(
        [&](const Unit& unit) {
            (unit.kind == UnitKind::Worker ? workers : soldiers).push_back(&unit);
            if (unit.kind == UnitKind::Worker && !unit.load &&
                (unit.job == Job::Idle || unit.job == Job::Harvest)) {
                spare_workers.push_back(&unit);
            }
        },
        [&](const Stranger& stranger) {
            strangers.push_back(stranger);
            hostile_soldiers += stranger.kind == UnitKind::Soldier ? 1 : 0;
        });
    view.for_each_own_building([&](const Building& building) {
        (building.kind == BuildingKind::Base ? bases : armories).push_back(&building);
    });
    home = bases.empty() ? view.own().start : bases.front()->anchor;
    intruder = find_intruder(*this);
}

const Unit* Census::draft_worker(Square square) {
    const auto nearest = std::ranges::min_element(
        spare_workers, {}, [&](const Unit* worker) { return squared(worker->at - square); });
    if (nearest == spare_workers.end()) {
        return nullptr;
    }
    const Unit* worker = *nearest;
    spare_workers.erase(nearest);
    return worker;
}

int Census::busy_with(Job job) const {
    return static_cast<int>(std::ranges::count(workers, job, &Unit::job));
}

}  // namespace tw::rts
