// Turns a request into a tournament, and refuses one that could not be played to its end.
#pragma once

#include "botarena/run_request.hpp"

namespace tw::cli {

// The caller still has to set the tournament's seed and its planned matches.
Tournament plan_tournament(const RunRequest& request);

// Loads the maps that --map names. Each is tried now, so that none can fail in mid-run.
std::vector<MapSource> map_pool(const Game& game, const Settings& rules, int seats,
                                std::vector<std::string> names);

}  // namespace tw::cli
