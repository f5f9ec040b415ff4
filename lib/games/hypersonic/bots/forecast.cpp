#include "games/hypersonic/bots/forecast.hpp"

namespace tw::hypersonic {
namespace {

int survival_turns_from(int turn, Field field, SpotSet spots) {
    if (field.bomb_count == 0) {
        return kFuse;
    }
    const Blast blast = field.coming_blast();
    spots = field.contents.steps_from(spots - blast.flames);
    if (spots.empty()) {
        return turn;
    }
    field.burn(blast);
    const SpotSet bare = spots - field.contents.items;
    int longest = bare.empty() ? turn : survival_turns_from(turn + 1, field, bare);
    (spots - bare).for_each([&](Spot item) {
        if (longest < kFuse) {
            Field without = field;
            without.contents.items.remove(item);
            longest = std::max(longest, survival_turns_from(turn + 1, without, SpotSet::of(item)));
        }
    });
    return longest;
}

}  // namespace

void Forecast::compute(const Field& field) {
    compute(field, [](int /*owner*/, SpotSet /*boxes*/) {});
}

// A change that no forecast flame touches cannot alter one, and new bombs explode after them all.
void Forecast::advance(const Forecast& earlier, const Field& field) {
    const SpotSet dropped = field.contents.bombs - earlier.at(1).contents.bombs;
    const SpotSet taken = earlier.at(1).contents.items - field.contents.items;
    SpotSet hit;
    for (int turn = 1; turn < kFuse; ++turn) {
        hit |= earlier.at(turn).flames;
    }
    if (hit.meets(dropped | taken)) {
        compute(field);
        return;
    }
    int older = 0;
    earlier.for_each_explosion([&](const Bomb& /*bomb*/, int explosion) {
        explosions_[older] = static_cast<std::uint8_t>(explosion - 1);
        older += explosion > 0 ? 1 : 0;
    });
    for (int turn = 0; turn < kFuse; ++turn) {
        const auto& [contents, flames] = earlier.at(turn + 1);
        turns_[turn] = {{contents.boxes, contents.items - taken, contents.bombs | dropped}, flames};
    }
    field_ = field;
    TurnForecast& last = turns_[kFuse - 1];
    for (int index = older; index < field.bomb_count; ++index) {
        const Bomb& bomb = field.bomb_slots[index];
        last.flames |= blast_of(bomb.spot, bomb.range, last.contents.obstacles());
        explosions_[index] = kFuse - 1;
    }
    turns_[kFuse] = {last.contents.after(last.flames, field.item_boxes), {}};
    ever_hit_ = hit | last.flames;
}

Field Forecast::field_at(int turn) const {
    Field field = field_;
    field.contents = at(turn).contents;
    field.bomb_count = 0;
    for_each_explosion([&](Bomb bomb, int explosion) {
        bomb.timer = static_cast<std::uint8_t>(bomb.timer - turn);
        field.bomb_slots[field.bomb_count] = bomb;
        field.bomb_count += explosion >= turn ? 1 : 0;
    });
    return field;
}

int Forecast::next_hit(Spot spot, int turn, int otherwise) const {
    for (; turn < kFuse && ever_hit_.contains(spot); ++turn) {
        if (turns_[turn].flames.contains(spot)) {
            return turn;
        }
    }
    return otherwise;
}

bool Forecast::can_survive(SpotSet spots, int turn) const {
    for (; turn < kFuse && !spots.empty() && (spots - ever_hit_).empty(); ++turn) {
        spots = turns_[turn].steps_from(spots);
    }
    return !spots.empty();
}

void SurvivalMap::compute(const Field& field) {
    forecast_.compute(field);
    find_survivable();
}

void SurvivalMap::advance(const SurvivalMap& earlier, const Field& field) {
    const bool as_forecast = field.contents == earlier.forecast_.at(1).contents;
    forecast_.advance(earlier.forecast_, field);
    if (!as_forecast) {
        find_survivable();
        return;
    }
    for (int turn = 0; turn <= kFuse; ++turn) {
        survivable_[turn] = earlier.survivable(turn + 1);
    }
}

void SurvivalMap::find_survivable() {
    survivable_[kFuse] = kFloor;
    survivable_[kFuse - 1] = kFloor - forecast_.at(kFuse - 1).flames;
    for (int turn = kFuse - 2; turn >= 0; --turn) {
        survivable_[turn] = forecast_.at(turn).steps_to(survivable_[turn + 1]);
    }
}

int survival_turns(const Field& field, SpotSet spots) {
    return survival_turns_from(0, field, spots);
}

}  // namespace tw::hypersonic
