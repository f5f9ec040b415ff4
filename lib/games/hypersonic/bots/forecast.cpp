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

// A change alters nothing until a flame touches it, and new bombs are due after all others.
bool Forecast::advance(const Field& field) {
    const SpotSet dropped = field.contents.bombs - at(1).contents.bombs;
    const SpotSet taken = at(1).contents.items - field.contents.items;
    ever_hit_ = flames_from(1);
    int older = 0;
    for_each_explosion([&](const Bomb& /*bomb*/, int explosion) {
        explosions_[older] = static_cast<std::uint8_t>(explosion - 1);
        older += explosion > 0 ? 1 : 0;
    });
    for (int turn = 0; turn <= kFuse; ++turn) {
        const auto& [contents, flames] = at(turn + 1);
        turns_[turn] = {{contents.boxes, contents.items - taken, contents.bombs | dropped}, flames};
    }
    field_ = field;
    if ((dropped | (taken & ever_hit_)).empty()) {
        return false;
    }
    for (int index = older; index < field.bomb_count; ++index) {
        explosions_[index] = kFuse - 1;
    }
    int first = ever_hit_.meets(dropped | taken) ? 0 : kFuse - 1;
    while (first < kFuse - 1 && !turns_[first].flames.meets(dropped | taken)) {
        ++first;
    }
    compute_from(first, [](int /*owner*/, SpotSet /*boxes*/) {});
    return true;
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

void SurvivalMap::advance(const Field& field) {
    if (forecast_.advance(field)) {
        find_survivable();
    } else {
        std::shift_left(survivable_.begin(), survivable_.end(), 1);
    }
}

// A bomb that no flame touches explodes after all others, and until then is only in the way.
DropForecast SurvivalMap::after_drop(Spot spot, int owner, int range) const {
    if (forecast_.ever_hits(spot)) {
        Field field = forecast_.field_at(1);
        field.drop_bomb(spot, owner, range);
        SurvivalMap next = *this;
        next.advance(field);
        return {next.survivable(0), next.forecast_.at(kFuse).contents};
    }
    const Contents& last = forecast_.at(kFuse).contents;
    const SpotSet flames = blast_of(spot, range, last.obstacles());
    SpotSet survivable = kFloor - flames;
    for (int turn = kFuse - 1; turn > 0; --turn) {
        Forecast::TurnForecast then = forecast_.at(turn);
        then.contents.bombs.add(spot);
        survivable = then.steps_to(survivable);
    }
    return {survivable, last.after(flames, forecast_.item_boxes())};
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
