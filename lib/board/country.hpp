// Cuts a rectangle of tiles to an outline, tile for tile as Protogames does: a share link names
// only the country, and counts on the same tiles coming back.
#pragma once

#include "board/outline.hpp"

namespace tw {

constexpr int kUsualCountryWidth = 24;
constexpr int kMinCountryWidth = 2;
constexpr int kMaxCountryWidth = 2000;

// The app goes no wider.
constexpr int kWidestProtogamesCountry = 120;

// `layout` gives the tiles, their orientation and how many go across.
Area country_area(Layout layout, const Outline& outline, Islands islands);

}  // namespace tw
