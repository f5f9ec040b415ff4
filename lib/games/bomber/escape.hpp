// Searches through time for a way out of danger, a step or a wait at a time.
#pragma once

#include <vector>

#include "games/bomber/controller.hpp"
#include "grid/flood.hpp"

namespace tw::bomber {

// Someone at the centre of a tile, and the danger that they know of.
struct Fugitive {
    Spot spot;
    int speed;
    const DangerMap& danger;
    Awareness awareness;
    Spot new_bomb = kNowhere;  // One that `danger` supposes, and that blocks the way.
};

// The ticks from one tile centre to the next, rounded up.
constexpr Tick step_ticks(int speed) {
    return (kTileLength + speed - 1) / speed;
}

class EscapeSearch {
public:
    explicit EscapeSearch(const BitGrid& grid);

    // Routes to the best refuge: a tile that no known danger will reach. Without one it is false,
    // and the route lives as long as any.
    bool plan(const View& view, int seat, const Fugitive& fugitive, Random& random, Route& route);

    // How many refuges are among the nearest; 0 if there is no way out.
    int count_refuges(const BombField& field, const Fugitive& fugitive);

private:
    static constexpr int kMostSteps = 40;

    void start(Spot spot);
    bool extend(const BombField& field, const Fugitive& fugitive);
    int rate_refuge(const View& view, int seat, Spot spot) const;
    void trace_back(Spot goal, int steps, Random& random, Route& route) const;

    BitGrid grid_;
    std::vector<Bitboard> reachable_;  // Where the fugitive can be, alive, after each step.
    int steps_ = 0;
    Bitboard deadly_;
    Bitboard refuges_;  // Among the tiles reachable after the latest step.
};

}  // namespace tw::bomber
