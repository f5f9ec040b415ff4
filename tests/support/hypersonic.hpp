// States of Hypersonic for tests: typed, or reached by chance.
#pragma once

#include "core/random.hpp"
#include "games/hypersonic/bots/controller.hpp"
#include "games/hypersonic/game.hpp"
#include "games/hypersonic/map.hpp"

namespace tw::hypersonic {

inline Spot at(int x, int y) {
    return kGrid.spot(x, y);
}

inline Rules usual_rules() {
    const Settings rules = hypersonic_game().default_rules();
    return Rules(rules.view());
}

// The top rows of a board. + is a box, R one with a range item, r and b are loose items, and
// digits are players, of whom 1 starts far away unless it is given.
inline State typed_state(std::initializer_list<std::string_view> rows) {
    State state{.seats = 2};
    state.players = {{{kCorners[0], 1, 3}, {kCorners[1], 1, 3}}};
    for (int y = 0; const std::string_view row : rows) {
        for (int x = 0; const char symbol : row) {
            const SpotSet tile = SpotSet::of(at(x, y));
            const auto if_one_of = [&](std::string_view symbols) {
                return symbols.find(symbol) != std::string_view::npos ? tile : SpotSet();
            };
            state.field.contents.boxes |= if_one_of("+R");
            state.field.contents.items |= if_one_of("rb");
            state.field.item_boxes |= if_one_of("R");
            state.range_items |= if_one_of("Rr");
            if (symbol == '0' || symbol == '1') {
                state.players[symbol - '0'].spot = at(x, y);
            }
            ++x;
        }
        ++y;
    }
    return state;
}

inline void lay(State& state, Spot spot, int owner, int timer, int range = 3) {
    state.field.add(
        {std::uint8_t(spot), std::uint8_t(owner), std::uint8_t(range), std::uint8_t(timer)});
}

inline BySeat<Order> all_stay(const State& state) {
    BySeat<Order> orders;
    std::ranges::transform(state.players, orders.begin(),
                           [](const PlayerState& player) { return Order{player.spot}; });
    return orders;
}

// Some turns into a match of two eager normal bots with three bombs each. Both are alive.
inline State busy_state(Seed seed) {
    Rules rules = usual_rules();
    rules.start_bombs = 3;
    State state = initial_state(generate_map(seed, {}), rules, 2);
    const Bot bot = hypersonic_game().bot("normal:aggression=0.5");
    const std::array bots = {make_controller(bot, 0, seed), make_controller(bot, 1, seed)};
    for (int turns = Random(seed).between(10, 120); turns > 0; --turns) {
        BotView view(state);
        State next = state;
        next.play({bots[0]->decide(view), bots[1]->decide(view)});
        state = next.survivors() == 2 ? next : state;
    }
    return state;
}

}  // namespace tw::hypersonic
