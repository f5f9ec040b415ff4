// What a player does: the keys that are held until the next intent, and one that is pressed once.
#pragma once

#include "games/world/rules/wayfinder.hpp"

namespace tw::world {

enum class Deed : std::uint8_t { None, Interact, Floor, Leave, Select, Drop, Choose, Buy, Sell };

constexpr NameTable<Deed, 8> kDeeds = {{{"interact", Deed::Interact},
                                        {"floor", Deed::Floor},
                                        {"leave", Deed::Leave},
                                        {"select", Deed::Select},
                                        {"drop", Deed::Drop},
                                        {"choose", Deed::Choose},
                                        {"buy", Deed::Buy},
                                        {"sell", Deed::Sell}}};

constexpr bool takes_a_number(Deed deed) {
    return deed >= Deed::Select;
}

// Each part is -1, 0 or 1.
struct Heading {
    int x = 0;
    int y = 0;

    bool operator==(const Heading&) const = default;
};

constexpr NameTable<Heading, 8> kHeadings = {{{"up", {0, -1}},
                                              {"right", {1, 0}},
                                              {"down", {0, 1}},
                                              {"left", {-1, 0}},
                                              {"up-right", {1, -1}},
                                              {"down-right", {1, 1}},
                                              {"down-left", {-1, 1}},
                                              {"up-left", {-1, -1}}}};

constexpr NameTable<Direction, 4> kFacings = {{{"up", Direction::Up},
                                               {"right", Direction::Right},
                                               {"down", Direction::Down},
                                               {"left", Direction::Left}}};

constexpr int kLongestWalk = 1'000'000;
constexpr int kHighestChoice = 10'000;

struct Intent {
    Heading move;
    int ticks = 0;  // How long to move; 0 for as long as this intent lasts.
    bool use = false;
    Direction face = Direction::None;  // For one who stands still.
    Deed deed = Deed::None;
    int number = 0;  // The slot, option or ware, from 0.

    bool operator==(const Intent&) const = default;
};

Intent intent_of(Move move);

Intent read_intent(JsonView json);
Json intent_json(const Intent& intent);

}  // namespace tw::world
