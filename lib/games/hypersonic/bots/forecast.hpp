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

        // The tiles from which one lives through this turn and can then be on one of `goals`.
        Tiles steps_to(const Tiles& goals) const {
            return (goals | (goals & ground.open()).neighbors()) & (kFloor - flames);
        }
    };

    Forecast() = default;
    explicit Forecast(const Field& field) { foresee(field); }

    // Quicker than making a new one.
    void foresee(const Field& field);

    // Also calls credit(owner, boxes) for each bomb, with the boxes that it will hit.
    template <typename Credit>
    void foresee(const Field& field, Credit credit);

    // As foresee(field), but mostly quicker. `field` is what a turn's play made of the field of
    // `earlier`, which may be this forecast.
    void follow(const Forecast& earlier, const Field& field);

    // From kFuse on, nothing changes.
    const Moment& at(int turn) const { return moments_[std::min(turn, kFuse)]; }
    Field field_at(int turn) const;

    // The first turn from `turn` on in which the tile is hit, or `otherwise`.
    int next_hit(Spot spot, int turn, int otherwise) const;

    // Calls visit(bomb, turn in which it explodes) for every bomb.
    template <typename Visit>
    void for_each_explosion(Visit visit) const {
        for (int index = 0; index < field_.bomb_count; ++index) {
            visit(field_.bomb_slots[index], int{explosions_[index]});
        }
    }

    // How many of the seat's bombs are on the board as `turn` begins.
    int bombs_of(int seat, int turn) const {
        int count = 0;
        for_each_explosion([&](const Bomb& bomb, int explosion) {
            count += int{bomb.owner == seat} & int{explosion >= turn};
        });
        return count;
    }

    // Whether someone on one of these tiles as `turn` begins can outlive all the bombs.
    bool spares(Tiles places, int turn = 0) const;

private:
    Field field_;
    std::array<Moment, kFuse + 1> moments_;
    std::array<std::uint8_t, kMostBombs> explosions_{};
    Tiles ever_hit_;
};

template <typename Credit>
void Forecast::foresee(const Field& field, Credit credit) {
    field_ = field;
    ever_hit_ = {};
    std::array<BombSet, kFuse + 1> due{};
    for (int index = 0; index < field.bomb_count; ++index) {
        due[field.bomb_slots[index].timer - 1] |= BombSet{1} << index;
    }
    BombSet live = field.all_bombs();
    Ground ground = field.ground;
    for (int turn = 0; turn <= kFuse; ++turn) {
        moments_[turn].ground = ground;
        moments_[turn].flames = {};
        if ((due[turn] & live) == 0) {
            continue;
        }
        const auto note = [&](int index, const Tiles& flames) {
            explosions_[index] = static_cast<std::uint8_t>(turn);
            credit(field.bomb_slots[index].owner, flames & ground.boxes);
        };
        const Blast blast = field.trace(ground, live, due[turn] & live, note);
        moments_[turn].flames = blast.flames;
        ever_hit_ |= blast.flames;
        ground = ground.after(blast.flames, field.prizes);
        live &= ~blast.spent;
    }
}

// A forecast, and for each of its turns the havens: the tiles from which all its bombs can be
// outlived.
class Foresight {
public:
    void foresee(const Field& field);
    void follow(const Foresight& earlier, const Field& field);

    const Forecast& forecast() const { return forecast_; }
    const Tiles& havens(int turn) const { return havens_[std::min(turn, kFuse)]; }

private:
    void find_havens();

    Forecast forecast_;
    std::array<Tiles, kFuse + 1> havens_;
};

// How many turns someone on one of `places` can stay alive; kFuse if for good. Unlike a forecast,
// this allows for the items taken on the way, which then no longer stop a blast.
int lifespan(const Field& field, const Tiles& places);

}  // namespace tw::hypersonic
