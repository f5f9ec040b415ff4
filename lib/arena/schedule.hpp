// A schedule says who plays each match, on which seed and in which seats.
//
// Every line-up plays a seed once in each rotation of the seats, which cancels the luck of the map
// and the seat. Those matches are a block, and block b has the run's seed plus b.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "arena/parsed_result.hpp"

namespace tw {

enum class ScheduleKind : std::uint8_t { RoundRobin, Gauntlet, League, Swiss, Knockout };

constexpr NameTable<ScheduleKind, 5> kScheduleKinds = {{{"round-robin", ScheduleKind::RoundRobin},
                                                        {"gauntlet", ScheduleKind::Gauntlet},
                                                        {"league", ScheduleKind::League},
                                                        {"swiss", ScheduleKind::Swiss},
                                                        {"knockout", ScheduleKind::Knockout}}};

struct SchedulePlan {
    static constexpr int kUsualLegs = 5;
    static constexpr int kMostLegs = 1'000'000;

    ScheduleKind kind = ScheduleKind::RoundRobin;
    int seats = 2;
    int legs = kUsualLegs;  // Blocks for each line-up in a stage of a Swiss or a knockout.
    Seed seed = 0;
    // Whether a round's line-ups come in an order that gives all bots their share from the start.
    // If not, they come in dictionary order, which a stored run may ask for.
    bool spreads_line_ups = true;
    int blocks_per_seed = 1;  // The tuner gives two versions the same seed against their opponents.

    Seed seed_of(std::int64_t block) const { return seed + block / blocks_per_seed; }
    std::int64_t matches_per_seed() const { return std::int64_t{seats} * blocks_per_seed; }

    // In a staged schedule, later pairings depend on earlier results.
    bool is_staged() const { return kind == ScheduleKind::Swiss || kind == ScheduleKind::Knockout; }

    std::int64_t in_whole_seeds(std::int64_t matches) const {
        return (matches + matches_per_seed() - 1) / matches_per_seed() * matches_per_seed();
    }
};

struct Pairing {
    std::int64_t match = 0;
    std::int64_t block = 0;
    std::int64_t round = 0;  // Each round takes the next map of the pool.
    Seed seed = 0;
    std::vector<int> bots;               // By seat.
    std::map<int, Placeholders> values;  // By bot, for those whose parameters are being tuned.

    // Another match of the same block.
    Pairing rotated_for(std::int64_t other_match) const;
};

class Schedule {
public:
    virtual ~Schedule() = default;

    // The number of matches paired so far. Recording them all pairs the next stage, if any.
    virtual std::int64_t paired_matches() const = 0;

    // The match must be paired. If the schedule depends on results, it must not be recorded yet.
    virtual Pairing pairing(std::int64_t match) = 0;

    // In a round, every line-up plays one block.
    virtual std::int64_t matches_per_round() const = 0;

    // Takes the results in order of match.
    virtual void record(const ParsedResult& /*result*/) {}

    // Lines about what the ratings do not show, such as a knockout's ties.
    virtual std::string outcome_text(std::span<const std::string> /*labels*/) const { return ""; }

    // Records the next of a run's stored results, which come in order but may have gaps, and
    // returns its pairing. After a gap, a staged schedule cannot pair the later stages.
    std::optional<Pairing> follow(const ParsedResult& result);

private:
    std::int64_t followed_ = 0;
};

// Fails unless there are enough bots to fill the seats, and not too many.
void check_bot_count(const SchedulePlan& plan, int bots);

// Makes any kind but a league, and checks the count. A gauntlet is for the first bot.
std::unique_ptr<Schedule> make_schedule(const SchedulePlan& plan, int bots);

// Seats the line-up of a block for one of the block's matches.
Pairing seat_line_up(const SchedulePlan& plan, std::int64_t match, std::int64_t round,
                     std::vector<int> line_up);

// One of several runners that share a schedule without talking to each other.
struct Shard {
    static constexpr int kMost = 10'000;

    int index = 0;
    int count = 1;

    // Reads "I/N", and fails unless I is from 0 to N - 1.
    static Shard parse(std::string_view text);

    // Which of `count` shards plays the block.
    static int of_block(std::int64_t block, int count);
};

}  // namespace tw
