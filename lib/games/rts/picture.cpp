#include "games/rts/picture.hpp"

#include <cmath>

#include "games/rts/map/land_project.hpp"
#include "games/rts/rules/goals.hpp"
#include "project/rts_layers.hpp"

namespace tw::rts {
namespace {

// Units are drawn larger than their tiles, or they would be lost on a whole map.
constexpr Point kUnitSize{1.3, 1.3};
constexpr Point kPileSize{0.7, 0.7};
constexpr Point kLoadSize{0.55, 0.55};
constexpr Point kLoadOffset{0.45, 0.35};
constexpr Time kEruptionGlow = kSecond * 7 / 5;

// Things of different roles may belong to one unit, building or tile.
enum class Role : std::uint8_t { Unit, Load, Post, SecondPost, Site, Wing, Wood, Virelium, Count };

std::int64_t thing_id(std::int64_t owner, Role role) {
    return owner * static_cast<int>(Role::Count) + static_cast<int>(role);
}

std::string thing_kind(std::string_view name) {
    return fmt::format("{}-{}", kGameName, name);
}

int seat_of(int faction) {
    return faction == kRaiders ? kNoSeat : faction;
}

Point middle_of(Block block) {
    return {(block.low.x + block.high.x + 1) / 2.0, (block.low.y + block.high.y + 1) / 2.0};
}

Thing mark_on(Block block, std::string_view name, int faction, std::int64_t id) {
    const double side = block.high.x - block.low.x + 1;
    return {.kind = thing_kind(name),
            .at = middle_of(block),
            .size = {side, side},
            .seat = seat_of(faction),
            .id = id};
}

void add_plans(const Unit& unit, std::vector<Thing>& things) {
    if (unit.job == Job::Build) {
        things.push_back(
            mark_on(unit.site.block(), "site", unit.faction, thing_id(unit.id, Role::Site)));
    }
    const auto add_post = [&](Square post, Role role) {
        things.push_back(mark_on({post, post}, "post", unit.faction, thing_id(unit.id, role)));
    };
    if (unit.job == Job::Defend) {
        add_post(unit.target, Role::Post);
    } else if (unit.job == Job::Patrol) {
        // The two swap at each turn of the patrol, and should not be seen to.
        const bool in_order =
            std::pair(unit.target.y, unit.target.x) < std::pair(unit.origin.y, unit.origin.x);
        add_post(in_order ? unit.target : unit.origin, Role::Post);
        add_post(in_order ? unit.origin : unit.target, Role::SecondPost);
    }
}

void add_unit(const World& world, const Unit& unit, std::vector<Thing>& things) {
    const Square position = unit.position(world.now);
    const Point at{round_decimal(0.5 + static_cast<double>(position.x) / kTileLength, 2),
                   round_decimal(0.5 + static_cast<double>(position.y) / kTileLength, 2)};
    things.push_back({.kind = thing_kind(name_of(kUnitKinds, unit.kind)),
                      .at = at,
                      .size = kUnitSize,
                      .seat = seat_of(unit.faction),
                      .health = health_percent(unit.health, world.rules.units[unit.kind].health),
                      .id = thing_id(unit.id, Role::Unit)});
    if (unit.load) {
        const Point beside = at + kLoadOffset;
        things.push_back({.kind = thing_kind(name_of(kResources, *unit.load)),
                          .at = {round_decimal(beside.x, 2), round_decimal(beside.y, 2)},
                          .size = kLoadSize,
                          .seat = unit.faction,
                          .id = thing_id(unit.id, Role::Load)});
    }
}

void add_piles(const World& world, Square square, std::vector<Thing>& things) {
    for (const auto& [name, resource] : kResources) {
        if (const int count = world.plots[square].pile[resource]; count > 0) {
            const Role role = resource == Resource::Wood ? Role::Wood : Role::Virelium;
            things.push_back({.kind = thing_kind(name),
                              .at = middle_of({square, square}),
                              .size = kPileSize,
                              .level = count > 1 ? std::optional(count) : std::nullopt,
                              .id = thing_id(world.extent().tile(square), role)});
        }
    }
}

// Piles come last, so that a worker on one does not hide it.
void show_things(const World& world, std::vector<Thing>& things) {
    things.clear();
    for (const Building& base : world.buildings) {
        if (base.wing_at != kNever) {
            things.push_back(mark_on(Block::around(base.wing, kWingReach), "site", base.faction,
                                     thing_id(base.id, Role::Wing)));
        }
    }
    for (const Unit& unit : world.units) {
        add_plans(unit, things);
    }
    for (const Unit& unit : world.units) {
        add_unit(world, unit, things);
    }
    world.extent().whole().for_each([&](Square square) {
        if (world.plots[square].has_pile()) {
            add_piles(world, square, things);
        }
    });
}

int owner_of(const World& world, const Plot& plot) {
    const Building* building = world.building_on(plot);
    return building != nullptr ? seat_of(building->faction) + 1 : 0;
}

void show_plots(const World& world, Area& area) {
    Layer& terrain = area.layer(kTerrainLayer);
    Layer& wood = area.layer(kWoodLayer);
    Layer& virelium = area.layer(kVireliumLayer);
    Layer& owners = area.layer(kOwnerLayer);
    Layer& damage = area.layer(kDamageLayer);
    const std::vector<Layer::Code> grounds = ground_codes(terrain);
    const std::vector<Layer::Code> woods = number_codes(wood, kMostWood);
    const std::vector<Layer::Code> deposits = number_codes(virelium, kMostVirelium);
    const std::vector<Layer::Code> seats = number_codes(owners, kMostSeats);
    damage.clear();
    world.extent().whole().for_each([&](Square square) {
        const Plot& plot = world.plots[square];
        const Tile tile = world.extent().tile(square);
        terrain.set(tile, grounds[static_cast<int>(plot.ground)]);
        wood.set(tile, woods[plot.amount[Resource::Wood]]);
        virelium.set(tile, deposits[plot.amount[Resource::Virelium]]);
        owners.set(tile, seats[owner_of(world, plot)]);
        if (is_building(plot.ground)) {
            damage.set_number(tile,
                              kFullHealth - health_percent(plot.health, world.rules.tile_health));
        }
    });
}

void show_eruptions(const World& world, Layer& effects) {
    effects.clear();
    for (const auto& [jet, erupts_at] : world.jets) {
        const Time last = erupts_at - jet.period_seconds * kSecond;
        if (last > 0 && world.now < last + kEruptionGlow) {
            effects.set(world.extent().tile(jet.square), thing_kind("eruption"));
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
    world.extent().whole().for_each([&](Square square) {
        if (sight.sees(square)) {
            return;
        }
        const Plot& known = sight.known(square);
        const Tile tile = world.extent().tile(square);
        fog.set(tile, known.ground == Ground::Unseen ? unseen : remembered);
        if (known.ground != Ground::Unseen && known != world.plots[square]) {
            const int level = known.amount.front() + known.amount.back() + owner_of(world, known);
            memory.set(tile, fmt::format("{} {}", name_of(kGrounds, known.ground), level));
        }
    });
}

}  // namespace

void show_world(const World& world, Frame& frame) {
    frame.board.theme.palette = kRtsPalette;
    Area& area = frame.board.areas.front();
    show_plots(world, area);
    show_eruptions(world, area.layer(kEffectLayer));
    show_things(world, area.things);
    frame.progress.resize(world.seats());
    for (int seat = 0; seat < world.seats(); ++seat) {
        show_fog(world, seat, area);
        frame.progress[seat] = score_of(world, seat);
    }
    const int reached = world.factions.front().goals_reached;
    frame.caption = reached < std::ssize(world.rules.goals) ? world.rules.goals[reached].text : "";
}

Thing placement_thing(const Placement& unit) {
    return {.kind = thing_kind(name_of(kUnitKinds, unit.kind)),
            .at = middle_of({unit.square, unit.square}),
            .size = kUnitSize,
            .seat = seat_of(unit.faction)};
}

std::vector<Placement> read_placements(const Area& area, const Land& land) {
    std::vector<Placement> units;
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
        const int width = land.extent().width();
        units.push_back(
            {is_raider ? kRaiders : thing.seat, kind->value, {tile % width, tile / width}});
    }
    return units;
}

}  // namespace tw::rts
