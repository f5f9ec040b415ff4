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

// Returns how many more ticks must be played for something that is due at `time` to have happened.
Time ticks_until(const World& world, Time time) {
    return std::max<Time>(time - world.now, 0) / kTick + 1;
}

Json site_json(const World& world, const Unit& builder) {
    Json json = Json::object({{"kind", name_of(kBuildingKinds, builder.site.kind)},
                              {"at", square_json(builder.site.origin)}});
    if (builder.activity == Activity::Work) {
        json.set("ticks_left", ticks_until(world, builder.ready_at));
    }
    return json;
}

// A worker keeps its `enemy` after it has stopped fighting back.
bool is_fighting(const World& world, const Unit& unit) {
    return unit.kind == UnitKind::Worker
               ? unit.retaliates_until > world.now
               : unit.enemy != kNoId || unit.target_building != Unit::kNoBuilding;
}

Json unit_json(const World& world, const Unit& unit, int viewer) {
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
    json.set("goal", square_json(unit.held_square));
    if (is_fighting(world, unit)) {
        json.set("fighting", true);
    }
    if (unit.job == Job::Build) {
        json.set("site", site_json(world, unit));
    }
    return json;
}

Json own_building_json(const World& world, const Building& building) {
    Json json = Json::object({{"id", building.id},
                              {"kind", name_of(kBuildingKinds, building.kind)},
                              {"at", square_json(building.anchor)},
                              {"tiles", building.tile_count},
                              {"health", building.health},
                              {"queued", building.queued}});
    if (building.kind == BuildingKind::Base) {
        json.set("upgrading", building.wing_at != kNever);
    }
    if (building.queued > 0) {
        json.set("training_ticks_left", ticks_until(world, building.trained_at));
    }
    if (building.wing_at != kNever) {
        json.set("upgrade_ticks_left", ticks_until(world, building.wing_at));
    }
    return json;
}

Json enemy_building_json(const EnemyBuilding& known) {
    Json json = Json::object({{"id", known.id},
                              {"kind", name_of(kBuildingKinds, known.kind)},
                              {"at", square_json(known.at)}});
    set_owner(json, known.faction);
    return json;
}

Json tile_json(const World& world, Coord square, const SquareState& state) {
    Json json = Json::object();
    json.set("at", square_json(square)).set("terrain", name_of(kTerrainKinds, state.terrain));
    for (const auto& [name, resource] : kResources) {
        if (state.amount[resource] > 0) {
            json.set(name, state.amount[resource]);
        }
    }
    if (state.has_pile()) {
        json.set("pile", stock_json({{state.pile.front(), state.pile.back()}}));
    }
    if (const Building* building = world.building_on(state)) {
        json.set("building", building->id).set("health", state.health);
    }
    return json;
}

}  // namespace

Json briefing_json(const World& world, int seat) {
    const Rules& rules = world.rules;
    return Json::object(
        {{"width", world.layout().width()},
         {"height", world.layout().height()},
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

Json ObservationWriter::changed_tiles(const World& world) {
    static_assert(std::has_unique_object_representations_v<SquareState>);
    const PlaneLayout& layout = world.layout();
    const Sight& sight = world.sights[seat_];
    Json::Array tiles;
    for (int y = 0; y < layout.height(); ++y) {
        const PlaneIndex first = layout.index_of({0, y});
        for (PlaneIndex index = first; index < first + layout.width(); ++index) {
            const SquareState& state = sight.known(index);
            if (std::memcmp(&state, &last_sent_[index], sizeof(SquareState)) != 0) {
                last_sent_[index] = state;
                tiles.push_back(tile_json(world, layout.coord_of(index), state));
            }
        }
    }
    return tiles;
}

Json ObservationWriter::observe(const World& world) {
    const SeatView view(world, seat_);
    Json::Array units;
    Json::Array enemies;
    for (const Unit& unit : world.units) {
        if (unit.faction == seat_ || view.sight().sees(unit.at)) {
            (unit.faction == seat_ ? units : enemies).push_back(unit_json(world, unit, seat_));
        }
    }
    Json::Array buildings;
    view.for_each_own_building(
        [&](const Building& own) { buildings.push_back(own_building_json(world, own)); });
    Json json = Json::object();
    json.set("bank", stock_json(view.own().bank));
    json.set("caps", Json::object({{"worker", view.unit_cap(UnitKind::Worker)},
                                   {"soldier", view.unit_cap(UnitKind::Soldier)}}));
    json.set("units", std::move(units)).set("buildings", std::move(buildings));
    json.set("enemies", std::move(enemies));
    json.set("enemy_buildings",
             Json::array_of(view.enemy_buildings(view.own().start), enemy_building_json));
    json.set("tiles", changed_tiles(world)).set("refused", std::exchange(refusals_, Json::array()));
    if (view.own().goals_reached < std::ssize(world.rules.goals)) {
        json.set("goal", goal_json(world.rules.goals[view.own().goals_reached]));
    }
    return json;
}

}  // namespace tw::rts
