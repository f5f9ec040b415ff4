// Cuts a rectangle of tiles to an outline, tile for tile as Protogames does: a share link names
// only the country, and counts on the same tiles coming back.
#pragma once

#include "board/outline.hpp"
#include "core/error.hpp"

namespace tw {

constexpr int kUsualCountryWidth = 24;
constexpr int kMinCountryWidth = 2;
constexpr int kMaxCountryWidth = 2000;

// The app goes no wider.
constexpr int kWidestProtogamesCountry = 120;

// `layout` gives the tiles, their orientation and how many go across.
Area country_area(Layout layout, const Outline& outline, Islands islands);

// The same, but a member too small for a tile of its own takes one from the sea or from a larger
// neighbour. Warns of those for which there is no room.
Area area_with_every_member(Layout layout, const Outline& outline, Islands islands,
                            const Warn& warn);

}  // namespace tw
