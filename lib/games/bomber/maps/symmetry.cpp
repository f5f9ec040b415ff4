#include "games/bomber/maps/symmetry.hpp"

#include <algorithm>

#include "core/ranges.hpp"

namespace tw::bomber {

ArenaSymmetries::ArenaSymmetries(const Arena& arena) : width_(arena.width), height_(arena.height) {
    const auto keeps = [&](Dihedral transform) {
        const auto same_block = [&](Tile tile) {
            const Tile image = apply(transform, tile);
            return arena.blocks[tile] == arena.blocks[image] &&
                   arena.hint(tile) == arena.hint(image);
        };
        const auto onto_start = [&](Tile start) {
            return std::ranges::count(arena.starts, apply(transform, start)) > 0;
        };
        return std::ranges::all_of(arena.starts, onto_start) &&
               std::ranges::all_of(std::views::iota(0, width_ * height_), same_block);
    };
    for (int number = 0; number < Dihedral::kCount; ++number) {
        // The inverse gives the order of tiles within an orbit that released maps were made with.
        const Dihedral transform = Dihedral::numbered(number).inverse();
        // Diagonals make orbits of eight, and so duller arenas. Use them only if seats need them.
        if (number == Dihedral::kCount / 2 && (width_ != height_ || treats_alike(arena.starts))) {
            break;
        }
        if (keeps(transform)) {
            transforms_.push_back(transform);
        }
    }
}

bool ArenaSymmetries::treats_alike(std::span<const Tile> starts) const {
    return starts.empty() || orbit_of(starts.front()).size() == starts.size();
}

Orbit ArenaSymmetries::orbit_of(Tile tile) const {
    Orbit orbit;
    for (const Dihedral transform : transforms_) {
        orbit.add(apply(transform, tile));
    }
    return orbit;
}

std::vector<Orbit> ArenaSymmetries::soft_orbits(const std::vector<BlockType>& blocks) const {
    std::vector<Orbit> orbits;
    for (Tile tile = 0; tile < std::ssize(blocks); ++tile) {
        const auto is_earlier = [&](Dihedral transform) { return apply(transform, tile) < tile; };
        if (blocks[tile] == BlockType::Soft && std::ranges::none_of(transforms_, is_earlier)) {
            orbits.push_back(orbit_of(tile));
        }
    }
    return orbits;
}

Tile ArenaSymmetries::apply(Dihedral transform, Tile tile) const {
    const Coord image = transform.on_map({tile % width_, tile / width_}, {width_ - 1, height_ - 1});
    return image.y * width_ + image.x;
}

int count_tiles(std::span<const Orbit> orbits) {
    return static_cast<int>(sum_of(orbits, &Orbit::size));
}

}  // namespace tw::bomber
