// Searches through time for a way out of danger, a step or a wait at a time.
#pragma once

#include <vector>

#include "games/bomber/bots/controller.hpp"
#include "grid/flood.hpp"

namespace tw::bomber {

// A bomber at the centre of its tile, and what it has to reckon with.
struct Fugitive {
    int seat;
    const DangerMap& danger;
    Awareness awareness;
    std::span<const Spot> foes;
    Spot new_bomb = kNowhere;  // One that `danger` supposes, and that blocks the way.
    bool wary = false;         // Shuns the tiles that a foe could block first.
    Tick delay = 0;            // Reckons as if it might set off so much later.
    bool desperate = false;    // Would walk over a skull.
    bool bold = false;         // Stays close to its foes, to strike again.
};

// When the tile reached by step number `step` is under a walker that sets off now.
inline Interval stay_of(int step, Tick now, int speed) {
    // It sets off up to a tick from the centre, and a new bomb lands a tick after it is asked for.
    constexpr Tick kMargin = 2;
    const int halfway = step * kTileLength - kTileLength / 2;
    return {now + std::max(halfway / speed - kMargin, 0),
            now + (halfway + kTileLength) / speed + 1 + kMargin};
}

class EscapeSearch {
public:
    explicit EscapeSearch(const BitGrid& grid);

    // Routes to the best refuge: a tile that no known danger will reach. If there is none it is
    // false, and the route lives as long as any.
    bool plan(const View& view, const Fugitive& fugitive, Random& random, Route& route);

    // How many refuges are among the nearest; 0 if there is no way out.
    int count_refuges(const View& view, const Fugitive& fugitive);

private:
    static constexpr int kMostSteps = 40;

    void start(const View& view, const Fugitive& fugitive);
    bool extend(const View& view, const Fugitive& fugitive);
    int rate_refuge(const View& view, Spot spot, int foe_distance, bool bold) const;
    void trace_back(Spot goal, int steps, Random& random, Route& route) const;

    BitGrid grid_;
    std::vector<Bitboard> reachable_;  // Where the fugitive can be, alive, after each step.
    int steps_ = 0;
    Bitboard passable_;
    Bitboard contested_;   // Where opponents can be before the fugitive's next step.
    Bitboard deadly_;      // During the latest step.
    Bitboard threatened_;  // During the latest step or after it.
    Tick threats_change_at_ = 0;
    Bitboard refuges_;  // Among the tiles reachable after the latest step.
};

}  // namespace tw::bomber
