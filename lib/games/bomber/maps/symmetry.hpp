// The mirrors and turns that leave an arena as it is.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "games/bomber/maps/arena.hpp"
#include "grid/symmetry.hpp"

namespace tw::bomber {

// Tiles that the symmetries carry into each other. Treating them alike favours no seat.
// It needs no allocation, since a learner generates a new arena every few microseconds.
class Orbit {
public:
    // Does nothing if it has the tile already.
    void add(Tile tile) {
        if (std::find(begin(), end(), tile) == end()) {
            tiles_[size_++] = tile;
        }
    }

    const Tile* begin() const { return tiles_.data(); }
    const Tile* end() const { return begin() + size_; }
    Tile front() const { return tiles_.front(); }
    std::size_t size() const { return size_; }

private:
    std::array<Tile, Dihedral::kCount> tiles_{};
    std::size_t size_ = 0;
};

int count_tiles(std::span<const Orbit> orbits);

class ArenaSymmetries {
public:
    // Finds the symmetries that keep every block and hint, and carry starts onto starts.
    explicit ArenaSymmetries(const Arena& arena);

    // Whether they carry every start onto every other.
    bool treats_alike(std::span<const Tile> starts) const;

    // The orbits of all soft blocks in `blocks`.
    std::vector<Orbit> soft_orbits(const std::vector<BlockType>& blocks) const;

private:
    Orbit orbit_of(Tile tile) const;
    Tile apply(Dihedral transform, Tile tile) const;

    int width_;
    int height_;
    std::vector<Dihedral> transforms_;
};

}  // namespace tw::bomber
