// Spellings of a terrain that stay true when the project takes another palette.
#pragma once

#include <string>

#include "project/theme.hpp"

namespace tw {

// Such as "landscape:forest", "#12ab34" or "blank".
inline std::string qualified_name(const Terrain& terrain) {
    return terrain.palette.empty() ? terrain.name : terrain.palette + ":" + terrain.name;
}

// The subject of a KeyNote about it.
inline std::string terrain_subject(const Terrain& terrain) {
    return "terrain:" + qualified_name(terrain);
}

}  // namespace tw
