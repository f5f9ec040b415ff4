// A match of Hypersonic between two turns, and the turn that leads to the next such state.
#pragma once

#include <limits>

#include "games/hypersonic/rules/field.hpp"

namespace tw {
class Archive;
}

namespace tw::hypersonic {

struct PlayerState {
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

// What items improve: how many bombs a player owns, in hand and on the board, and their range.
struct Kit {
    int capacity = 0;
    int range = 0;
};

// What one player does in one turn.
struct Order {
    Spot to = 0;  // The player's own tile, or an open one beside it.
    bool bomb = false;
};

struct State {
    Field field;
    SpotSet range_items;  // The items, loose or boxed, that give range. Others give a bomb.
    SpotSet flames;       // Of the last turn.
    BySeat<PlayerState> players;
    int seats = 0;
    int turn = 0;           // How many have been played.
    int still_turns = 0;    // In a row, without a step or a new bomb.
    int ticking_turns = 0;  // Of the still turns, those that began with a bomb on the board.
    int boxless_turns = 0;  // Those that ended with no box left.

    // Plays one turn, and returns its explosions. The orders of dead players are ignored.
    Blast play(const BySeat<Order>& orders);

    bool can_drop(int seat) const {
        const PlayerState& player = players[seat];
        return (int{player.bombs > 0} & int{!field.contents.bombs.contains(player.spot)}) != 0;
    }

    // The tiles on which the player can end the coming turn, its own among them.
    SpotSet steps_of(int seat) const { return field.contents.steps_from(players[seat].spot); }

    Kit kit_of(int seat) const;

    int survivors() const {
        int count = 0;
        for (int seat = 0; seat < kMaxSeats; ++seat) {
            count += int{seat < seats} & int{players[seat].alive()};
        }
        return count;
    }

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

// Returns the first step from `from` towards any place, on the board or off it, along a shortest
// path to the reachable tile that is nearest to that place.
Spot step_towards(const Contents& contents, Spot from, std::int64_t x, std::int64_t y);

}  // namespace tw::hypersonic
