// The outcome of a tournament so far, and its forms for people, programs and spreadsheets.
#pragma once

#include <string>
#include <vector>

#include "arena/ratings.hpp"
#include "arena/results.hpp"
#include "arena/sprt.hpp"

namespace tw {

struct Standings {
    struct Row {
        std::string bot;
        Rating rating;
        BotTotals totals;
        double points = 0;  // Games are between two, so a match of four seats gives each three.
        double games = 0;
    };

    std::int64_t matches = 0;
    std::vector<Row> rows;           // By group, then from the strongest.
    std::vector<EloLead> leads;      // One for every pair that met.
    std::vector<std::string> names;  // By the numbers that the leads use.

    // The members below are set by add_run_facts.
    std::optional<SprtState> sprt;
    std::optional<std::int64_t> planned_matches;
    std::vector<MatchRange> gaps;
    std::int64_t repeats = 0;
    std::string crowding;  // A sentence, if the machine was crowded.

    // The names of the bots' statistics, at most 256, in the order that they were first seen.
    std::vector<std::string> stat_names() const;
};

// Rates the results that the tally has been given so far. Fails if no two bots have met.
Standings standings_of(const Tally& tally, double prior_draws = kUsualPriorDraws);

// Adds the gaps, the plan, and the SPRT that is given or else the run's own. That is of the first
// bot against the second.
void add_run_facts(Standings& standings, const Tally& tally, const ReadSummary& summary,
                   std::optional<Sprt> test = std::nullopt);

// Prints the ratings, and below them every pair's own games, which may show a cycle of wins.
std::string standings_text(const Standings& standings);

Json standings_json(const Standings& standings);

// Writes the `bots` or the `pairs` of that document as CSV. No text can turn into a formula.
std::string records_csv(JsonView records);

}  // namespace tw
