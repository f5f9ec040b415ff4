// The classes and properties by which a Tiled map says what its tiles and objects mean to us.
#pragma once

#include <string_view>

#include "project/rts_layers.hpp"

namespace tw {

// On a map, the rest of the project. On a tileset, the name of the image that we made for it.
constexpr std::string_view kOurProperty = "tilewright";

constexpr std::string_view kThingClass = "thing";
constexpr std::string_view kCourseProperty = "course";

// Ends the name of a property whose text is JSON.
constexpr std::string_view kJsonSuffix = "_json";

// These change how the ground looks, so their tiles show it whole. Wood does too, but would hide
// whatever is painted over a forest.
inline bool shades_ground(std::string_view layer) {
    return layer == kVireliumLayer || layer == kCrossingLayer;
}

// Among the measures in our property: the state of the map that they describe.
constexpr std::string_view kMeasuredKey = "measured";

}  // namespace tw
