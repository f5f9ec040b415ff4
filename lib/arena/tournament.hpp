// Plays a round robin into a journal.
#pragma once

#include <functional>
#include <vector>

#include "arena/journal.hpp"
#include "arena/schedule.hpp"
#include "sim/play.hpp"

namespace tw {

struct Tournament {
    const Game& game;
    Settings rules;
    std::vector<Bot> bots;
    std::vector<MapSource> maps;  // Each round takes the next.
    int seats;
    Seed seed;

    RoundRobin schedule() const { return {static_cast<int>(bots.size()), seats, seed}; }

    // All that decides the results. A run may go on only if this is the same.
    Json settings() const;

    // Plays from where the journal ends up to match `total` - 1.
    void play_into(Journal& journal, std::int64_t total, int jobs,
                   const std::function<void()>& after_each) const;
};

}  // namespace tw
