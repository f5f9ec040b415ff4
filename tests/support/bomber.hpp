// Bomber scenarios, drawn as typed maps.
#pragma once

#include <string>

#include "board/typed_map.hpp"
#include "games/bomber/game.hpp"
#include "games/bomber/rules/battle.hpp"

namespace tw::bomber {

using Changes = std::initializer_list<std::string_view>;

constexpr Intent kBomb = {Direction::None, true};
constexpr Intent kAction = {Direction::None, false, true};
constexpr Intent kUp = {Direction::Up};
constexpr Intent kDown = {Direction::Down};
constexpr Intent kLeft = {Direction::Left};
constexpr Intent kRight = {Direction::Right};
constexpr Intent kStill = {};

// Each * takes the next of `items`, lying open.
inline Arena drawn(std::string_view drawing, std::initializer_list<Pickup> items = {}) {
    std::string map(drawing);
    std::vector<std::size_t> places;
    for (std::size_t at = map.find('*'); at != std::string::npos; at = map.find('*')) {
        places.push_back(at - std::count(map.data(), map.data() + at, '\n'));
        map[at] = '.';
    }
    Arena arena = read_arena(read_typed_map(map));
    for (std::size_t index = 0; index < places.size(); ++index) {
        arena.items[places[index]] = items.begin()[index];
    }
    return arena;
}

// The game's default rules, changed by KEY=VALUE.
inline Settings settings_with(const Game& game, Changes changes) {
    Settings rules = game.default_rules();
    for (const std::string_view change : changes) {
        rules.change(change);
    }
    return rules;
}

inline BattleRules rules_with(Changes changes = {}) {
    return read_battle_rules(settings_with(battle_game(), changes).view());
}

inline BombField field_of(const std::string& map, Changes changes = {}) {
    return drawn(map).field(rules_with(changes).round.field);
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

inline void place(BombField& field, int x, int y, Charge charge, int owner = 0) {
    field.place_bomb(field.new_bomb(field.grid().spot(x, y), owner, charge));
}

inline void place(BombField& field, int x, int y, int reach, int owner = 0) {
    place(field, x, y, Charge{reach}, owner);
}

inline void run(BombField& field, int ticks) {
    for (; ticks > 0; --ticks) {
        field.tick();
    }
}

// For a Battle, a Contest, a Stage or a Campaign.
template <typename Play>
void run(Play& play, int ticks, const Intents& intents = {}) {
    for (; ticks > 0; --ticks) {
        play.step(intents);
    }
}

template <typename Play>
std::pair<int, int> tile_of(const Play& play, int seat) {
    const Round& round = play.round();
    const Spot spot = round.bombers()[seat].spot();
    return {round.field().grid().x(spot), round.field().grid().y(spot)};
}

}  // namespace tw::bomber
