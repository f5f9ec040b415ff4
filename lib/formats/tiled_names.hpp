// The classes and properties by which a Tiled map says what its tiles and objects mean to us.
#pragma once

#include <string_view>

namespace tw {

// On a map, the rest of the project. On a tileset, the name of the image that we made for it.
constexpr std::string_view kOurProperty = "tilewright";

constexpr std::string_view kThingClass = "thing";
constexpr std::string_view kCourseProperty = "course";

// Ends the name of a property whose text is JSON.
constexpr std::string_view kJsonSuffix = "_json";

}  // namespace tw
