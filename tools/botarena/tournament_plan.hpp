// Turns a request into a tournament, and refuses one that could not be played to its end.
#pragma once

#include "botarena/run_request.hpp"

namespace tw::cli {

// Its seed and its planned matches are still to be set.
Tournament plan_tournament(const RunRequest& request);

// The maps that --map names. Each is tried now, not when its turn comes in the night.
std::vector<MapSource> map_pool(const Game& game, const Settings& rules, int seats,
                                std::vector<std::string> names);

}  // namespace tw::cli
