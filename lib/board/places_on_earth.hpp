// Finds the tile of a country board on which a latitude and longitude lie.
#pragma once

#include <optional>
#include <string_view>

#include "project/area.hpp"

namespace tw {

// Reads 50.85N,4.35E or @50.85,4.35, and returns the degrees east and north. Returns nothing for
// any other text.
std::optional<Point> parse_degrees(std::string_view text);

// A place just off the coast counts as being on it. Fails if the place is off the board, or the
// board is not cut to an outline.
Tile tile_at_degrees(const Area& area, Point degrees);

}  // namespace tw
