// The mirrors and turns that leave an arena as it is.
#pragma once

#include <vector>

#include "games/bomber/maps/arena.hpp"

namespace tw::bomber {

// Tiles that the symmetries carry into each other. Treating them alike favours no seat.
using Orbit = std::vector<Tile>;

class Symmetries {
public:
    // Those that keep every block and hint, and carry starts onto starts.
    explicit Symmetries(const Arena& arena);

    // Whether they carry every start onto every other.
    bool treats_alike(std::span<const Tile> starts) const;

    // The orbits of all soft blocks in `blocks`.
    std::vector<Orbit> soft_orbits(const std::vector<Block>& blocks) const;

private:
    struct Transform {
        bool flip_x;
        bool flip_y;
        bool transpose;
    };

    Orbit orbit_of(Tile tile) const;
    Tile apply(Transform transform, Tile tile) const;

    int width_;
    int height_;
    std::vector<Transform> transforms_;
};

}  // namespace tw::bomber
