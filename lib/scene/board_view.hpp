// An area as a scene: the board and all that is on it, with nothing around it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/area.hpp"
#include "scene/artist.hpp"

namespace tw {

// What to show of a board, and how. Lengths are in tile sizes.
struct BoardStyle {
    bool terrain = true;
    bool textures = true;
    bool grid = true;
    bool objects = true;
    bool items = true;
    bool starts = true;
    bool pieces = true;
    bool things = true;
    bool coordinates = false;
    std::vector<std::string> overlays;
    std::optional<std::string> heat;  // A layer of numbers.
    std::optional<int> fog;           // The seat whose view this is.
    std::optional<Color> grid_color;
    double grid_width = 0.02;
    double bleed = 0;

    double tile_mm = 25;              // On paper. It relates points and millimetres to tiles.
    bool is_printed = false;          // Then text that is too small for paper gets a warning.
    bool has_loose_tiles = false;     // Then text stays inside its tile.
    std::optional<Box> underlay_box;  // If the area is only a part of the board.
};

// The scene's bounds are those of the tiles.
Scene board_scene(const Area& area, const BoardStyle& style, Artist& artist);

// Shows only the colours of the tiles and a dot for each thing, under the style's fog.
Scene minimap_scene(const Area& area, const BoardStyle& style, Artist& artist);

}  // namespace tw
