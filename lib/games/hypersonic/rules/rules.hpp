// The numbers of Hypersonic that a user may change, and the ways in which a match ends.
#pragma once

#include "core/enum_names.hpp"
#include "games/hypersonic/rules/state.hpp"
#include "json/fields.hpp"

namespace tw::hypersonic {

constexpr int kMaxTurns = 100'000;

// This limits the starting bombs and range, so that with every item added they fit in a Bomb.
constexpr int kMaxStartingKit = 100;
constexpr int kMaxKit = std::numeric_limits<std::uint8_t>::max();

enum class EndReason : std::uint8_t {
    Playing,
    LastStanding,
    AllDead,
    NoBoxes,
    Standstill,
    TurnLimit
};

constexpr auto kEnds =
    enum_names(EndReason::Playing, EndReason::TurnLimit,
               {"playing", "last-standing", "all-dead", "no-boxes", "standstill", "turn-limit"});

struct Rules {
    explicit Rules(JsonView json);

    EndReason end_of(const State& state) const;

    int max_turns;
    int still_turns;
    int boxless_turns;
    int start_bombs;
    int start_range;
};

}  // namespace tw::hypersonic
