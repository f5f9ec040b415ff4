// What the tools ask all the games about a map.
#pragma once

#include <string_view>

#include "project/project.hpp"

namespace tw::cli {

// Ends a message about a missing overlay, by naming those that the map holds.
std::string overlay_advice(const Project& map);

// Has a game add the overlay to a map that lacks it. Fails if none can.
void provide_overlay(Project& map, std::string_view name);

// Fails on a name that every game would pass over, such as rules for "bombr".
void check_names(const Project& map);

// Fails if the map is meant for one of the games, by its palette or its rules, and cannot be
// played.
void check_playable(const Project& map);

}  // namespace tw::cli
