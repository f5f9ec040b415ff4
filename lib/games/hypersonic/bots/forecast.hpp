// What will become of a field if nobody touches it, and where one can stand and live through that.
// Turns count from 0, the coming one.
#pragma once

#include "games/hypersonic/rules/field.hpp"

namespace tw::hypersonic {

class Forecast {
public:
    struct TurnForecast {
        Contents contents;  // As the turn begins.
        SpotSet flames;

        // Returns where players on `spots` can be after this turn, if they live.
        SpotSet steps_from(SpotSet spots) const { return contents.steps_from(spots - flames); }

        // The tiles from which one lives through this turn and can then be on one of `goals`.
        SpotSet steps_to(SpotSet goals) const {
            return (goals | (goals & contents.open()).neighbors()) & (kFloor - flames);
        }
    };

    Forecast() = default;
    explicit Forecast(const Field& field) { compute(field); }

    // Makes this the forecast of `field`, which is quicker than constructing a new one.
    void compute(const Field& field);

    // Also calls credit(owner, boxes) for each bomb, with the boxes that it will hit.
    template <typename Credit>
    void compute(const Field& field, Credit credit) {
        field_ = field;
        turns_[0].contents = field.contents;
        compute_from(0, credit);
    }

    // Does the same as compute(field), but is mostly quicker. `field` must be one turn after that
    // of this forecast. Returns false if all bombs will do just what was foreseen.
    bool advance(const Field& field);

    // From kFuse on, nothing changes.
    const TurnForecast& at(int turn) const { return turns_[std::min(turn, kFuse)]; }
    Field field_at(int turn) const;

    bool ever_hits(Spot spot) const { return ever_hit_.contains(spot); }
    SpotSet item_boxes() const { return field_.item_boxes; }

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
    bool can_survive(SpotSet spots, int turn = 0) const;

private:
    // The turns before `first` must be right already, and so must the contents as it begins.
    template <typename Credit>
    void compute_from(int first, Credit credit);

    SpotSet flames_from(int first) const {
        SpotSet flames;
        for (int turn = first; turn < kFuse; ++turn) {
            flames |= turns_[turn].flames;
        }
        return flames;
    }

    Field field_;
    std::array<TurnForecast, kFuse + 1> turns_;
    std::array<std::uint8_t, kMaxBombs> explosions_{};
    SpotSet ever_hit_;
};

template <typename Credit>
void Forecast::compute_from(int first, Credit credit) {
    std::array<BombSet, kFuse + 1> due{};
    BombSet live = 0;
    for (int index = 0; index < field_.bomb_count; ++index) {
        due[field_.bomb_slots[index].timer - 1] |= BombSet{1} << index;
        live |= BombSet{explosions_[index] >= first} << index;
    }
    Contents contents = turns_[first].contents;
    for (int turn = first; turn <= kFuse; ++turn) {
        turns_[turn] = {contents, {}};
        if ((due[turn] & live) == 0) {
            continue;
        }
        const auto note = [&](int index, SpotSet flames) {
            explosions_[index] = static_cast<std::uint8_t>(turn);
            credit(field_.bomb_slots[index].owner, flames & contents.boxes);
        };
        const Blast blast = field_.trace(contents, live, due[turn] & live, note);
        turns_[turn].flames = blast.flames;
        contents = contents.after(blast.flames, field_.item_boxes);
        live &= ~blast.spent;
    }
    ever_hit_ = flames_from(0);
}

// What follows if one more bomb is dropped in the coming turn.
struct DropForecast {
    SpotSet survivable;  // The tiles from which, after that turn, all bombs can be outlived.
    Contents settled;    // What is left when all bombs have exploded.
};

// A forecast, and for each of its turns the tiles from which all its bombs can be outlived.
class SurvivalMap {
public:
    void compute(const Field& field);
    void advance(const Field& field);

    // The tile must have no bomb, box or item.
    DropForecast after_drop(Spot spot, int owner, int range) const;

    const Forecast& forecast() const { return forecast_; }
    const SpotSet& survivable(int turn) const { return survivable_[std::min(turn, kFuse)]; }

private:
    void find_survivable();

    Forecast forecast_;
    std::array<SpotSet, kFuse + 1> survivable_;
};

// Returns how many turns a player on one of `spots` can stay alive, or kFuse if for good. Unlike a
// forecast, this allows for the items taken on the way, which then no longer stop a blast.
int survival_turns(const Field& field, SpotSet spots);

}  // namespace tw::hypersonic
