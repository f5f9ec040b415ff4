// A match of Hypersonic between two turns, and the turn that leads to the next such state.
#pragma once

#include <limits>

#include "games/hypersonic/rules/field.hpp"

namespace tw {
class Archive;
}

namespace tw::hypersonic {

struct Player {
    static constexpr int kAlive = std::numeric_limits<int>::max();

    Spot spot = 0;
    int bombs = 0;  // In hand.
    int range = 0;
    int died_at = kAlive;

    int boxes = 0;
    int items = 0;
    int dropped = 0;
    int kills = 0;
    bool killed_itself = false;

    bool alive() const { return died_at == kAlive; }
};

struct Order {
    Spot to = 0;  // The player's own tile, or an open one beside it.
    bool bomb = false;
};

struct State {
    Field field;
    Tiles range_prizes;  // Where an item, loose or boxed, is a range. Any other is a bomb.
    Tiles flames;        // Of the last turn.
    BySeat<Player> players;
    int seats = 0;
    int turn = 0;           // How many have been played.
    int still_turns = 0;    // In a row, without a step or a new bomb.
    int ticking_turns = 0;  // Of the still turns, those that began with a bomb on the board.
    int boxless_turns = 0;  // Those that ended with no box left.

    Blast play(const BySeat<Order>& orders);

    bool can_drop(int seat) const {
        const Player& player = players[seat];
        return player.bombs > 0 && !field.ground.bombs.contains(player.spot);
    }

    // The player's bombs, in hand and on the board.
    int capacity(int seat) const;

    int survivors() const;

    // Calls visit(seat) for each other player who is alive.
    template <typename Visit>
    void for_each_rival(int seat, Visit visit) const {
        for (int other = 0; other < seats; ++other) {
            if (other != seat && players[other].alive()) {
                visit(other);
            }
        }
    }

    void archive(Archive& archive);
};

// The first step from `from` towards any place, on the board or off it: along a shortest path to
// the reachable tile that is nearest to it.
Spot step_towards(const Ground& ground, Spot from, std::int64_t x, std::int64_t y);

}  // namespace tw::hypersonic
