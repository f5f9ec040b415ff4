// A world made ready for play: its rules parsed, and every id looked up. Play never changes it.
#pragma once

#include "games/world/model/world.hpp"
#include "games/world/rules/rules.hpp"

namespace tw::world {

// An item's rules.
struct Program {
    std::vector<Rule> rules;
    unsigned triggers = 0;  // A bit for each Verb that some rule waits for.
    int original = 0;       // The item itself, unless it is a copy.

    bool awaits(Verb trigger) const {
        return (triggers >> static_cast<unsigned>(trigger) & 1U) != 0;
    }
};

struct Offer {
    int item = 0;
    int price = 0;
};

using Dialog = std::vector<DialogLine>;

struct NpcPlan {
    std::string id;
    Kind kind = Kind::Passive;
    Place home;
    int hp = 0;
    int damage = 0;
    std::vector<Dialog> dialogs;  // It says one of them.
    std::vector<Offer> wares;
};

struct PortalPlan {
    int target = kNotFound;  // The zone, unless it leads nowhere.
    int key = kNotFound;     // The item, if there is one of that id.
};

struct ZonePlan {
    std::vector<NpcPlan> npcs;
    std::vector<PortalPlan> portals;  // In the order of the zone's.
    int first_floor = 0;              // Counted through all zones.
};

struct Realm {
    // Fails if a rule cannot be run, or if something holds an item that does not exist.
    Realm(World its_world, Rules its_rules);

    World world;  // With the stock items after its own.
    Rules rules;
    int own_items = 0;
    int start = 0;
    int floors = 0;
    std::vector<Program> programs;  // By item.
    std::vector<ZonePlan> zones;

    // Fails with a hint.
    int item_with_id(std::string_view id) const;
};

// Appends those of the stock items whose ids the world does not use.
void add_stock_items(World& world);

}  // namespace tw::world
