// What each tile looks like. On an RTS map that is more than its terrain: rock is paler towards the
// peaks, forest darker with wood, Virelium brighter with its amount, and buildings show their
// owner.
#pragma once

#include <optional>

#include "project/area.hpp"
#include "project/theme.hpp"

namespace tw {

struct Looks {
    std::vector<Terrain> terrains;
    std::vector<Layer::Code> by_tile;  // Places in `terrains`.
};

// With a viewer, a tile looks as that seat remembers it.
Looks tile_looks(const Area& area, const Theme& theme, std::optional<int> viewer);

}  // namespace tw
