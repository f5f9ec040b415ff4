// The classes and properties by which a Tiled map says what its tiles and objects mean to us.
#pragma once

#include <string_view>

#include "project/theme.hpp"

namespace tw::tiled {

// On a map this holds the rest of the project. On a tileset it names the image that we made for it.
constexpr std::string_view kTilewrightProperty = "tilewright";

// A map that was dressed in a tileset has this property. It holds what each terrain is called
// there.
constexpr std::string_view kMatchesProperty = "tilewright-matches";

// A tileset of hexagons may give the length of their straight sides.
constexpr std::string_view kHexagonSideProperty = "hexsidelength";

constexpr std::string_view kThingClass = "thing";
constexpr std::string_view kCourseProperty = "course";

// Ends the name of a property whose text is JSON.
constexpr std::string_view kJsonSuffix = "_json";

// These layers replace a terrain's texture, so their tiles show the ground whole. One that only
// changes its colour does not count, as it would hide whatever is painted under it later.
inline bool shades_ground(std::string_view layer) {
    return layer_changes_texture(layer);
}

}  // namespace tw::tiled
