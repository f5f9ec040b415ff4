// What chance adds to an arena: soft blocks on its hints, and items under soft blocks. Both keep
// the arena's symmetry, so that no seat is favoured.
#pragma once

#include "games/bomber/maps/symmetry.hpp"
#include "json/view.hpp"

namespace tw::bomber {

// Stream 0 of a seed generates its map. After that each round or attempt has streams of its own.
constexpr int kLayoutStream = 0;
constexpr int kMonsterStream = 1;
constexpr int kFirstBotStream = 2;

Random random_for(Seed seed, int round, int stream);

// How many of each item are hidden among `blocks` soft blocks.
struct ItemMix {
    int blocks = 1;
    std::vector<std::pair<Pickup, int>> counts;
};

// Returns the mix of the item set `normal`.
const ItemMix& usual_item_mix();

struct RandomizerRules {
    int soft_chance = 0;  // For a tile with the hint MaybeSoft, in thousandths.
    ItemMix items;
    bool replaces_items = false;  // Else an arena that has items keeps them and gets no more.
};

RandomizerRules read_randomizer_rules(JsonView rules);

// Items come in whole orbits, so each count is met on average. Hinted blocks are filled first.
void hide_items(Arena& arena, std::vector<Orbit> soft, const ItemMix& mix, Random& random);

// Returns the arena for one round, with its hinted soft blocks and its items drawn.
Arena randomized(Arena arena, const RandomizerRules& rules, Random& random);

}  // namespace tw::bomber
