// A player's input: keys that are held until the next input, and a button that is pressed once.
#pragma once

#include "games/world/rules/route_finder.hpp"

namespace tw::world {

enum class Button : std::uint8_t { None, Interact, Floor, Leave, Select, Drop, Choose, Buy, Sell };

constexpr auto kButtons =
    enum_names(Button::Interact, Button::Sell,
               {"interact", "floor", "leave", "select", "drop", "choose", "buy", "sell"});

constexpr bool takes_a_number(Button button) {
    return button >= Button::Select;
}

// The first four are in the order of Direction.
constexpr NameTable<Coord, 8> kHeadings = {{{"up", {0, -1}},
                                            {"right", {1, 0}},
                                            {"down", {0, 1}},
                                            {"left", {-1, 0}},
                                            {"up-right", {1, -1}},
                                            {"down-right", {1, 1}},
                                            {"down-left", {-1, 1}},
                                            {"up-left", {-1, -1}}}};

constexpr auto kFacings =
    enum_names(Direction::Up, Direction::Left, {"up", "right", "down", "left"});

constexpr int kMaxInputTicks = 1'000'000;
constexpr int kMaxChoice = 10'000;

struct PlayerInput {
    Coord move;     // Each part is -1, 0 or 1.
    int ticks = 0;  // How long to move; 0 for as long as this input lasts.
    bool use = false;
    Direction face = Direction::None;  // It counts only while the player stands still.
    Button button = Button::None;
    int number = 0;  // The slot, option or ware, from 0.

    bool operator==(const PlayerInput&) const = default;
};

PlayerInput input_for(RouteStep move);

PlayerInput read_input(JsonView json);
Json input_json(const PlayerInput& input);

}  // namespace tw::world
