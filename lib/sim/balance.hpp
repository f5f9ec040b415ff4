// What matches have found out about a map, written into it, and conditions on that.
#pragma once

#include "sim/game.hpp"
#include "sim/summary.hpp"

namespace tw {

// Adds measures.balance, and a layer of numbers for each kind of heat. `rules` are those that
// differ from the defaults.
void annotate(Project& map, const GameFacts& game, const Json& rules, const Summary& summary,
              const HeatMap& heat);

// A test that a map must pass to be kept, such as "seat_bias<0.15".
class Condition {
public:
    // Fails unless the text is a known measure, one of < <= > >=, and a number.
    Condition(std::string_view text, int seats);

    bool holds_for(const Summary& summary, const Pace& pace) const;

private:
    std::string measure_;
    bool is_upper_limit_;
    bool allows_equal_;
    double limit_;
};

}  // namespace tw
