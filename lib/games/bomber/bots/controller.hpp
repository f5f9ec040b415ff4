// The interface of everything that plays a seat, and the view of the round that it is given.
#pragma once

#include <memory>

#include "games/bomber/campaign/stage.hpp"
#include "games/bomber/field/danger.hpp"

namespace tw::bomber {

// A round as a bot sees it. Bots must not ask the field where items are hidden.
struct View {
    const BombField& field;
    std::span<const Bomber> bombers;
    const DangerMap& danger;
    std::span<const Spot> goals;   // Of a race.
    const Stage* stage = nullptr;  // In a campaign.

    Spot spot_of(int seat) const { return bombers[seat].spot(); }

    // Calls visit(other seat) for each living bomber of another team.
    template <typename Visit>
    void for_each_opponent(int seat, Visit visit) const {
        for (int other = 0; other < std::ssize(bombers); ++other) {
            if (bombers[other].alive() && bombers[other].team != bombers[seat].team) {
                visit(other);
            }
        }
    }

    // Returns the steps from `spot` to the nearest of `others`, ignoring obstacles.
    int distance_to(std::span<const Spot> others, Spot spot) const {
        int nearest = kMaxArenaTiles;
        for (const Spot other : others) {
            nearest = std::min(nearest, field.grid().distance(spot, other));
        }
        return nearest;
    }

    // Counts the neighbours of a tile that are open and not in `avoided`.
    int exits(Spot spot, const Bitboard& avoided) const {
        int count = 0;
        for (const Direction direction : kDirections) {
            count += int{(field.open() - avoided).contains(field.grid().next(spot, direction))};
        }
        return count;
    }

    // Returns the blast of a bomb that this seat would place there.
    Cross blast_from(int seat, Spot spot) const {
        const Charge charge = bombers[seat].charge();
        return field.blast_from(spot, charge.reach, charge.pierces);
    }

    bool covers_any(const Cross& cross, std::span<const Spot> spots) const {
        return std::ranges::any_of(spots,
                                   [&](Spot spot) { return cross.covers(field.grid(), spot); });
    }

    bool can_bomb(int seat) const {
        return field.has_room_for_bomb(spot_of(seat)) &&
               field.bombs_of(seat) < bombers[seat].bomb_limit();
    }

    // Sets `board` to the tiles where the seat can walk without picking up a skull.
    void mark_walkable(Bitboard& board, int seat) const {
        field.mark_passable(board, bombers[seat].kit.passes());
        board -= field.skulls();
    }
};

// A direction to hold for some ticks, with or without a bomb or the action in the first of them.
struct Decision {
    Intent intent;
    Tick ticks = 1;
};

class Controller {
public:
    virtual ~Controller() = default;

    // A copy that plays on in `round`, which is a copy of this one's round.
    virtual std::unique_ptr<Controller> clone(const Round& round) const = 0;

    // This is called whenever the last decision has run out.
    virtual Decision decide(const View& view) = 0;

    // Whether it must also be asked at once when some bomber's speed or controls change.
    virtual bool reacts_to_controls() const { return false; }

    // Saves or loads all that it remembers between decisions.
    virtual void archive(Archive& archive, const BitGrid& grid) = 0;
};

}  // namespace tw::bomber
