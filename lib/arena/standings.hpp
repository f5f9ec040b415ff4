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
        Conduct conduct;
        double points = 0;  // Of games between two, so a match of four seats has three for each.
        double games = 0;
    };

    std::int64_t matches = 0;
    std::vector<Row> rows;           // By group, then from the strongest.
    std::vector<Lead> leads;         // Of every pair that met.
    std::vector<std::string> names;  // By the numbers that the leads use.

    // From add_run_facts.
    std::optional<SprtState> sprt;
    std::optional<std::int64_t> planned_matches;
    std::vector<MatchRange> gaps;
    std::int64_t repeats = 0;
    std::string crowding;  // A sentence, if the machine was crowded.

    // Of all the bots' statistics, in the order that they were first seen.
    std::vector<std::string> stat_names() const;
};

// Of the results that the tally has been given so far. Fails if no two bots have met.
Standings standings_of(const Tally& tally, double prior_draws = kUsualPriorDraws);

// Adds the gaps, the plan, and the SPRT that is given or else the run's own. That is of the first
// bot against the second.
void add_run_facts(Standings& standings, const Tally& tally, const Survey& survey,
                   std::optional<Sprt> test = std::nullopt);

// The ratings, and below them every pair's own games: one number each would hide a circle.
std::string standings_text(const Standings& standings);

Json standings_json(const Standings& standings);

// The `bots` or the `pairs` of that document as a table. No label can turn into a formula.
std::string records_csv(JsonView records);

}  // namespace tw
