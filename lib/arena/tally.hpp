// Counts who finished ahead of whom, in the results of any game. A match of several seats counts as
// a game between each two of its players.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/parsed_result.hpp"

namespace tw {

// The games between two bots, seen from the first, which has the lower number.
struct HeadToHead {
    int first = 0;
    int second = 0;
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;

    // Counts one game, given the ranks of the two bots.
    void add(std::int64_t first_rank, std::int64_t second_rank) {
        ++(first_rank < second_rank ? wins : first_rank == second_rank ? draws : losses);
    }

    double games() const { return static_cast<double>(wins + draws + losses); }
    double points() const { return static_cast<double>(2 * wins + draws) / 2; }
    auto operator<=>(const HeadToHead&) const = default;
};

// The games of one block, or of one result without a block. They share their luck, so it is
// samples, and not games, that are independent.
using Sample = std::vector<HeadToHead>;

// Each distinct sample, and how often it occurred.
using Samples = std::map<Sample, std::int64_t>;

// The sum of one of a game's statistics over the matches that gave it.
struct Statistic {
    std::string name;
    double total = 0;
    std::int64_t count = 0;

    double mean() const { return total / static_cast<double>(count); }
};

// What a bot did, apart from winning and losing.
struct BotTotals {
    std::int64_t matches = 0;
    std::vector<Statistic> stats;  // In the order that they were first seen.
    std::int64_t timeouts = 0;
    std::int64_t crashes = 0;
    std::int64_t invalid = 0;
    std::optional<std::int64_t> first_failed_match;
    std::string first_failure;

    const Statistic* find_stat(std::string_view name) const;
    std::int64_t failures() const { return timeouts + crashes + invalid; }
};

class Tally {
public:
    struct Entry {
        std::string name;
        BotTotals totals;
    };

    // A block that is unfinished would bring the luck of the seats back in.
    enum class Blocks : std::uint8_t { All, Finished };

    // Fails if the results come to name more than kMaxBots bots.
    void add(const ParsedResult& result);

    // A bot's number is its index here. They are in the order that they were first seen.
    const std::vector<Entry>& bots() const { return bots_; }
    std::optional<int> find_bot(const std::string& name) const;

    std::int64_t matches() const { return matches_; }
    Samples samples(Blocks which = Blocks::All) const;

private:
    struct OpenBlock {
        Sample sample;
        std::size_t matches = 0;
        std::size_t seats = 0;
    };

    int number_of(const std::string& bot);

    std::vector<Entry> bots_;
    std::map<std::string, int> numbers_;
    std::int64_t matches_ = 0;
    Samples closed_;
    std::map<std::pair<Seed, std::int64_t>, OpenBlock> open_;  // By seed and block.
    std::size_t largest_block_ = 0;
};

// The totals of every pair that met, in order.
std::vector<HeadToHead> head_to_head_totals(const Samples& samples);

}  // namespace tw
