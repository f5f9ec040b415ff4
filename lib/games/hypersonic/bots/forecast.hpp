// What will become of a field if nobody touches it, and where one can stand and live through that.
// Turns count from 0, the coming one.
#pragma once

#include "games/hypersonic/rules/field.hpp"

namespace tw::hypersonic {

class Forecast {
public:
    struct Moment {
        Ground ground;  // As the turn begins.
        Tiles flames;

        // Where those on `places` can be after this turn, if they live.
        Tiles steps_from(const Tiles& places) const { return ground.steps_from(places - flames); }
    };

    Forecast() = default;
    explicit Forecast(const Field& field) { foresee(field); }

    void foresee(const Field& field);

    // From kFuse on, nothing changes.
    const Moment& at(int turn) const { return moments_[std::min(turn, kFuse)]; }
    Field field_at(int turn) const;

    // The boxes that this seat will be credited with.
    const Tiles& razed_by(int seat) const { return razed_[seat]; }

    // The first turn from `turn` on in which the tile is hit, or `otherwise`.
    int next_hit(Spot spot, int turn, int otherwise) const;

    // Calls visit(bomb, turn in which it explodes) for every bomb.
    template <typename Visit>
    void for_each_explosion(Visit visit) const {
        for (int index = 0; index < field_.bomb_count; ++index) {
            visit(field_.bomb_slots[index], int{explosions_[index]});
        }
    }

    // Whether someone on one of these tiles as `turn` begins can outlive all the bombs.
    bool spares(Tiles places, int turn = 0) const;

private:
    Field field_;
    std::array<Moment, kFuse + 1> moments_;
    std::array<std::uint8_t, kMostBombs> explosions_{};
    BySeat<Tiles> razed_;
    Tiles ever_hit_;
};

// For each turn, the tiles from which all the bombs of a forecast can be outlived.
class Havens {
public:
    Havens() = default;
    explicit Havens(const Forecast& forecast);

    const Tiles& at(int turn) const { return tiles_[std::min(turn, kFuse)]; }

private:
    std::array<Tiles, kFuse + 1> tiles_;
};

// The tiles from which one lives through `moment` and can then be on one of `goals`.
inline Tiles steps_to(const Tiles& goals, const Forecast::Moment& moment) {
    return (goals | (goals & moment.ground.open()).neighbors()) - moment.flames;
}

// How many turns someone on one of `places` can stay alive; kFuse if for good. Unlike a forecast,
// this allows for the items taken on the way, which then no longer stop a blast.
int lifespan(const Field& field, const Tiles& places);

}  // namespace tw::hypersonic
