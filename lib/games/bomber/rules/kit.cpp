#include "games/bomber/rules/kit.hpp"

#include "games/bomber/rules/walker.hpp"

namespace tw::bomber {

void Kit::improve(Pickup item, const UpgradeRules& upgrades) {
    const auto raise = [item](Pickup upgrade, int& value, int step, int best) {
        value = item == upgrade ? std::max(value, std::min(value + step, best)) : value;
    };
    raise(Pickup::Bomb, bombs, 1, upgrades.limit.bombs);
    raise(Pickup::Fire, reach, 1, upgrades.limit.reach);
    raise(Pickup::FullFire, reach, kMaxReach, upgrades.limit.reach);
    raise(Pickup::Speed, speed, upgrades.speed_step, upgrades.limit.speed);
    raise(Pickup::Life, lives, 1, kMaxLives);
    for (const auto& [power_up, ability] : kAbilities) {
        this->*ability |= item == power_up;
    }
    // Nobody can both walk through a bomb and kick it.
    kick &= item != Pickup::Bombpass;
    bombpass &= item != Pickup::Kick;
}

void Kit::archive(Archive& archive) {
    archive.number("bombs", bombs, {0, kMaxBombs});
    archive.number("reach", reach, {1, kMaxReach});
    archive.number("speed", speed, {1, kMaxSpeed});
    archive.number("lives", lives, {0, kMaxLives});
    for (const auto& [item, ability] : kAbilities) {
        archive.flag(item_name(item), this->*ability);
    }
}

}  // namespace tw::bomber
