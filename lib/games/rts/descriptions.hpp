// Says in words what units and buildings are doing, and what each seat has, for those who watch.
#pragma once

#include "games/rts/rules/world.hpp"
#include "sim/frame.hpp"

namespace tw::rts {

// Things of different roles may belong to one unit, building or tile.
enum class ThingRole : std::uint8_t {
    Unit,
    Load,
    Post,
    SecondPost,
    BuildSite,
    Wing,
    Wood,
    Virelium,
    Building,
    Count
};

inline std::int64_t thing_id(std::int64_t owner, ThingRole role) {
    return owner * static_cast<int>(ThingRole::Count) + static_cast<int>(role);
}

ThingInfo unit_info(const World& world, const Unit& unit);
ThingInfo building_info(const Building& building);
std::string holdings_text(const Faction& faction);

}  // namespace tw::rts
