// The lowest layers of a board: its tiles, and the bleed around them.
#pragma once

#include "project/area.hpp"
#include "scene/artist.hpp"

namespace tw {

// By place and not by number, so that a board keeps its looks when tiles are added to it.
int variant_at(Point center, int variants);

// With a viewer, tiles look as that seat remembers them.
Tiling terrain_tiling(const Area& area, Artist& artist, bool textured,
                      std::optional<int> viewer = std::nullopt);

// The colours of the rim, carried outwards so that a cut slightly off the line shows no paper.
SceneLayer bleed_layer(const Tiling& tiling, double reach);

}  // namespace tw
