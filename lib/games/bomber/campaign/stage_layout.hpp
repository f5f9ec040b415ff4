// Where the blocks, the door, the power-up and the first monsters of one attempt go.
#pragma once

#include "games/bomber/campaign/campaign_rules.hpp"

namespace tw::bomber {

struct StageLayout {
    Arena arena;
    std::vector<Tile> spawns;  // One for each of the plan's monsters.
};

// Follows the map's hints where it has them, and chance elsewhere. Soft blocks that the map has
// count towards the plan's.
StageLayout lay_out(Arena map, const StagePlan& plan, Random& random);

// Returns the map without its soft blocks, items and door.
StageLayout bonus_layout(Arena map);

}  // namespace tw::bomber
