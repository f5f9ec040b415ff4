// An RTS match behind the interface that all games share.
#pragma once

#include <memory>

#include "sim/match.hpp"

namespace tw::rts {

std::unique_ptr<Match> start_match(const MatchSetup& setup);

}  // namespace tw::rts
