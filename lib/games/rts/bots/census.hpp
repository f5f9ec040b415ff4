// What a bot has and sees in one turn, sorted once for all its parts.
#pragma once

#include "games/rts/bots/view.hpp"

namespace tw::rts {

// How far from home a bot looks after its workers.
constexpr int kHomeland = 19;

struct Census {
    // Keeps its buffers from turn to turn.
    void take(const View& view);

    // Takes the worker nearest to `square` off those that may be given another job in this turn.
    const Unit* draft_worker(Square square);

    int busy_with(Job job) const;

    // All oldest first.
    std::vector<const Unit*> workers;
    std::vector<const Unit*> spare_workers;  // Empty-handed, and idle or harvesting.
    std::vector<const Unit*> soldiers;
    std::vector<const Building*> bases;
    std::vector<const Building*> armories;
    std::vector<Stranger> strangers;

    int hostile_soldiers = 0;
    std::optional<Square> intruder;  // The fighter nearest home, of those near it or its workers.
    Square home;
};

}  // namespace tw::rts
