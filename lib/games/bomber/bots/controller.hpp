// Whatever plays a seat, and what it may see.
#pragma once

#include "games/bomber/campaign/stage.hpp"
#include "games/bomber/field/danger.hpp"

namespace tw::bomber {

// Bots do not ask the field where items are hidden.
struct View {
    const BombField& field;
    std::span<const Bomber> bombers;
    const DangerMap& danger;
    std::span<const Spot> goals;   // Of a race.
    const Stage* stage = nullptr;  // In a campaign.

    Spot spot_of(int seat) const { return bombers[seat].spot(); }

    template <typename Visit>
    void for_each_opponent(int seat, Visit visit) const {
        for (const Bomber& bomber : bombers) {
            if (bomber.alive() && bomber.team != bombers[seat].team) {
                visit(bomber);
            }
        }
    }

    // From `spot` to the nearest of `others`, with nothing in the way.
    int distance_to(std::span<const Spot> others, Spot spot) const {
        int nearest = kMaxArenaTiles;
        for (const Spot other : others) {
            nearest = std::min(nearest, field.grid().distance(spot, other));
        }
        return nearest;
    }

    // The neighbours of a tile that are open and not among `shunned`.
    int exits(Spot spot, const Bitboard& shunned) const {
        int count = 0;
        for (const Direction direction : kDirections) {
            const Spot next = field.grid().next(spot, direction);
            count += int{field.open().contains(next)} & int{!shunned.contains(next)};
        }
        return count;
    }

    // Of a bomb that this seat would place there.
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

    // Where the seat can walk without picking up a skull.
    void mark_walkable(Bitboard& board, int seat) const {
        field.mark_passable(board, bombers[seat].kit.passes());
        board.remove(field.skulls());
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

    // Asked whenever its last decision has run out.
    virtual Decision decide(const View& view) = 0;

    // Whether to ask it afresh when some bomber's speed or controls change.
    virtual bool minds_jolts() const { return false; }

    // All that it remembers between decisions.
    virtual void archive(Archive& archive, const BitGrid& grid) = 0;
};

}  // namespace tw::bomber
