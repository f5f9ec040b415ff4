// Runs an RTS world and its bots behind the Match interface that all games share.
#pragma once

#include <memory>

#include "sim/match.hpp"

namespace tw::rts {

// Fails if the map or the rules cannot be played by the setup's seats.
std::unique_ptr<Match> start_match(const MatchSetup& setup);

}  // namespace tw::rts
