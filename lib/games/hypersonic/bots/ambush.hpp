// From which tiles can a quarry escape a hunter who may still drop bombs?
//
// Only the hunter's moves are branched on. The quarry, who just runs, is a set of tiles worked out
// backwards from the horizon, so one search answers for every tile at once. The hunter does nothing
// that it would not live through itself.
#pragma once

#include <vector>

#include "games/hypersonic/bots/forecast.hpp"
#include "games/hypersonic/bots/prices.hpp"

namespace tw::hypersonic {

// The two differ because both players move at the same time.
struct Refuge {
    Tiles certain = kFloor;   // Here the quarry lives, whatever the hunter does.
    Tiles possible = kFloor;  // Here it lives if it guesses the hunter's moves.

    Refuge& operator&=(const Refuge& other) {
        certain &= other.certain;
        possible &= other.possible;
        return *this;
    }
};

// How far the hunter's plots go.
struct Scope {
    int turns = 0;
    int bombs = 0;
};

constexpr Scope kWidestScope = {kFuse, 4};

struct Hunter {
    int seat = 0;
    Kit kit;
};

class Ambush {
public:
    // The answers hold for a quarry that begins on one of `quarry`.
    void prepare(const Field& field, Hunter hunter, const Tiles& quarry, Scope scope);

    // Where anyone can outlive the bombs that are there already.
    const Tiles& havens() const { return worlds_.front().foresight.havens(0); }

    // Against a hunter who begins on `spot`, one of the havens.
    Refuge refuge(Spot spot) { return solve(0, 0, spot); }

    // Each field that is foreseen takes a node. With none left the hunter drops no more bombs, so
    // the traps that are found are still real.
    void allow(int nodes) { nodes_left_ = nodes; }
    int nodes_left() const { return nodes_left_; }

private:
    // The field after so many of the hunter's bombs, and what is known of it.
    struct World {
        int begins = 0;  // The turn that its forecast calls 0.
        Foresight foresight;
        std::array<Tiles, kWidestScope.turns> solved;
        std::array<BySpot<Refuge>, kWidestScope.turns> refuges;
    };

    void enter(int drops, const Field& field, int turn);
    Refuge solve(int drops, int turn, Spot spot);
    Refuge against_all(int drops, int turn, const Tiles& steps);
    bool may_drop(int drops, int turn, Spot spot) const;

    std::vector<World> worlds_;
    Hunter hunter_;
    Scope scope_;
    std::array<Tiles, kWidestScope.turns> near_quarry_;
    int nodes_left_ = 0;
};

}  // namespace tw::hypersonic
