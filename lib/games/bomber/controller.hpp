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
            nearest = std::min(nearest, field.grid().distance(spot, opponent.position.spot));
        });
        return nearest;
    }

    // Whether a bomb at this seat's feet would reach where one stands now.
    bool would_hit_opponent(int seat) const {
        const Cross cross = field.blast_from(bombers[seat].position.spot, bombers[seat].kit.reach);
        bool hits = false;
        for_each_opponent(seat, [&](const Bomber& opponent) {
            hits |= cross.covers(field.grid(), opponent.position.spot);
        });
        return hits;
    }
};

class Controller {
public:
    virtual ~Controller() = default;

    // Asked once a tick while its bomber lives.
    virtual Intent act(const View& view) = 0;
};

class IdleBot final : public Controller {
public:
    Intent act(const View& /*view*/) override { return {}; }
};

// Holds a random direction for a while, and now and then drops a bomb without looking.
class RandomBot final : public Controller {
public:
    explicit RandomBot(Random random) : random_(random) {}

    Intent act(const View& /*view*/) override {
        if (--ticks_left_ > 0) {
            return {held_};
        }
        ticks_left_ = random_.between(kShortestHold, kLongestHold);
        held_ = static_cast<Direction>(random_.below(kDirections.size() + 1));
        return {held_, random_.chance(kBombChance)};
    }

private:
    static constexpr int kShortestHold = 6;
    static constexpr int kLongestHold = 30;
    static constexpr int kBombChance = 100;  // In thousandths.

    Random random_;
    Direction held_ = Direction::None;
    int ticks_left_ = 0;
};

}  // namespace tw::bomber
