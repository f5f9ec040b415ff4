#include "games/bomber/rules/kit.hpp"

#include "games/bomber/rules/walker.hpp"

namespace tw::bomber {

void Kit::improve(Pickup item, const Growth& growth) {
    const auto raise = [item](Pickup raiser, int& value, int step, int best) {
        value = item == raiser ? std::max(value, std::min(value + step, best)) : value;
    };
    raise(Pickup::Bomb, bombs, 1, growth.most.bombs);
    raise(Pickup::Fire, reach, 1, growth.most.reach);
    raise(Pickup::FullFire, reach, kMaxReach, growth.most.reach);
    raise(Pickup::Speed, speed, growth.speed_step, growth.most.speed);
    raise(Pickup::Life, lives, 1, kMaxLives);
    for (const auto& [giver, ability] : kAbilities) {
        this->*ability |= item == giver;
    }
    // Nobody can both walk through a bomb and kick it.
    kick &= item != Pickup::Bombpass;
    bombpass &= item != Pickup::Kick;
}

void Kit::archive(Archive& archive) {
    archive.number("bombs", bombs, {0, kMaxBombs});
    archive.number("reach", reach, {1, kMaxReach});
    archive.number("speed", speed, {1, kTopSpeed});
    archive.number("lives", lives, {0, kMaxLives});
    for (const auto& [item, ability] : kAbilities) {
        archive.flag(item_name(item), this->*ability);
    }
}

}  // namespace tw::bomber
