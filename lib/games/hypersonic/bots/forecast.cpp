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
    field_ = field;
    razed_ = {};
    ever_hit_ = {};
    std::array<BombSet, kFuse + 1> due{};
    for (int index = 0; index < field.bomb_count; ++index) {
        due[field.bomb_slots[index].timer - 1] |= BombSet{1} << index;
    }
    BombSet live = field.all_bombs();
    Ground ground = field.ground;
    for (int turn = 0; turn <= kFuse; ++turn) {
        moments_[turn] = {ground, {}};
        if ((due[turn] & live) == 0) {
            continue;
        }
        const Blast blast = field.trace(ground, live, due[turn] & live);
        for_each_bomb(blast.spent, [&](int index) {
            const int owner = field.bomb_slots[index].owner;
            explosions_[index] = static_cast<std::uint8_t>(turn);
            razed_[owner] |= blast.by_owner[owner] & ground.boxes;
        });
        moments_[turn].flames = blast.flames;
        ever_hit_ |= blast.flames;
        ground = ground.after(blast.flames, field.prizes);
        live &= ~blast.spent;
    }
}

Field Forecast::field_at(int turn) const {
    Field field{at(turn).ground, field_.prizes};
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

Havens::Havens(const Forecast& forecast) {
    tiles_[kFuse] = kFloor;
    for (int turn = kFuse - 1; turn >= 0; --turn) {
        tiles_[turn] = steps_to(tiles_[turn + 1], forecast.at(turn)) & kFloor;
    }
}

int lifespan(const Field& field, const Tiles& places) {
    return lifespan_from(0, field, places);
}

}  // namespace tw::hypersonic
