// Bomber scenarios, drawn as typed maps.
#pragma once

#include <string>

#include "formats/typed_map.hpp"
#include "games/bomber/battle.hpp"
#include "games/bomber/game.hpp"

namespace tw::bomber {

inline Arena drawn(std::string_view map) {
    return read_arena(read_typed_map(map));
}

// The default rules, changed by KEY=VALUE.
inline BattleRules rules_with(std::initializer_list<std::string_view> changes = {}) {
    Settings rules = battle_game().default_rules();
    for (const std::string_view change : changes) {
        rules.change(change);
    }
    return read_battle_rules(rules.view());
}

// As a typed map on one line, with * for a flame, o for a bomb and i for an item.
inline std::string picture(const BombField& field) {
    std::string text;
    for (int y = 0; y < field.grid().height(); ++y) {
        for (int x = 0; x < field.grid().width(); ++x) {
            const Spot spot = field.grid().spot(x, y);
            const std::array<bool, 6> is = {field.is_hard(spot),
                                            field.burning().contains(spot),
                                            field.soft().contains(spot),
                                            !field.open().contains(spot),
                                            field.loose_items().contains(spot),
                                            true};
            text += std::string_view("#*+oi.")[std::ranges::find(is, true) - is.begin()];
        }
        text += y + 1 < field.grid().height() ? " " : "";
    }
    return text;
}

inline void place(BombField& field, int x, int y, int reach, int owner = 0) {
    field.place_bomb(field.new_bomb(field.grid().spot(x, y), owner, reach));
}

inline void run(BombField& field, int ticks) {
    for (; ticks > 0; --ticks) {
        field.tick();
    }
}

inline void run(Battle& battle, int ticks, const Intents& intents = {}) {
    for (; ticks > 0; --ticks) {
        battle.step(intents);
    }
}

}  // namespace tw::bomber
