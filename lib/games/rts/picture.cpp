#include "games/rts/picture.hpp"

#include <cmath>

#include "games/rts/descriptions.hpp"
#include "games/rts/map/land_project.hpp"
#include "games/rts/map/layer_names.hpp"
#include "games/rts/rules/goals.hpp"
#include "project/shading.hpp"

namespace tw::rts {
namespace {

// Units are drawn larger than their tiles, or they would be lost on a whole map.
constexpr Point kUnitSize{1.3, 1.3};
constexpr Point kPileSize{0.7, 0.7};
constexpr Point kLoadSize{0.55, 0.55};
constexpr Point kLoadOffset{0.45, 0.35};
constexpr Time kEruptionGlow = kSecond * 7 / 5;

std::string thing_kind(std::string_view name) {
    return fmt::format("{}-{}", kGameName, name);
}

Point middle_of(Rect rect) {
    return {(rect.low.x + rect.high.x + 1) / 2.0, (rect.low.y + rect.high.y + 1) / 2.0};
}

Thing mark_on(Rect rect, std::string_view name, int faction, std::int64_t id) {
    const double side = rect.width();
    return {.kind = thing_kind(name),
            .at = middle_of(rect),
            .size = {side, side},
            .seat = seat_of(faction),
            .id = id};
}

void add_plans(const Unit& unit, std::vector<Thing>& things) {
    if (unit.job == Job::Build) {
        things.push_back(mark_on(unit.site.bounds(), "site", unit.faction,
                                 thing_id(unit.id, ThingRole::BuildSite)));
    }
    const auto add_post = [&](Coord post, ThingRole role) {
        things.push_back(mark_on({post, post}, "post", unit.faction, thing_id(unit.id, role)));
    };
    if (unit.job == Job::Defend) {
        add_post(unit.target, ThingRole::Post);
    } else if (unit.job == Job::Patrol) {
        // The two swap at each turn of the patrol, and should not be seen to.
        const bool in_order =
            std::pair(unit.target.y, unit.target.x) < std::pair(unit.origin.y, unit.origin.x);
        add_post(in_order ? unit.target : unit.origin, ThingRole::Post);
        add_post(in_order ? unit.origin : unit.target, ThingRole::SecondPost);
    }
}

void add_unit(const World& world, const Unit& unit, std::vector<Thing>& things) {
    const Coord position = unit.position(world.now);
    const Point at{round_decimal(0.5 + static_cast<double>(position.x) / kTileLength, 2),
                   round_decimal(0.5 + static_cast<double>(position.y) / kTileLength, 2)};
    things.push_back({.kind = thing_kind(name_of(kUnitKinds, unit.kind)),
                      .at = at,
                      .size = kUnitSize,
                      .seat = seat_of(unit.faction),
                      .health = health_percent(unit.health, world.rules.units[unit.kind].health),
                      .id = thing_id(unit.id, ThingRole::Unit)});
    if (unit.load) {
        const Point beside = at + kLoadOffset;
        things.push_back({.kind = thing_kind(name_of(kResources, *unit.load)),
                          .at = {round_decimal(beside.x, 2), round_decimal(beside.y, 2)},
                          .size = kLoadSize,
                          .seat = unit.faction,
                          .id = thing_id(unit.id, ThingRole::Load)});
    }
}

void add_piles(const World& world, Coord square, std::vector<Thing>& things) {
    for (const auto& [name, resource] : kResources) {
        if (const int count = world.map[square].pile[resource]; count > 0) {
            const ThingRole role =
                resource == Resource::Wood ? ThingRole::Wood : ThingRole::Virelium;
            things.push_back({.kind = thing_kind(name),
                              .at = middle_of({square, square}),
                              .size = kPileSize,
                              .level = count > 1 ? std::optional(count) : std::nullopt,
                              .id = thing_id(world.layout().tile_of(square), role)});
        }
    }
}

// A building is made of tiles, so its thing is only a flag in its owner's colour.
void add_flags(const World& world, Frame& frame) {
    for (const Building& building : world.buildings) {
        if (building.stands()) {
            Thing flag =
                mark_on(building.bounds, building.kind == BuildingKind::Base ? "flag" : "pennant",
                        building.faction, thing_id(building.id, ThingRole::Building));
            flag.size.y = building.bounds.height();
            frame.infos[{0, flag.id}] = building_info(building);
            frame.board.areas.front().things.push_back(std::move(flag));
        }
    }
}

// Piles come last, so that a worker on one does not hide it.
void show_things(const World& world, Frame& frame) {
    std::vector<Thing>& things = frame.board.areas.front().things;
    things.clear();
    add_flags(world, frame);
    for (const Building& base : world.buildings) {
        if (base.wing_at != kNever) {
            things.push_back(mark_on(Rect::around(base.wing, kWingReach), "site", base.faction,
                                     thing_id(base.id, ThingRole::Wing)));
        }
    }
    for (const Unit& unit : world.units) {
        add_plans(unit, things);
    }
    for (const Unit& unit : world.units) {
        add_unit(world, unit, things);
        frame.infos[{0, thing_id(unit.id, ThingRole::Unit)}] = unit_info(world, unit);
    }
    world.layout().bounds().for_each([&](Coord square) {
        if (world.map[square].has_pile()) {
            add_piles(world, square, things);
        }
    });
}

int owner_of(const World& world, const SquareState& state) {
    const Building* building = world.building_on(state);
    return building != nullptr ? seat_of(building->faction) + 1 : 0;
}

void show_map(const World& world, Area& area) {
    Layer& terrain = area.layer(kTerrainLayer);
    Layer& wood = area.layer(kWoodLayer);
    Layer& virelium = area.layer(kVireliumLayer);
    Layer& owners = area.layer(kOwnerLayer);
    Layer& damage = area.layer(kDamageLayer);
    const std::vector<Layer::Code> terrains = terrain_codes(terrain);
    const std::vector<Layer::Code> woods = number_codes(wood, kMaxWood);
    const std::vector<Layer::Code> deposits = number_codes(virelium, kMaxVirelium);
    const std::vector<Layer::Code> seats = number_codes(owners, kMaxSeats);
    damage.clear();
    world.layout().bounds().for_each([&](Coord square) {
        const SquareState& state = world.map[square];
        const Tile tile = world.layout().tile_of(square);
        terrain.set(tile, terrains[static_cast<int>(state.terrain)]);
        wood.set(tile, woods[state.amount[Resource::Wood]]);
        virelium.set(tile, deposits[state.amount[Resource::Virelium]]);
        owners.set(tile, seats[owner_of(world, state)]);
        if (is_building(state.terrain)) {
            damage.set_number(tile,
                              kFullHealth - health_percent(state.health, world.rules.tile_health));
        }
    });
}

void show_eruptions(const World& world, Layer& effects) {
    effects.clear();
    for (const auto& [jet, erupts_at] : world.jets) {
        const Time last = erupts_at - jet.period_seconds * kSecond;
        if (last > 0 && world.now < last + kEruptionGlow) {
            effects.set(world.layout().tile_of(jet.square), thing_kind("eruption"));
        }
    }
}

void show_fog(const World& world, int seat, Area& area) {
    Layer& fog = area.layer(fog_layer(seat));
    Layer& memory = area.layer(memory_layer(seat));
    const Layer::Code unseen = fog.code_for(kUnseen);
    const Layer::Code remembered = fog.code_for(kRemembered);
    const Sight& sight = world.sights[seat];
    fog.clear();
    memory.clear();
    world.layout().bounds().for_each([&](Coord square) {
        if (sight.sees(square)) {
            return;
        }
        const SquareState& known = sight.known(square);
        const Tile tile = world.layout().tile_of(square);
        fog.set(tile, known.terrain == TerrainKind::Unseen ? unseen : remembered);
        if (known.terrain != TerrainKind::Unseen && known != world.map[square]) {
            const int level = known.amount.front() + known.amount.back() + owner_of(world, known);
            memory.set(tile, fmt::format("{} {}", name_of(kTerrainKinds, known.terrain), level));
        }
    });
}

}  // namespace

void show_world(const World& world, Frame& frame) {
    frame.board.theme.palette = kRtsPalette;
    Area& area = frame.board.areas.front();
    show_map(world, area);
    show_eruptions(world, area.layer(kEffectLayer));
    show_things(world, frame);
    frame.holdings.resize(world.seats());
    frame.progress.resize(world.seats());
    for (int seat = 0; seat < world.seats(); ++seat) {
        show_fog(world, seat, area);
        frame.progress[seat] = score_of(world, seat);
        frame.holdings[seat] = holdings_text(world.factions[seat]);
    }
    const int reached = world.factions.front().goals_reached;
    frame.caption = reached < std::ssize(world.rules.goals) ? world.rules.goals[reached].text : "";
}

Thing placement_thing(const UnitPlacement& unit) {
    return {.kind = thing_kind(name_of(kUnitKinds, unit.kind)),
            .at = middle_of({unit.square, unit.square}),
            .size = kUnitSize,
            .seat = seat_of(unit.faction)};
}

std::vector<UnitPlacement> read_placements(const Area& area, const Land& land) {
    std::vector<UnitPlacement> units;
    for (const Thing& thing : area.things) {
        const auto* kind = std::ranges::find(
            kUnitKinds, thing.kind, [](const auto& entry) { return thing_kind(entry.name); });
        if (kind == kUnitKinds.end()) {
            continue;
        }
        const Tile tile = area.grid->tile_at(thing.at);
        const bool is_raider = kind->value == UnitKind::Raider;
        if (tile == kNoTile) {
            fail("the {} at {:g},{:g} is off the map", thing.kind, thing.at.x, thing.at.y);
        }
        if (!is_raider && (thing.seat == kNoSeat || thing.seat >= std::ssize(land.starts))) {
            fail("the {} at {:g},{:g} needs the seat of one of the map's starts", thing.kind,
                 thing.at.x, thing.at.y);
        }
        const int width = land.layout().width();
        units.push_back(
            {is_raider ? kRaiders : thing.seat, kind->value, {tile % width, tile / width}});
    }
    return units;
}

}  // namespace tw::rts
