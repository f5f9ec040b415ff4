// What a bot owns and sees in one turn, gathered once for all its managers.
#pragma once

#include "games/rts/bots/seat_view.hpp"

namespace tw::rts {

// How far from home a bot looks after its workers.
constexpr int kTerritoryRadius = 19;

// How long a bot waits before it tries again what was refused.
constexpr Time kRetryDelay = 15 * kSecond;

struct TurnSummary {
    // Gathers everything afresh. The pointers are valid until the world next changes.
    void update(const SeatView& view);

    // Removes and returns the spare worker nearest to `square`, or returns null if there is none.
    const Unit* take_spare_worker(Coord square);

    int count_with_job(Job job) const {
        return static_cast<int>(std::ranges::count(workers, job, &Unit::job));
    }

    // Each list has the oldest first.
    std::vector<const Unit*> workers;
    std::vector<const Unit*> spare_workers;  // Empty-handed, and idle or harvesting.
    std::vector<const Unit*> soldiers;
    std::vector<const Building*> bases;
    std::vector<const Building*> armories;
    std::vector<EnemyUnit> enemies;

    int enemy_soldiers = 0;
    std::optional<Coord> intruder;  // The fighter nearest home, of those near it or its workers.
    Coord home;
};

}  // namespace tw::rts
