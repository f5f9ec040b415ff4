// The numbers of Hypersonic that a user may change, and the ways in which a match ends.
#pragma once

#include "games/hypersonic/rules/state.hpp"
#include "json/view.hpp"

namespace tw::hypersonic {

constexpr int kMostTurns = 100'000;

// Of bombs, and of range. With every item of a board on top, it still fits in a Bomb.
constexpr int kMostStartingKit = 100;
constexpr int kMostKit = std::numeric_limits<std::uint8_t>::max();

enum class End : std::uint8_t { Playing, LastStanding, AllDead, NoBoxes, Standstill, TurnLimit };

constexpr NameTable<End, 6> kEnds = {{{"playing", End::Playing},
                                      {"last-standing", End::LastStanding},
                                      {"all-dead", End::AllDead},
                                      {"no-boxes", End::NoBoxes},
                                      {"standstill", End::Standstill},
                                      {"turn-limit", End::TurnLimit}}};

struct Rules {
    explicit Rules(JsonView json);

    End end_of(const State& state) const;

    int max_turns;
    int still_turns;
    int boxless_turns;
    int start_bombs;
    int start_range;
};

}  // namespace tw::hypersonic
