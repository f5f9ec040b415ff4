// Saves, loads and hashes the small values that sieges and seasons share.
#pragma once

#include "games/nodeworld/base/rules.hpp"
#include "json/archive.hpp"

namespace tw::nodeworld {

// The range of any time, amount or count.
constexpr Archive::Range kNotNegative{0, kMaxSafeInteger};

// The range of an enum's values, given its table of names.
template <typename Table>
constexpr Archive::Range range_of(const Table& names) {
    return {0, std::ssize(names) - 1};
}

inline void archive_army(Archive& archive, std::string_view key, Army& army) {
    archive.numbers(key, army.values, {0, kMaxUnits});
}

inline void archive_resources(Archive& archive, std::string_view key, Resources& resources) {
    archive.numbers(key, resources.values, kNotNegative);
}

// `bounds` must be a square on the diagonal, since x and y are checked against the same range.
inline void archive_coord(Archive& archive, std::string_view key, Coord& coord,
                          const Rect& bounds) {
    std::array<int, 2> pair = {coord.x, coord.y};
    archive.numbers(key, pair, {bounds.low.x, bounds.high.x});
    coord = {pair[0], pair[1]};
}

}  // namespace tw::nodeworld
