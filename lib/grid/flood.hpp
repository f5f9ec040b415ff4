// A breadth-first search on bitboards, one ring of tiles at a time. It favours no direction.
#pragma once

#include <array>
#include <vector>

#include "core/random.hpp"
#include "grid/bitboard.hpp"

namespace tw {

// Steps to take, with the next one last. Direction::None is a wait.
using Route = std::vector<Direction>;

// One of the directions, each as likely, that lead from `spot` to a tile of `board`.
Direction random_step_onto(const BitGrid& grid, const Bitboard& board, Spot spot, Random& random);

class Flood {
public:
    explicit Flood(const BitGrid& grid);

    // Begins a new search, whose first ring is `origin`. That tile itself need not be passable.
    void start(Spot origin, const Bitboard& passable);

    // Moves on to the next ring. Returns false if that is empty.
    bool expand() {
        ring_ = spread(ring_) & unvisited_;
        if (ring_.empty()) {
            return false;
        }
        unvisited_ -= ring_;
        phases_[++distance_ % kPhases] |= ring_;
        return true;
    }

    const Bitboard& ring() const { return ring_; }
    int distance() const { return distance_; }

    // A shortest route to a tile that was in the ring at `distance`.
    void route_to(Spot goal, int distance, Random& random, Route& route) const;

private:
    // A tile's neighbours are at most one ring away, so distances modulo 3 tell the way back.
    static constexpr int kPhases = 3;

    BitGrid grid_;
    Bitboard unvisited_;
    Bitboard ring_;
    std::array<Bitboard, kPhases> phases_;
    int distance_ = 0;
};

}  // namespace tw
