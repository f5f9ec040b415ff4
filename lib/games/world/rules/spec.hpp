// The fixed half of a match: a world with its rules parsed and its ids resolved to indices.
#pragma once

#include "games/world/model/world.hpp"
#include "games/world/rules/rules.hpp"

namespace tw::world {

struct ItemSpec {
    std::vector<ItemRule> rules;
    unsigned triggers = 0;  // A bit for each ClauseKind that some rule waits for.
    int original = 0;       // The item itself, unless it is a copy.

    bool awaits(ClauseKind trigger) const {
        return (triggers >> static_cast<unsigned>(trigger) & 1U) != 0;
    }
};

struct WareSpec {
    int item = 0;
    int price = 0;
};

using Dialog = std::vector<DialogLine>;

struct NpcSpec {
    std::string id;
    EntityKind kind = EntityKind::Passive;
    Position home;
    int hp = 0;
    int damage = 0;
    std::vector<Dialog> dialogs;  // It says one of them.
    std::vector<WareSpec> wares;
};

struct PortalSpec {
    int target = kNotFound;  // The area, unless the portal leads nowhere.
    int key = kNotFound;     // The item, if there is one of that id.
};

struct AreaSpec {
    std::vector<NpcSpec> npcs;
    std::vector<PortalSpec> portals;  // In the order of the area's portals.
    int first_floor = 0;              // With floors numbered through all areas.
};

struct WorldSpec {
    // Fails if a rule cannot be run, or if something holds an item that does not exist.
    WorldSpec(World its_world, Rules its_rules);

    World world;  // With the stock items after its own.
    Rules rules;
    int own_items = 0;  // How many of its items are not added from stock.
    int start = 0;
    int floors = 0;
    std::vector<ItemSpec> items;  // In the order of the world's.
    std::vector<AreaSpec> areas;

    // Returns the index of an item, or fails with a hint.
    int item_with_id(std::string_view id) const { return require_id(world.items, id, "item"); }
};

// Appends those of the stock items whose ids the world does not use.
void add_stock_items(World& world);

}  // namespace tw::world
