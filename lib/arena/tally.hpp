// Who finished ahead of whom, from the results of any game. A match of several seats counts as a
// game between each two of its players.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/json_view.hpp"

namespace tw {

// All that a rating needs of one result.
struct Finish {
    struct Entry {
        std::string bot;
        std::int64_t rank = 1;
        Json team;  // Null outside team games.
    };

    std::vector<Entry> players;

    // The seed and block that the rotations of a line-up share.
    std::optional<std::pair<std::int64_t, std::int64_t>> block;

    // Of a result that has a seed and a hash. Matches are deterministic, so a second like it is no
    // news.
    std::optional<std::uint64_t> identity;
};

Finish read_finish(JsonView result);

// The games between two bots, seen from the first, which has the lower number.
struct Meeting {
    int first = 0;
    int second = 0;
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;

    double games() const { return static_cast<double>(wins + draws + losses); }
    double points() const { return static_cast<double>(2 * wins + draws) / 2; }
    auto operator<=>(const Meeting&) const = default;
};

// What one block, or one result without a block, came to. Its games share their luck, so it is
// samples, and not games, that are independent.
using Sample = std::vector<Meeting>;

// Each distinct sample, and how often it occurred.
using Samples = std::map<Sample, std::int64_t>;

class Tally {
public:
    struct Entrant {
        std::string name;
        std::int64_t matches = 0;
    };

    void add(const Finish& finish);

    // Numbered in the order they were first seen.
    const std::vector<Entrant>& bots() const { return bots_; }

    std::int64_t matches() const { return matches_; }
    std::int64_t repeats() const { return repeats_; }
    Samples samples() const;

private:
    int number_of(const std::string& bot);

    std::vector<Entrant> bots_;
    std::map<std::string, int> numbers_;
    std::int64_t matches_ = 0;
    std::int64_t repeats_ = 0;
    std::unordered_set<std::uint64_t> identities_;
    Samples single_results_;
    std::map<std::pair<std::int64_t, std::int64_t>, Sample> blocks_;
};

// The totals of every pair that met, in order.
std::vector<Meeting> total_meetings(const Samples& samples);

}  // namespace tw
