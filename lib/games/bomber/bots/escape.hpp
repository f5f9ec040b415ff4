// Searches through time for a way out of danger, a step or a wait at a time.
#pragma once

#include <vector>

#include "games/bomber/bots/controller.hpp"
#include "grid/flood.hpp"

namespace tw::bomber {

// Who is to escape, from the centre of its tile, and from what.
struct EscapeQuery {
    int seat;
    const DangerMap& danger;
    Awareness awareness;
    std::span<const Spot> enemies;
    Spot new_bomb = kNowhere;  // One that `danger` supposes, and that blocks the way.
    bool wary = false;         // Avoids the tiles that an enemy could block first.
    Tick delay = 0;            // Allows for starting so much later.
    bool desperate = false;    // Would walk over a skull.
    bool bold = false;         // Stays close to its enemies, to strike again.
};

// Returns when a walker that starts now is on the tile that its step number `step` reaches.
inline Interval time_on_tile(int step, Tick now, int speed) {
    // It sets off up to a tick from the centre, and a new bomb lands a tick after it is asked for.
    constexpr Tick kMargin = 2;
    const int halfway = step * kTileLength - kTileLength / 2;
    return {now + std::max(halfway / speed - kMargin, 0),
            now + (halfway + kTileLength) / speed + 1 + kMargin};
}

class EscapeSearch {
public:
    explicit EscapeSearch(const BitGrid& grid);

    // Sets `route` to the best refuge, which is a tile that no known danger will reach. If there is
    // none it returns false, and the route is the one that survives longest.
    bool plan(const View& view, const EscapeQuery& query, Random& random, Route& route);

    // Counts the nearest refuges and those a step further. Returns 0 if there is no way out.
    int count_refuges(const View& view, const EscapeQuery& query);

private:
    static constexpr int kMaxSteps = 40;

    void start(const View& view, const EscapeQuery& query);
    bool extend(const View& view, const EscapeQuery& query);
    int rate_refuge(const View& view, Spot spot, int enemy_distance, bool bold) const;
    void trace_back(Spot goal, int steps, Random& random, Route& route) const;

    BitGrid grid_;
    std::vector<Bitboard> reachable_;  // Where the bomber can be, alive, after each step.
    int steps_ = 0;
    Bitboard passable_;
    Bitboard contested_;   // Where enemies can be before the bomber's next step.
    Bitboard deadly_;      // During the latest step.
    Bitboard threatened_;  // During the latest step or after it.
    Tick threats_change_at_ = 0;
    Bitboard refuges_;  // Among the tiles reachable after the latest step.
};

}  // namespace tw::bomber
