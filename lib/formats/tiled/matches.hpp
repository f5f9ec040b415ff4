// What the user says that terrains and objects are called in a tileset, as in water=Ocean.
#pragma once

#include <map>
#include <string>

#include "formats/tiled/model/map.hpp"

namespace tw::tiled {

// The form in which names are compared: "Deep Water" and "deep_water" are both "deep-water".
std::string name_key(std::string_view name);

// The tileset's name for each of ours, by its name_key(). An empty one asks for our own art.
using Matches = std::map<std::string, std::string, std::less<>>;

// This key stands for every terrain that has no other match.
constexpr std::string_view kAnyTerrain = "*";

// They are stored in a property of the map, so that later edits follow them.
std::string matches_text(const Matches& matches);
Matches matches_of(const Map& map);

}  // namespace tw::tiled
