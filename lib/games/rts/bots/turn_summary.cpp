#include "games/rts/bots/turn_summary.hpp"

namespace tw::rts {
namespace {

std::optional<Coord> find_intruder(const TurnSummary& summary) {
    constexpr int kHomeRadius = 14;
    constexpr int kWorkerRadius = 6;
    std::optional<Coord> intruder;
    int nearest = kTerritoryRadius * kTerritoryRadius;
    for (const EnemyUnit& enemy : summary.enemies) {
        const int distance = length_squared(enemy.at - summary.home);
        const auto is_threatened = [&](const Unit* worker) {
            return is_within(worker->at - enemy.at, kWorkerRadius);
        };
        if (enemy.kind != UnitKind::Worker && distance < nearest &&
            (is_within(enemy.at - summary.home, kHomeRadius) ||
             std::ranges::any_of(summary.workers, is_threatened))) {
            nearest = distance;
            intruder = enemy.at;
        }
    }
    return intruder;
}

}  // namespace

void TurnSummary::update(const SeatView& view) {
    workers.clear();
    spare_workers.clear();
    soldiers.clear();
    bases.clear();
    armories.clear();
    enemies.clear();
    enemy_soldiers = 0;
    view.for_each_unit(
        [&](const Unit& unit) {
            (unit.kind == UnitKind::Worker ? workers : soldiers).push_back(&unit);
            if (unit.kind == UnitKind::Worker && !unit.load &&
                (unit.job == Job::Idle || unit.job == Job::Harvest)) {
                spare_workers.push_back(&unit);
            }
        },
        [&](const EnemyUnit& enemy) {
            enemies.push_back(enemy);
            enemy_soldiers += enemy.kind == UnitKind::Soldier ? 1 : 0;
        });
    view.for_each_own_building([&](const Building& building) {
        (building.kind == BuildingKind::Base ? bases : armories).push_back(&building);
    });
    home = bases.empty() ? view.own().start : bases.front()->anchor;
    intruder = find_intruder(*this);
}

const Unit* TurnSummary::take_spare_worker(Coord square) {
    const auto nearest = std::ranges::min_element(
        spare_workers, {}, [&](const Unit* worker) { return length_squared(worker->at - square); });
    if (nearest == spare_workers.end()) {
        return nullptr;
    }
    const Unit* worker = *nearest;
    spare_workers.erase(nearest);
    return worker;
}

}  // namespace tw::rts
