// What each tile's terrain looks like once the palette's shading rules have been applied.
#pragma once

#include <optional>
#include <vector>

#include "project/area.hpp"
#include "project/theme.hpp"

namespace tw {

struct TileLooks {
    std::vector<Terrain> terrains;
    std::vector<Layer::Code> by_tile;  // Indexes into `terrains`.
};

// With a viewer, a shaded tile looks as that seat remembers it.
TileLooks tile_looks(const Area& area, const Theme& theme, std::optional<int> viewer);

}  // namespace tw
