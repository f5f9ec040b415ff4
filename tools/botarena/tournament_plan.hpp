// Turns a request into a tournament, and refuses one that could not be played to its end.
#pragma once

#include "botarena/run_request.hpp"

namespace tw::cli {

// The caller still has to set the tournament's seed and its planned matches.
Tournament plan_tournament(const RunRequest& request);

// All of that tournament but its bots.
Tournament plan_game(const RunRequest& request);

// Reads a BOT for the tournament's game. To a referee's game, a bot that is no program is a name.
Contestant contestant_of(const Tournament& tournament, const std::string& description);

// Fails if two bots share a label, or a command cannot be read.
void check_contestants(const Tournament& tournament);

// Loads the maps that --map names. Each is tried now, so that none can fail in mid-run.
std::vector<MapSource> map_pool(const Game& game, const Settings& rules, int seats,
                                std::vector<std::string> names);

}  // namespace tw::cli
