#include "grid/flood.hpp"

namespace tw {

Direction random_step_onto(const BitGrid& grid, const Bitboard& board, Spot spot, Random& random) {
    std::array<Direction, kDirections.size() + 1> found{};
    int count = 0;
    for (const Direction direction : kDirections) {
        found[count] = direction;
        count += board.contains(grid.next(spot, direction)) ? 1 : 0;
    }
    found[count] = Direction::None;
    return found[count > 1 ? random.below(count) : 0];
}

Flood::Flood(const BitGrid& grid)
    : grid_(grid),
      unvisited_(grid),
      ring_(grid),
      phases_{Bitboard(grid), Bitboard(grid), Bitboard(grid)} {}

void Flood::start(Spot origin, const Bitboard& passable) {
    unvisited_ = passable;
    unvisited_.remove(origin);
    ring_.clear();
    ring_.add(origin);
    for (Bitboard& phase : phases_) {
        phase.clear();
    }
    phases_.front().add(origin);
    distance_ = 0;
}

void Flood::route_to(Spot goal, int distance, Random& random, Route& route) const {
    route.clear();
    Spot spot = goal;
    for (int ring = distance - 1; ring >= 0; --ring) {
        const Direction back = random_step_onto(grid_, phases_[ring % kPhases], spot, random);
        route.push_back(opposite(back));
        spot = grid_.next(spot, back);
    }
}

}  // namespace tw
