// Adds bots to a stored run and retires them. A runner that is going notices within a second, ends
// the blocks in play, and goes on with the new bots.
#pragma once

#include "arena/host.hpp"
#include "arena/run_directory.hpp"

namespace tw {

// Fails unless the run is of a kind whose bots may come and go.
void check_roster_may_change(const Tournament& tournament);

// Gives an outside bot a copy to be run from. The host plays one match, which counts for nothing,
// to see which files the bot needs. It returns the folder, for Contestant::copy.
std::string make_copy(const Tournament& tournament, int bot, const MatchHost& host);

// Also raises the planned matches by as many as the newcomers need to catch up. `limits` are for a
// run that has none stored.
Tournament add_bots(const RunDirectory& directory, std::span<const Contestant> newcomers,
                    const BotLimits& limits);

Tournament retire_bots(const RunDirectory& directory, std::span<const std::string> labels);

}  // namespace tw
