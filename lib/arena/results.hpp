// Reads results for a rating or a report: a tournament's journals merged into the order of their
// matches, and each result once. It is safe while a run is going.
#pragma once

#include <functional>

#include "arena/match_set.hpp"
#include "arena/parsed_result.hpp"
#include "arena/run_directory.hpp"
#include "outside/timing.hpp"

namespace tw {

using VisitResult = std::function<void(const ParsedResult& result)>;

// What read_results learns besides the results themselves.
struct ReadSummary {
    std::optional<Tournament> tournament;  // Set if all results came from one run.
    std::int64_t repeats = 0;
    Timing timing;                 // The sum over all outside bots of all runs.
    std::vector<MatchRange> gaps;  // Matches that are missing though later ones are there.

    std::int64_t missing() const;
};

// Visits the results in tournaments' directories and in files; "-" or no input is standard input.
// Warns of repeats, of gaps, and of results that were not played under the same conditions.
ReadSummary read_results(std::span<const std::string> inputs, const VisitResult& visit,
                         const Warn& warn);

struct MergedJournals {
    MatchSet matches;
    std::int64_t repeats = 0;
};

// Visits the results of those journals in order of match, holding only a few at a time. Of two
// results of one match, the first is kept. Fails on one that is damaged or not from this
// tournament, and may have visited others by then.
MergedJournals merge_journals(std::span<const std::string> paths, const Tournament& tournament,
                              const VisitResult& visit, int input = 0);

}  // namespace tw
