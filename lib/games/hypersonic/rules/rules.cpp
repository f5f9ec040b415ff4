#include "games/hypersonic/rules/rules.hpp"

namespace tw::hypersonic {

Rules::Rules(JsonView json)
    : max_turns(json["max_turns"].integer(1, kMaxTurns)),
      still_turns(json["still_turns"].integer(1, kMaxTurns)),
      boxless_turns(json["boxless_turns"].integer(1, kMaxTurns)),
      start_bombs(json["start_bombs"].integer(0, kMaxStartingKit)),
      start_range(json["start_range"].integer(1, kMaxStartingKit)) {}

EndReason Rules::end_of(const State& state) const {
    if (const int survivors = state.survivors(); survivors <= 1) {
        return survivors == 1 ? EndReason::LastStanding : EndReason::AllDead;
    }
    if (state.boxless_turns >= boxless_turns) {
        return EndReason::NoBoxes;
    }
    if (state.still_turns - state.ticking_turns >= still_turns) {
        return EndReason::Standstill;
    }
    return state.turn >= max_turns ? EndReason::TurnLimit : EndReason::Playing;
}

}  // namespace tw::hypersonic
