#include "games/bomber/maps/symmetry.hpp"

#include <algorithm>

namespace tw::bomber {

Symmetries::Symmetries(const Arena& arena) : width_(arena.width), height_(arena.height) {
    const auto keeps = [&](Transform transform) {
        const auto same_block = [&](Tile tile) {
            const Tile image = apply(transform, tile);
            return arena.blocks[tile] == arena.blocks[image] &&
                   arena.hint(tile) == arena.hint(image);
        };
        const auto onto_start = [&](Tile start) {
            return std::ranges::count(arena.starts, apply(transform, start)) == 1;
        };
        return std::ranges::all_of(arena.starts, onto_start) &&
               std::ranges::all_of(std::views::iota(0, width_ * height_), same_block);
    };
    for (const bool transpose : {false, true}) {
        // Diagonals make orbits of eight, and so duller arenas. Use them only if seats need them.
        if (transpose && (width_ != height_ || treats_alike(arena.starts))) {
            break;
        }
        for (const Transform transform : {Transform{false, false, transpose},
                                          {true, false, transpose},
                                          {false, true, transpose},
                                          {true, true, transpose}}) {
            if (keeps(transform)) {
                transforms_.push_back(transform);
            }
        }
    }
}

bool Symmetries::treats_alike(std::span<const Tile> starts) const {
    return starts.empty() || orbit_of(starts.front()).size() == starts.size();
}

Orbit Symmetries::orbit_of(Tile tile) const {
    Orbit orbit;
    orbit.reserve(transforms_.size());
    for (const Transform transform : transforms_) {
        const Tile image = apply(transform, tile);
        if (std::ranges::find(orbit, image) == orbit.end()) {
            orbit.push_back(image);
        }
    }
    return orbit;
}

std::vector<Orbit> Symmetries::soft_orbits(const std::vector<Block>& blocks) const {
    std::vector<Orbit> orbits;
    for (Tile tile = 0; tile < std::ssize(blocks); ++tile) {
        const auto is_earlier = [&](Transform transform) { return apply(transform, tile) < tile; };
        if (blocks[tile] == Block::Soft && std::ranges::none_of(transforms_, is_earlier)) {
            orbits.push_back(orbit_of(tile));
        }
    }
    return orbits;
}

Tile Symmetries::apply(Transform transform, Tile tile) const {
    const int x = transform.flip_x ? width_ - 1 - tile % width_ : tile % width_;
    const int y = transform.flip_y ? height_ - 1 - tile / width_ : tile / width_;
    return transform.transpose ? x * width_ + y : y * width_ + x;
}

}  // namespace tw::bomber
