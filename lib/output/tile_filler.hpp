// Fills tiles with their flat colours, antialiased and without seams.
//
// Painting one tile over another lets the background through wherever two share a pixel. Here
// every pixel is instead the sum of the tiles' colours, weighted by the area that each covers: a
// side adds its signed area to the pixels that it crosses, and a running total along the row does
// the rest. So the work goes by the length of the sides, and tiles must not overlap. Corners
// move to the nearest quarter of a pixel, like the grid lines that go over them.
#pragma once

#include <span>

#include "scene/pixel_window.hpp"
#include "scene/scene.hpp"

namespace tw {

void fill_tiles(const Tiling& tiling, std::span<const Tile> tiles, const Transform& to_pixels,
                const PixelWindow& window);

}  // namespace tw
