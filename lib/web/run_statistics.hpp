// What a report needs of a tournament's results, gathered in one pass and in bounded memory.
#pragma once

#include <map>

#include "arena/standings.hpp"

namespace tw {

// The number of a run among those of the report, and of a match in it.
using MatchId = std::pair<int, std::int64_t>;

inline MatchId id_of(const ParsedResult& result) {
    return {result.input, result.match.value_or(0)};
}

class RunStatistics {
public:
    // A bot's points in so many matches. The sides that come first in a match share one point.
    struct Points {
        double points = 0;
        std::int64_t matches = 0;
    };

    // The points of each bot, by label.
    using PointsByBot = std::map<std::string, Points>;

    struct MapRecord {
        PointsByBot bots;
        Mean ticks;
        std::int64_t draws = 0;
    };

    // The standings after so many matches.
    struct Checkpoint {
        std::int64_t matches = 0;
        std::vector<Standings::Row> rows;
        double llr = 0;
    };

    struct Failure {
        MatchId match;
        ParsedResult::Player player;
    };

    // The matches in which another side finished ahead of a bot.
    struct Losses {
        std::int64_t count = 0;
        std::map<std::string, std::int64_t> winners;
        // A few of them, by a hash of the match. So any first few are a fair sample too.
        std::map<std::uint64_t, ParsedResult> sample;
    };

    struct Notable {
        std::string why;
        ParsedResult result;
    };

    // If there is a `test`, each checkpoint has its log-likelihood ratio.
    RunStatistics(std::optional<SprtState> test, RatingOptions options)
        : test_(std::move(test)), options_(std::move(options)) {}

    void add(const ParsedResult& result);

    const Tally& tally() const { return tally_; }
    const std::vector<PointsByBot>& seats() const { return seats_; }
    const std::map<std::string, MapRecord>& maps() const { return maps_; }
    const std::map<std::string, std::int64_t>& ends() const { return ends_; }
    const std::map<std::string, Losses>& losses() const { return losses_; }

    // The checkpoints are evenly spread, and the last is of all the matches.
    std::vector<Checkpoint> history() const;

    // The first few forfeits of each bot with each status.
    const std::vector<Failure>& failures() const { return failures_; }

    // The greatest upsets, the shortest and longest matches, and the first with a forfeit.
    std::vector<Notable> notable(const Standings& standings) const;

private:
    std::optional<Checkpoint> checkpoint() const;
    void note_points(const ParsedResult& result);
    void note_failures(const ParsedResult& result);
    void note_extremes(const ParsedResult& result);
    void note_losses(const ParsedResult& result);

    std::optional<SprtState> test_;
    RatingOptions options_;
    Tally tally_;
    std::vector<PointsByBot> seats_;
    std::map<std::string, MapRecord> maps_;
    std::map<std::string, std::int64_t> ends_;
    std::map<std::string, Losses> losses_;
    std::vector<Checkpoint> history_;
    std::int64_t stride_ = 1;
    std::vector<Failure> failures_;
    std::map<std::pair<std::string, Status>, int> failure_counts_;
    std::optional<ParsedResult> first_failed_;
    std::optional<ParsedResult> shortest_;
    std::optional<ParsedResult> longest_;
    // The first match in which one bot beat another, by winner and loser.
    std::map<std::pair<std::string, std::string>, ParsedResult> first_wins_;
};

}  // namespace tw
