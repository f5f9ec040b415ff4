// What the players must not see. A line, a mark or a panel can be secret by itself. On a tile with
// a value in the secret layer, all is secret but the terrain and the lines; and if the value is a
// terrain, spelled with its palette, the players see that one.
#pragma once

#include "project/project.hpp"

namespace tw {

// The secret layer's value for a tile that shows the players this terrain, or else its own.
std::string secret_value(const std::optional<Terrain>& disguise);

bool has_secrets(const Project& project);

// Returns the project without its secrets. Fails if one is painted into an area's artwork.
Project players_view(Project project);

}  // namespace tw
