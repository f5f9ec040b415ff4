// Plans one player's bombs and pickups by beam search, as if the others dropped no more bombs.
//
// A line of play does not say where the player is, but on which set of tiles it could be. All the
// ways of walking and waiting between two deeds are thus one line, the beam's width is spent on
// different deeds alone, and a line that cannot be survived shows as an empty set.
#pragma once

#include <vector>

#include "games/hypersonic/bots/prices.hpp"

namespace tw::hypersonic {

// What a player does in one turn besides walking. Spot 0 is off the board, and stands for none.
struct Deed {
    std::uint8_t drop = 0;
    std::uint8_t take = 0;
};

struct Plan {
    Order first;
    std::array<Deed, kLongestPlan> deeds;

    // Enters what the plan adds to the bombs that are already there, where that is sooner.
    void claim(const State& state, int seat, Claims& claims) const;
};

struct Effort {
    int turns = 0;  // Up to kLongestPlan.
    int nodes = 0;
};

class Planner {
public:
    // The worth of an opening counts towards that of its lines.
    Plan plan(const State& state, int seat, const Openings& openings, const Claims& rivals,
              Effort effort);

private:
    struct Line {
        Forecast forecast;
        int age = 0;   // The turn of the forecast that is next.
        Tiles places;  // None has an item.
        Tiles tried;   // Where a bomb was weighed since the last blast; later is no better.
        Tiles won;     // The boxes that the forecast credits to the player.
        Kit kit;
        Worth worth = 0;                           // With all that the forecast brings.
        std::array<Worth, kFuse + 1> still_due{};  // What it brings from each of its turns on.
        Plan plan;
    };

    // A line and one more turn, before the work of foreseeing it.
    struct Sprout {
        Worth promise = 0;
        std::uint16_t line = 0;
        Deed deed;

        // No two have the same, so every standard library puts them in the same order.
        std::int64_t priority() const {
            const std::uint32_t name = std::uint32_t{line} << 16U | deed.drop << 8U | deed.take;
            return (std::int64_t{promise} << 32U) - name;
        }
    };

    // The tiles that better lines of this turn have reached with the same field and kit.
    struct Cover {
        std::uint64_t key = 0;
        Tiles places;
    };

    void open(const State& state, const Openings& openings);
    void grow(int nodes);
    void admit(const Sprout& sprout);
    Tiles uncovered(const Field& field, Kit kit, const Tiles& places);
    void foresee(const Field& field, Line& line) const;
    void keep_line();
    void sprout(const Line& line, Sprout sprout, const Tiles& steps);
    Worth drop_promise(const Line& line, Spot spot) const;
    Worth rent_owed(const Line& line, int age) const;
    int bombs_in_hand(const Line& line) const;

    Prices prices_;
    int seat_ = 0;
    int turn_ = 0;  // The one that the lines being added are about to play.
    int work_ = 0;

    std::vector<Line> parents_;
    std::vector<Line> lines_;
    int line_count_ = 0;
    std::vector<Sprout> ripe_;  // Of the parents.
    std::vector<Sprout> sprouts_;
    std::vector<Cover> covers_;
};

}  // namespace tw::hypersonic
