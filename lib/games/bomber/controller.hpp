// Whatever plays a seat, and the two bots that need no thought.
#pragma once

#include "core/random.hpp"
#include "games/bomber/battle.hpp"
#include "games/bomber/danger.hpp"

namespace tw::bomber {

// What a player may see. The field does not tell where items are hidden.
struct View {
    const BombField& field;
    std::span<const Bomber> bombers;
    const DangerMap& danger;

    Spot spot_of(int seat) const { return bombers[seat].position.spot(); }

    template <typename Visit>
    void for_each_opponent(int seat, Visit visit) const {
        for (const Bomber& bomber : bombers) {
            if (bomber.alive() && &bomber != &bombers[seat]) {
                visit(bomber);
            }
        }
    }

    // From `spot` to the nearest one, with nothing in the way.
    int distance_to_opponent(int seat, Spot spot) const {
        int nearest = kMaxArenaTiles;
        for_each_opponent(seat, [&](const Bomber& opponent) {
            nearest = std::min(nearest, field.grid().distance(spot, opponent.position.spot()));
        });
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

    // Whether a bomb at this seat's feet would reach where one stands now.
    bool would_hit_opponent(int seat) const {
        const Cross cross = field.blast_from(spot_of(seat), bombers[seat].kit.reach);
        bool hits = false;
        for_each_opponent(seat, [&](const Bomber& opponent) {
            hits |= cross.covers(field.grid(), opponent.position.spot());
        });
        return hits;
    }
};

// A direction to hold for some ticks, with or without a bomb in the first of them.
struct Decision {
    Intent intent;
    Tick ticks = 1;
};

class Controller {
public:
    virtual ~Controller() = default;

    // Asked whenever its last decision has run out.
    virtual Decision decide(const View& view) = 0;
};

class IdleBot final : public Controller {
public:
    Decision decide(const View& view) override { return {{}, kNever - view.field.now()}; }
};

// Holds a random direction for a while, and now and then drops a bomb without looking.
class RandomBot final : public Controller {
public:
    explicit RandomBot(Random random) : random_(random) {}

    Decision decide(const View& /*view*/) override {
        const auto way = static_cast<Direction>(random_.below(kDirections.size() + 1));
        return {{way, random_.chance(kBombChance)}, random_.between(kShortestHold, kLongestHold)};
    }

private:
    static constexpr int kShortestHold = 6;
    static constexpr int kLongestHold = 30;
    static constexpr int kBombChance = 100;  // In thousandths.

    Random random_;
};

}  // namespace tw::bomber
