// Rules, bases and orders for the tests of Nodeworld, written as users write them.
#pragma once

#include "games/nodeworld/player/home_orders.hpp"
#include "games/nodeworld/season/game.hpp"
#include "games/nodeworld/season/season_rules.hpp"
#include "games/nodeworld/siege/scenario.hpp"
#include "support/catch.hpp"

namespace tw::nodeworld {

using Changes = std::vector<std::string>;

inline Settings season_settings(const Changes& changes) {
    Settings settings = season_game().default_rules();
    for (const std::string& change : changes) {
        settings.change(change);
    }
    return settings;
}

inline SeasonRules rules_with(const Changes& changes = {}) {
    return SeasonRules(season_settings(changes).view());
}

// A player who can afford anything.
inline Changes rich(Changes changes = {}) {
    for (const auto& [name, resource] : kResources) {
        changes.push_back(fmt::format("base.start.{}=1000000", name));
    }
    return changes;
}

inline Order order_from(std::string_view line) {
    return read_steps(parse_script(line, "test")).front().order.value_or(Order());
}

// Empty if nothing was refused.
inline std::string reason_of(const MaybeRefusal& verdict) {
    return verdict ? verdict->reason() : "";
}

inline Resources resources(Amount food, Amount gold, Amount iron, Amount aluminum,
                           Amount plutonium) {
    return {{food, gold, iron, aluminum, plutonium}};
}

inline Building building(BuildingKind kind, Coord corner, int level = 1) {
    return {kind, built_in_rules().footprint(kind, corner, false), level};
}

}  // namespace tw::nodeworld
