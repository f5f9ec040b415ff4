// Hashes, saves and loads a World. Loading validates every field, and rebuilds what is derived.
#pragma once

#include "games/rts/rules/world.hpp"
#include "json/archive.hpp"

namespace tw::rts {

void archive_world(Archive& archive, World& world);

// Loading fails if the square lies outside `within`.
void archive_square(Archive& archive, std::string_view key, Coord& square, Rect within);

}  // namespace tw::rts
