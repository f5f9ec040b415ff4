// Matches between made-up bots of known strength, for studies of the schedules.
#pragma once

#include <functional>

#include "arena/tournament.hpp"

namespace tw {

inline double uniform(Random& random) {
    constexpr int kSteps = 1 << 30;
    return (random.below(kSteps) + 0.5) / kSteps;
}

// Plays a match of two seats that is never drawn. `elo_of` gives the true strength of a bot.
inline ParsedResult simulate(const Tournament& tournament, const Pairing& pairing,
                             const std::function<double(int bot)>& elo_of) {
    Random random(tournament.plan.seed, pairing.match);
    const bool first_wins =
        uniform(random) < expected_score(elo_of(pairing.bots[0]) - elo_of(pairing.bots[1]));
    return {.players = {{tournament.bots[pairing.bots[0]].label, first_wins ? 1 : 2},
                        {tournament.bots[pairing.bots[1]].label, first_wins ? 2 : 1}},
            .match = pairing.match,
            .block = pairing.block,
            .seed = pairing.seed,
            .is_scheduled = true};
}

}  // namespace tw
