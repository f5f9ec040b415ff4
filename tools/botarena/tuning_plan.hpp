// Turns a request of `botarena tune` into a tournament of the tuner.
#pragma once

#include "botarena/run_request.hpp"

namespace tw::cli {

// The caller still has to set the tournament's seed and its planned matches.
Tournament plan_tuning(const RunRequest& request);

}  // namespace tw::cli
