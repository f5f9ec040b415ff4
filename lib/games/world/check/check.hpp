// Finds what is wrong with a world, and mends what has one obvious remedy.
#pragma once

#include "games/world/model/world.hpp"
#include "games/world/rules/rules.hpp"

namespace tw::world {

struct Finding {
    std::string problem;
    std::string remedy;     // What was done about it, if anything, as "moved to 3,4".
    bool is_doubt = false;  // The author may well have meant it.
};

using Findings = std::vector<Finding>;

// Later checks see what earlier ones have mended, so that one fault is reported once.
Findings check_and_mend(World& world, const Rules& rules);

// The parts of that. Each relies on those before it.
void check_places(World& world, const Gait& gait, Findings& findings);
void check_items(World& world, Findings& findings);
void check_loops(const World& world, Findings& findings);
void check_reach(const World& world, const Rules& rules, Findings& findings);

// None if they cannot be read, which check_items reports.
std::vector<Rule> readable_rules(const Item& item);

// The world's own, or else the stock item of that id; else null.
const Item* known_item(const World& world, std::string_view id);

}  // namespace tw::world
