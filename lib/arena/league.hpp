// Schedules for a run whose bots come and go. Retired bots play no more, but keep their results.
#pragma once

#include "arena/tournament.hpp"

namespace tw {

// A league spends its matches where they tell most; see matchmaker.hpp. It has no end.
std::unique_ptr<Schedule> make_league(const Tournament& tournament);

// A round robin or a gauntlet of the bots that are playing now. A bot that was added first catches
// up in a gauntlet of its own.
std::unique_ptr<Schedule> make_changed_schedule(const Tournament& tournament);

}  // namespace tw
