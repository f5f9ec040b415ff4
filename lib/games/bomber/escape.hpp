// Searches through time for a way out of danger, a step or a wait at a time.
#pragma once

#include <vector>

#include "games/bomber/controller.hpp"
#include "grid/flood.hpp"

namespace tw::bomber {

// A bomber at the centre of its tile, and what it has to reckon with.
struct Fugitive {
    int seat;
    const DangerMap& danger;
    Awareness awareness;
    Spot new_bomb = kNowhere;  // One that `danger` supposes, and that blocks the way.
    bool wary = false;         // Shuns the tiles that an opponent could block first.
};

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
    int rate_refuge(const View& view, Spot spot, int opponent_distance) const;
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
