// The replay of a stored match, for `replay` and `report`.
#pragma once

#include "arena/stored_match.hpp"

namespace tw::cli {

// Fails unless the match ends as it did.
Json replay_of(const Game& game, const StoredMatch& stored);

}  // namespace tw::cli
