// Finds what is wrong with a world, and repairs what has one obvious remedy.
#pragma once

#include <string>
#include <vector>

#include "games/world/model/world.hpp"
#include "games/world/rules/rules.hpp"

namespace tw::world {

// Both ignore a project that is no world. What is still wrong afterwards goes to `complain`.
void check_world(const Project& project, const Warn& warn, const Warn& complain);
void repair_world(Project& project, const Warn& warn, const Warn& complain);

struct Finding {
    std::string problem;
    std::string remedy;       // What was done about it, if anything, such as "moved to 3,4".
    bool is_warning = false;  // The author may well have meant it, so it is no error.
};

using Findings = std::vector<Finding>;

// The checks run in this order. Each sees the repairs before it, so a fault is reported once.
void check_positions(World& world, const MovementRules& movement, Findings& findings);
void check_items(World& world, Findings& findings);
void check_loops(const World& world, Findings& findings);
void check_reach(const World& world, const Rules& rules, Findings& findings);

// Returns the item's rules, or none if they cannot be read, which check_items reports.
std::vector<ItemRule> readable_rules(const Item& item);

// Returns the world's own item of that id, or else the stock item, or else null.
const Item* known_item(const World& world, std::string_view id);

}  // namespace tw::world
