// Totals over a batch of matches that all seat the same bots.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "sim/result.hpp"

namespace tw {

class Summary {
public:
    void add(const Result& result);

    // A table with a row for each seat, and the means of its statistics.
    std::string text() const;

private:
    struct Mean {
        std::string name;
        double sum = 0;
        std::int64_t count = 0;  // The matches in which it had a value.
    };

    struct SeatTotals {
        std::string bot;
        std::int64_t wins = 0;   // First alone.
        std::int64_t draws = 0;  // First with others.
        double points = 0;       // One for each match, shared by those who came first.
        std::vector<Mean> stats;
    };

    std::int64_t matches_ = 0;
    std::int64_t ticks_ = 0;
    Seed first_seed_ = 0;
    std::map<std::string, std::int64_t> ends_;
    std::vector<SeatTotals> seats_;
};

}  // namespace tw
