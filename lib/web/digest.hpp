// What a report needs of a tournament's results, gathered in one pass and in bounded memory.
#pragma once

#include <map>

#include "arena/standings.hpp"

namespace tw {

class Digest {
public:
    // One point for a match, shared by the sides that came first.
    struct Points {
        double points = 0;
        std::int64_t matches = 0;
    };

    // By bot.
    using Column = std::map<std::string, Points>;

    struct MapRecord {
        Column bots;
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
        std::optional<std::int64_t> match;
        Finish::Player player;
    };

    struct Notable {
        std::string why;
        Finish finish;
    };

    explicit Digest(std::optional<SprtState> test) : test_(std::move(test)) {}

    void add(const Finish& finish);

    const Tally& tally() const { return tally_; }
    const std::vector<Column>& seats() const { return seats_; }
    const std::map<std::string, MapRecord>& maps() const { return maps_; }
    const std::map<std::string, std::int64_t>& ends() const { return ends_; }

    // Evenly spread, and ending with all the matches.
    std::vector<Checkpoint> history() const;

    // The first few for each bot and status.
    const std::vector<Failure>& failures() const { return failures_; }

    // The greatest upsets by these standings, the shortest and longest matches, and the first
    // failure.
    std::vector<Notable> notable(const Standings& standings) const;

private:
    std::optional<Checkpoint> checkpoint() const;
    void note_points(const Finish& finish);
    void note_failures(const Finish& finish);
    void note_extremes(const Finish& finish);

    std::optional<SprtState> test_;
    Tally tally_;
    std::vector<Column> seats_;
    std::map<std::string, MapRecord> maps_;
    std::map<std::string, std::int64_t> ends_;
    std::vector<Checkpoint> history_;
    std::int64_t stride_ = 1;
    std::vector<Failure> failures_;
    std::map<std::pair<std::string, Status>, int> failure_counts_;
    std::optional<Finish> first_failed_;
    std::optional<Finish> shortest_;
    std::optional<Finish> longest_;
    std::map<std::pair<std::string, std::string>, Finish> first_wins_;  // By winner and loser.
};

}  // namespace tw
