// How a format asks for a picture of a project. Drawing needs cairo, which formats do without.
#pragma once

#include <string>

#include "project/project.hpp"

namespace tw {

struct PictureRequest {
    Box window;  // In tile sizes.
    double tile_pixels = 1;
    bool shows_terrain = true;
    bool is_transparent = false;  // The background is white otherwise.
};

// Returns a PNG file of the project's only area, without grid lines, trays or a margin.
using Painter = std::string(const Project&, const PictureRequest&, const Warn&);

}  // namespace tw
