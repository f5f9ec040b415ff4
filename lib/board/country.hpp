// Cuts a rectangle of tiles to an outline, tile for tile as Protogames does: a share link names
// only the country, and counts on the same tiles coming back.
#pragma once

#include "board/outline.hpp"
#include "core/error.hpp"

namespace tw {

constexpr int kDefaultCountryWidth = 24;
constexpr int kMinCountryWidth = 2;
constexpr int kMaxCountryWidth = 2000;

// Protogames makes no country board that is wider than this.
constexpr int kWidestProtogamesCountry = 120;

// How country_area lays the globe on its board.
Projection projection_for(const Layout& layout, const Outline& outline, Islands islands);

// Returns the tiles on land. `layout` gives their shape, their orientation and how many go across.
Area country_area(Layout layout, const Outline& outline, Islands islands);

// As country_area, but a member too small for a tile of its own takes one from the sea or from a
// larger neighbour. Warns of those for which there is no room.
Area country_area_with_all_members(Layout layout, const Outline& outline, Islands islands,
                                   const Warn& warn);

}  // namespace tw
