// Keeps a match from being counted twice when results come from several sources.

#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <vector>

#include "arena/hash_set.hpp"
#include "arena/parsed_result.hpp"

namespace tw {

// A match is known by its game, seed, map, rules and seating, and by how it ended. Our own games
// give a hash of their whole state, so two that agree in it are the same match. Of other games only
// the ranks are known, and those may agree by chance: they count as repeats unless the same bots
// have ever ended one match in two ways.
class RepeatFilter {
public:
    enum class Evidence : std::uint8_t { WholeState, RanksOnly };

    // Returns whether to count the result now. One without a seed always counts.
    bool admits(const ParsedResult& result, Evidence evidence);

    // Visits the results that were held back but are no repeats. Returns the number of repeats.
    std::int64_t flush(const std::function<void(const ParsedResult&)>& visit);

private:
    HashSet fixtures_;
    HashSet outcomes_;
    std::set<std::uint64_t> varying_line_ups_;
    std::vector<ParsedResult> held_back_;
    std::int64_t repeats_ = 0;
};

}  // namespace tw
