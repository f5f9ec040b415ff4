// Reads how a match ended from what its referee wrote.
#pragma once

#include "arena/tournament.hpp"
#include "outside/run_once.hpp"

namespace tw {

// Gives a result with its players, though not their labels, its end, its ticks and its hash. A
// player that failed gets the referee's log. Fails, saying what the referee did, if it gave none.
Result read_referee_reply(RefereeStyle style, std::size_t seats, const std::string& last_line,
                          const CapturedOutput& transcript);

// The referee's standard output and then its standard error, with secrets masked.
std::string referee_log(const CapturedOutput& transcript);

}  // namespace tw
