// Finds the tiles from which one player, the prey, can escape a hunter who may still drop bombs.
//
// The search branches only on the hunter's moves. The prey just runs, and is a set of tiles worked
// out backwards from the horizon, so one search answers for every tile at once. The hunter does
// nothing that it would not survive itself.
#pragma once

#include <vector>

#include "games/hypersonic/bots/forecast.hpp"
#include "games/hypersonic/rules/state.hpp"

namespace tw::hypersonic {

// Where the prey survives. The two sets differ because both players move at the same time.
struct Escapes {
    SpotSet certain = kFloor;   // Here it lives whatever the hunter does.
    SpotSet possible = kFloor;  // Here it lives if it guesses the hunter's moves.

    Escapes& operator&=(const Escapes& other) {
        certain &= other.certain;
        possible &= other.possible;
        return *this;
    }
};

// How many turns the search looks ahead, and how many bombs the hunter may drop in them.
struct TrapDepth {
    int turns = 0;
    int bombs = 0;
};

constexpr TrapDepth kMaxTrapDepth = {kFuse, 4};

struct Hunter {
    int seat = 0;
    Kit kit;
};

class TrapSearch {
public:
    // Starts a search, whose answers hold for a prey that begins on one of the tiles in `prey`.
    void prepare(const Field& field, Hunter hunter, SpotSet prey, TrapDepth depth);

    // Returns the tiles from which the bombs already on the board can be outlived.
    const SpotSet& survivable() const { return branches_.front().survival.survivable(0); }

    // Searches against a hunter who begins on `spot`, which must be one of survivable().
    Escapes escapes(Spot spot) { return solve(0, 0, spot); }

    // Each forecast costs a node. With none left the hunter drops no more bombs, so the traps that
    // are found are still real.
    void set_node_budget(int nodes) { nodes_left_ = nodes; }
    int nodes_left() const { return nodes_left_; }

private:
    // The field after so many of the hunter's bombs, and what is known of it.
    struct Branch {
        int begins = 0;  // The turn that its forecast calls 0.
        SurvivalMap survival;
        std::array<SpotSet, kMaxTrapDepth.turns> solved;
        std::array<BySpot<Escapes>, kMaxTrapDepth.turns> results;
    };

    void enter(int drops, const Field& field, int turn);
    Escapes solve(int drops, int turn, Spot spot);
    Escapes against_all(int drops, int turn, SpotSet steps);
    bool may_drop(int drops, int turn, Spot spot) const;

    std::vector<Branch> branches_;
    Hunter hunter_;
    TrapDepth depth_;
    std::array<SpotSet, kMaxTrapDepth.turns> near_prey_;
    int nodes_left_ = 0;
};

}  // namespace tw::hypersonic
