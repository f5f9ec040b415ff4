#include "games/hypersonic/bots/forecast.hpp"

namespace tw::hypersonic {
namespace {

int lifespan_from(int turn, Field field, Tiles places) {
    if (field.bomb_count == 0) {
        return kFuse;
    }
    const Blast blast = field.coming_blast();
    places = field.ground.steps_from(places - blast.flames);
    if (places.empty()) {
        return turn;
    }
    field.burn(blast);
    const Tiles bare = places - field.ground.items;
    int longest = bare.empty() ? turn : lifespan_from(turn + 1, field, bare);
    (places - bare).for_each([&](Spot item) {
        if (longest < kFuse) {
            Field without = field;
            without.ground.items.remove(item);
            longest = std::max(longest, lifespan_from(turn + 1, without, Tiles::of(item)));
        }
    });
    return longest;
}

}  // namespace

void Forecast::foresee(const Field& field) {
    foresee(field, [](int /*owner*/, const Tiles& /*boxes*/) {});
}

// What no foreseen flame touches cannot change one, and fresh bombs explode after all of them.
void Forecast::follow(const Forecast& earlier, const Field& field) {
    const Tiles dropped = field.ground.bombs - earlier.at(1).ground.bombs;
    const Tiles taken = earlier.at(1).ground.items - field.ground.items;
    Tiles hit;
    for (int turn = 1; turn < kFuse; ++turn) {
        hit |= earlier.at(turn).flames;
    }
    if (hit.meets(dropped | taken)) {
        foresee(field);
        return;
    }
    int older = 0;
    earlier.for_each_explosion([&](const Bomb& /*bomb*/, int explosion) {
        explosions_[older] = static_cast<std::uint8_t>(explosion - 1);
        older += explosion > 0 ? 1 : 0;
    });
    for (int turn = 0; turn < kFuse; ++turn) {
        const auto& [ground, flames] = earlier.at(turn + 1);
        moments_[turn] = {{ground.boxes, ground.items - taken, ground.bombs | dropped}, flames};
    }
    field_ = field;
    Moment& last = moments_[kFuse - 1];
    for (int index = older; index < field.bomb_count; ++index) {
        const Bomb& bomb = field.bomb_slots[index];
        last.flames |= blast_of(bomb.spot, bomb.range, last.ground.obstacles());
        explosions_[index] = kFuse - 1;
    }
    moments_[kFuse] = {last.ground.after(last.flames, field.prizes), {}};
    ever_hit_ = hit | last.flames;
}

Field Forecast::field_at(int turn) const {
    Field field = field_;
    field.ground = at(turn).ground;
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
        if (moments_[turn].flames.contains(spot)) {
            return turn;
        }
    }
    return otherwise;
}

bool Forecast::spares(Tiles places, int turn) const {
    for (; turn < kFuse && !places.empty() && (places - ever_hit_).empty(); ++turn) {
        places = moments_[turn].steps_from(places);
    }
    return !places.empty();
}

void Foresight::foresee(const Field& field) {
    forecast_.foresee(field);
    find_havens();
}

void Foresight::follow(const Foresight& earlier, const Field& field) {
    const bool as_foreseen = field.ground == earlier.forecast_.at(1).ground;
    forecast_.follow(earlier.forecast_, field);
    if (!as_foreseen) {
        find_havens();
        return;
    }
    for (int turn = 0; turn <= kFuse; ++turn) {
        havens_[turn] = earlier.havens(turn + 1);
    }
}

void Foresight::find_havens() {
    havens_[kFuse] = kFloor;
    havens_[kFuse - 1] = kFloor - forecast_.at(kFuse - 1).flames;
    for (int turn = kFuse - 2; turn >= 0; --turn) {
        havens_[turn] = forecast_.at(turn).steps_to(havens_[turn + 1]);
    }
}

int lifespan(const Field& field, const Tiles& places) {
    return lifespan_from(0, field, places);
}

}  // namespace tw::hypersonic
