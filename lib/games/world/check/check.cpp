#include "games/world/check/check.hpp"

#include <algorithm>

namespace tw::world {

Findings check_and_mend(World& world, const Rules& rules) {
    Findings findings;
    check_places(world, rules.gait, findings);
    check_items(world, findings);
    check_loops(world, findings);
    check_reach(world, rules, findings);
    return findings;
}

std::vector<Rule> readable_rules(const Item& item) {
    try {
        return rules_of(item);
    } catch (const Error&) {
        return {};
    }
}

const Item* known_item(const World& world, std::string_view id) {
    if (const int own = world.find_item(id); own != kNotFound) {
        return &world.items[own];
    }
    const auto stock = std::ranges::find(stock_items(), id, &Item::id);
    return stock == stock_items().end() ? nullptr : &*stock;
}

}  // namespace tw::world
