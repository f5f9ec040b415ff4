#include "games/rts/observation.hpp"

#include <cstring>

#include "games/rts/actions.hpp"
#include "games/rts/rules/goals.hpp"

namespace tw::rts {
namespace {

constexpr std::array<std::string_view, 12> kJobNames = {"idle",    "stop",   "move",   "cut",
                                                        "build",   "repair", "tunnel", "attack",
                                                        "assault", "defend", "patrol", "raid"};

Json stock_json(const Stock& stock) {
    return Json::object({{"wood", stock[Resource::Wood]}, {"virelium", stock[Resource::Virelium]}});
}

// The raiders have no seat.
void set_owner(Json& json, int faction) {
    if (faction != kRaiders) {
        json.set("seat", faction + 1);
    }
}

Json unit_json(const Unit& unit, int viewer) {
    Json json = Json::object();
    json.set("id", unit.id).set("kind", name_of(kUnitKinds, unit.kind));
    json.set("at", square_json(unit.at)).set("health", unit.health);
    if (unit.load) {
        json.set("load", name_of(kResources, *unit.load));
    }
    if (unit.faction != viewer) {
        set_owner(json, unit.faction);
        return json;
    }
    const bool mines = unit.job == Job::Harvest && unit.resource == Resource::Virelium;
    json.set("job", mines ? "mine" : kJobNames[static_cast<int>(unit.job)]);
    json.set("goal", square_json(unit.goal));
    if (unit.siege != Unit::kNoBuilding ||
        (unit.foe != kNobody && unit.kind == UnitKind::Soldier)) {
        json.set("fighting", true);
    }
    return json;
}

Json own_building_json(const Building& building) {
    Json json = Json::object({{"id", building.id},
                              {"kind", name_of(kBuildingKinds, building.kind)},
                              {"at", square_json(building.anchor)},
                              {"tiles", building.standing},
                              {"health", building.health},
                              {"queued", building.queued}});
    if (building.kind == BuildingKind::Base) {
        json.set("upgrading", building.wing_at != kNever);
    }
    return json;
}

Json landmark_json(const Landmark& landmark) {
    Json json = Json::object({{"id", landmark.id},
                              {"kind", name_of(kBuildingKinds, landmark.kind)},
                              {"at", square_json(landmark.at)}});
    set_owner(json, landmark.faction);
    return json;
}

Json tile_json(const World& world, Square square, const Plot& plot) {
    Json json = Json::object();
    json.set("at", square_json(square)).set("terrain", name_of(kGrounds, plot.ground));
    for (const auto& [name, resource] : kResources) {
        if (plot.amount[resource] > 0) {
            json.set(name, plot.amount[resource]);
        }
    }
    if (plot.has_pile()) {
        json.set("pile", stock_json({{plot.pile.front(), plot.pile.back()}}));
    }
    if (const Building* building = world.building_on(plot)) {
        json.set("building", building->id).set("health", plot.health);
    }
    return json;
}

}  // namespace

Json briefing_json(const World& world, int seat) {
    const Rules& rules = world.rules;
    return Json::object(
        {{"width", world.extent().width()},
         {"height", world.extent().height()},
         {"start", square_json(world.factions[seat].start)},
         {"ruleset", name_of(kRuleSets, rules.rule_set)},
         {"costs", Json::object({{"worker", stock_json(rules.units[UnitKind::Worker].cost)},
                                 {"soldier", stock_json(rules.units[UnitKind::Soldier].cost)},
                                 {"base", stock_json(rules.buildings[BuildingKind::Base].cost)},
                                 {"armory", stock_json(rules.buildings[BuildingKind::Armory].cost)},
                                 {"wing", stock_json(rules.wing.cost)}})}});
}

Json refusal_json(const Order& order, Refusal reason) {
    return Json::object({{"order", order_json(order)}, {"reason", reason}});
}

void Reporter::note_refusal(const Order& order, Refusal reason) {
    refusals_.push(refusal_json(order, reason));
}

Json Reporter::changed_tiles(const World& world) {
    static_assert(std::has_unique_object_representations_v<Plot>);
    const Extent& extent = world.extent();
    const Sight& sight = world.sights[seat_];
    Json::Array tiles;
    for (int y = 0; y < extent.height(); ++y) {
        const Spot first = extent.spot({0, y});
        for (Spot spot = first; spot < first + extent.width(); ++spot) {
            const Plot& plot = sight.known(spot);
            if (std::memcmp(&plot, &told_[spot], sizeof(Plot)) != 0) {
                told_[spot] = plot;
                tiles.push_back(tile_json(world, extent.square(spot), plot));
            }
        }
    }
    return tiles;
}

Json Reporter::observe(const World& world) {
    const View view(world, seat_);
    Json::Array units;
    Json::Array enemies;
    for (const Unit& unit : world.units) {
        if (unit.faction == seat_ || view.sight().sees(unit.at)) {
            (unit.faction == seat_ ? units : enemies).push_back(unit_json(unit, seat_));
        }
    }
    Json::Array buildings;
    view.for_each_own_building(
        [&](const Building& own) { buildings.push_back(own_building_json(own)); });
    Json json = Json::object();
    json.set("bank", stock_json(view.own().bank));
    json.set("caps", Json::object({{"worker", view.housing(UnitKind::Worker)},
                                   {"soldier", view.housing(UnitKind::Soldier)}}));
    json.set("units", std::move(units)).set("buildings", std::move(buildings));
    json.set("enemies", std::move(enemies));
    json.set("enemy_buildings", Json::array_of(view.landmarks(view.own().start), landmark_json));
    json.set("tiles", changed_tiles(world)).set("refused", std::exchange(refusals_, Json::array()));
    if (view.own().goals_reached < std::ssize(world.rules.goals)) {
        json.set("goal", goal_json(world.rules.goals[view.own().goals_reached]));
    }
    return json;
}

}  // namespace tw::rts
