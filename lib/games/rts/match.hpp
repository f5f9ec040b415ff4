// An RTS match behind the interface that all games share.
#pragma once

#include <memory>

#include "sim/match.hpp"

namespace tw::rts {

std::unique_ptr<Match> start_match(const MatchSetup& setup);

// Whether a built-in bot is a Commander, and not `idle` or `random`.
bool has_profile(const Bot& bot);

}  // namespace tw::rts
