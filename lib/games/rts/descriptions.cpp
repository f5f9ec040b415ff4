#include "games/rts/descriptions.hpp"

namespace tw::rts {
namespace {

// In the order of Job.
constexpr std::array<std::string_view, 12> kJobPhrases = {
    "idle",       "stopped",   "moving",     "cutting wood", "building",   "repairing",
    "tunnelling", "attacking", "assaulting", "defending",    "patrolling", "raiding"};

ThingStatus status_of(const World& world, const Unit& unit) {
    const bool mines = unit.job == Job::Harvest && unit.resource == Resource::Virelium;
    ThingStatus status{std::string(mines ? "mining" : kJobPhrases[static_cast<int>(unit.job)])};
    const auto middle = [](Coord square) { return Point{square.x + 0.5, square.y + 0.5}; };
    const bool is_in_a_blow = unit.activity == Activity::Cooldown;
    if (unit.enemy != kNoId && world.find_unit(unit.enemy) != nullptr) {
        status.target = thing_id(unit.enemy, ThingRole::Unit);
        status.strikes = is_in_a_blow;
    } else if (unit.target_building != Unit::kNoBuilding) {
        status.target = thing_id(world.buildings[unit.target_building].id, ThingRole::Building);
        status.strikes = is_in_a_blow;
    } else if (unit.job == Job::Build) {
        status.target = middle(unit.site.origin);
    } else if (unit.job != Job::Idle && unit.job != Job::Hold) {
        status.target = middle(unit.target);
    }
    return status;
}

}  // namespace

ThingInfo unit_info(const World& world, const Unit& unit) {
    return {fmt::format("{} {}", name_of(kUnitKinds, unit.kind), unit.id), status_of(world, unit)};
}

ThingInfo building_info(const Building& building) {
    std::string text =
        fmt::format("{} health in {}", building.health, count_of(building.tile_count, "tile"));
    text += building.queued > 0 ? fmt::format(", training {}", building.queued) : "";
    text += building.wing_at != kNever ? ", upgrading" : "";
    return {fmt::format("{} {}", name_of(kBuildingKinds, building.kind), building.id), {text}};
}

std::string holdings_text(const Faction& faction) {
    if (faction.is_out()) {
        return "out";
    }
    return fmt::format("{} wood, {} Virelium, {}, {}", faction.bank[Resource::Wood],
                       faction.bank[Resource::Virelium],
                       count_of(faction.alive[UnitKind::Worker], "worker"),
                       count_of(faction.alive[UnitKind::Soldier], "soldier"));
}

}  // namespace tw::rts
