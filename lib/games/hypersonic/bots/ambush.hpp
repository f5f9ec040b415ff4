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
    const Tiles& havens() const { return worlds_.front().havens.at(0); }

    // Against a hunter who begins on `spot`, one of the havens.
    Refuge refuge(Spot spot) { return solve(0, 0, spot); }

    // How many fields were foreseen since the last call.
    int take_nodes() { return std::exchange(nodes_, 0); }

private:
    // The field after so many of the hunter's bombs, and what is known of it.
    struct World {
        int begins = 0;  // The turn that its forecast calls 0.
        Forecast forecast;
        Havens havens;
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
    int nodes_ = 0;
};

}  // namespace tw::hypersonic
