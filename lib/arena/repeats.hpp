// Tells results that repeat a match from those that are news, wherever they come from.

#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <vector>

#include "arena/finish.hpp"
#include "arena/hash_set.hpp"

namespace tw {

// A match is known by its game, seed, map, rules and seating, and by how it ended. Our own games
// give a hash of their whole state, so two that agree in it are the same match. Of other games only
// the verdict is known, and that may agree by chance: those count as repeats unless the same bots
// have ever ended one match in two ways.
class RepeatFilter {
public:
    enum class Evidence : std::uint8_t { WholeState, Verdict };

    // Whether to count the result now. One without a seed always counts.
    bool admits(const Finish& finish, Evidence evidence);

    // Visits those that were held back and turned out to be news. Returns how many repeats there
    // were.
    std::int64_t finish(const std::function<void(const Finish&)>& visit);

private:
    HashSet fixtures_;
    HashSet outcomes_;
    std::set<std::uint64_t> varying_line_ups_;
    std::vector<Finish> held_back_;
    std::int64_t repeats_ = 0;
};

}  // namespace tw
