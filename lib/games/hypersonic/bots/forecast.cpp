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

void Forecast::skip_turn() {
    const int count = std::exchange(field_.bomb_count, 0);
    for (int index = 0; index < count; ++index) {
        Bomb bomb = field_.bomb_slots[index];
        const int explosion = explosions_[index];
        --bomb.timer;
        field_.bomb_slots[field_.bomb_count] = bomb;
        explosions_[field_.bomb_count] = static_cast<std::uint8_t>(explosion - 1);
        field_.bomb_count += explosion > 0 ? 1 : 0;
    }
    std::copy(moments_.begin() + 1, moments_.end(), moments_.begin());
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
    havens_[kFuse] = kFloor;
    for (int turn = kFuse - 1; turn >= 0; --turn) {
        havens_[turn] = forecast_.at(turn).steps_to(havens_[turn + 1]);
    }
}

void Foresight::skip_turn() {
    forecast_.skip_turn();
    std::copy(havens_.begin() + 1, havens_.end(), havens_.begin());
}

int lifespan(const Field& field, const Tiles& places) {
    return lifespan_from(0, field, places);
}

}  // namespace tw::hypersonic
