// The world's fields, for its hash and its snapshots.
#pragma once

#include "games/rts/rules/world.hpp"
#include "json/archive.hpp"

namespace tw::rts {

void archive_world(Archive& archive, World& world);

void archive_square(Archive& archive, std::string_view key, Square& square, Block within);

}  // namespace tw::rts
