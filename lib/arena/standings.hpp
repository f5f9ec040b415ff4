// The outcome of a tournament so far, and its forms for people, programs and spreadsheets.
#pragma once

#include <string>
#include <vector>

#include "arena/ratings.hpp"
#include "arena/results.hpp"
#include "arena/sprt.hpp"

namespace tw {

struct RatingOptions {
    struct NamedAnchor {
        std::string bot;
        double elo = 0;
    };

    double prior_draws = kUsualPriorDraws;
    std::optional<NamedAnchor> anchor;

    // Returns nothing if there is no anchor, or it has no result in the tally.
    std::optional<RatingAnchor> anchor_in(const Tally& tally) const;

    // Fails if there is an anchor without a result.
    void check_anchor(const Tally& tally) const;
};

struct Standings {
    struct Row {
        std::string bot;
        Rating rating;
        BotTotals totals;
        double points = 0;  // Games are between two, so a match of four seats gives each three.
        double games = 0;
    };

    // The ratings on one map, or in one seat.
    struct Part {
        std::string name;
        std::vector<Row> rows;
    };

    std::int64_t matches = 0;
    std::string anchor;              // The bot whose rating is fixed, if any.
    std::vector<Row> rows;           // By group, then from the strongest.
    std::vector<EloLead> leads;      // One for every pair that met.
    std::vector<std::string> names;  // By the numbers that the leads use.

    // These two are set only if the ratings are split; see split_ratings.hpp.
    std::string split_by;
    std::vector<Part> parts;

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
Standings standings_of(const Tally& tally, const RatingOptions& options = {});

// The same rows, or none if no two bots have met.
std::vector<Standings::Row> rows_of(const Tally& tally, const RatingOptions& options = {});

// Puts rows in the order of Standings::rows.
void sort_rows(std::vector<Standings::Row>& rows);

// A bot's lead over the next one in its group.
struct LeadOverNext {
    std::string bot;
    std::string next;
    Estimate elo;

    bool is_sure() const { return elo.low > 0; }
};

// Two ratings often err together, so a lead has an interval of its own.
std::vector<LeadOverNext> leads_over_next(const Standings& standings, const Tally& tally);

// Adds the gaps, the plan, and the SPRT that is given or else the run's own. That is of the first
// bot against the second.
void add_run_facts(Standings& standings, const Tally& tally, const ReadSummary& summary,
                   std::optional<Sprt> test = std::nullopt);

// Prints the ratings, and below them every pair's own games, which may show a cycle of wins.
std::string standings_text(const Standings& standings);

Json standings_json(const Standings& standings);

// Writes the `bots`, the `pairs` or the `parts` of that document as CSV. No text can turn into a
// formula.
std::string records_csv(JsonView records);

}  // namespace tw
