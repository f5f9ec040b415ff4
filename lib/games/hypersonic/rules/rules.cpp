#include "games/hypersonic/rules/rules.hpp"

namespace tw::hypersonic {

Rules::Rules(JsonView json)
    : max_turns(json["max_turns"].integer(1, kMostTurns)),
      still_turns(json["still_turns"].integer(1, kMostTurns)),
      boxless_turns(json["boxless_turns"].integer(1, kMostTurns)),
      start_bombs(json["start_bombs"].integer(0, kMostStartingKit)),
      start_range(json["start_range"].integer(1, kMostStartingKit)) {}

End Rules::end_of(const State& state) const {
    if (const int survivors = state.survivors(); survivors <= 1) {
        return survivors == 1 ? End::LastStanding : End::AllDead;
    }
    if (state.boxless_turns >= boxless_turns) {
        return End::NoBoxes;
    }
    if (state.still_turns - state.ticking_turns >= still_turns) {
        return End::Standstill;
    }
    return state.turn >= max_turns ? End::TurnLimit : End::Playing;
}

}  // namespace tw::hypersonic
