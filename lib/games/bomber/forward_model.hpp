// Reads what an outside bot is told of a battle back into a battle, for the bot to look ahead on.
#pragma once

#include "games/bomber/rules/contest.hpp"

namespace tw::bomber {

// A briefing tells no starts, so they all lie on the first tile of floor.
Project read_briefed_map(JsonView briefing, int seats);

// The observation's changes apply to the contest's own tiles. Nothing is hidden under soft blocks
// afterwards. Fails, and changes nothing, if the observation is malformed.
void resume_as_observed(Contest& contest, JsonView observation, std::int64_t tick);

}  // namespace tw::bomber
