// Reads results for a rating or a report: a tournament's journals merged into the order of their
// matches, and each result once. It is safe while a run is going.
#pragma once

#include <functional>

#include "arena/finish.hpp"
#include "arena/match_set.hpp"
#include "arena/run_directory.hpp"
#include "outside/timing.hpp"

namespace tw {

using VisitFinish = std::function<void(const Finish& finish)>;

// What was learnt besides the results.
struct Survey {
    std::optional<Tournament> tournament;  // If they all came from one.
    std::int64_t repeats = 0;
    Timing timing;                 // Of all the outside bots of all the runs.
    std::vector<MatchRange> gaps;  // Matches that are missing though later ones are there.

    std::int64_t missing() const;
};

// From tournaments' directories, files, and standard input for "-" or no input. Warns of repeats,
// of gaps, and of results that were not played under the same conditions.
Survey read_results(std::span<const std::string> inputs, const VisitFinish& visit,
                    const Warn& warn);

struct MergedJournals {
    MatchSet matches;
    std::int64_t repeats = 0;
};

// Visits the results of those journals in order of match, holding only a few at a time. Of two
// results of one match, the first is kept. Fails on one that is not from this tournament.
MergedJournals merge_journals(std::span<const std::string> paths, const Tournament& tournament,
                              const VisitFinish& visit);

}  // namespace tw
