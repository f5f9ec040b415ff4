#include "games/nodeworld/base/base_map.hpp"

#include <cmath>

namespace tw::nodeworld {
namespace {

constexpr std::string_view kThingPrefix = "nodeworld:";

constexpr Color kGroundCover = rgb(0xff4d3d);
constexpr Color kAirCover = rgb(0x2fb4ff);
constexpr Color kFullCover = rgb(0x8a3ffc);
constexpr int kFaintestCover = 70;
constexpr int kCoverPerTurret = 20;
constexpr int kDeepestCover = 190;

int turrets_reaching(Spot spot, std::span<const Building> buildings, const Rules& rules,
                     bool flying) {
    return static_cast<int>(std::ranges::count_if(
        buildings, [&](const Building& building) { return building.covers(spot, flying, rules); }));
}

std::string cover_tint(int ground, int air) {
    if (ground + air == 0) {
        return "";
    }
    Color color = air == 0 ? kGroundCover : kAirCover;
    color = ground > 0 && air > 0 ? kFullCover : color;
    color.alpha = static_cast<std::uint8_t>(
        std::min(kDeepestCover, kFaintestCover + kCoverPerTurret * std::max(ground, air)));
    return tint_text(color);
}

Footprint footprint_of(const Thing& thing) {
    const Point corner = thing.at - thing.size * 0.5;
    const auto whole = [](double number) {
        if (number != std::round(number)) {
            fail(
                "it does not lie on whole tiles; \"at\" is its middle, and tile 0,0 has its "
                "middle at 0.5,0.5");
        }
        return static_cast<int>(std::clamp<double>(number, -kLongestSide, 2 * kLongestSide));
    };
    return Footprint::of({whole(corner.x), whole(corner.y)}, whole(thing.size.x),
                         whole(thing.size.y));
}

Building read_building(const Thing& thing, BuildingKind kind, const Rules& rules) {
    const Building building{kind, footprint_of(thing), thing.level.value_or(1)};
    const Spot corner = building.ground.first;
    if (building.ground != rules.footprint(kind, corner, false) &&
        building.ground != rules.footprint(kind, corner, true)) {
        fail("the rules make a {} {} by {} tiles, not {} by {}", name_of(kind),
             rules.buildings[kind].width, rules.buildings[kind].height, building.ground.width(),
             building.ground.height());
    }
    if (building.level < 1 || building.level > rules.base.top_building_level) {
        fail("a building has levels 1 to {}, not {}", rules.base.top_building_level,
             building.level);
    }
    return building;
}

Guard read_guard(const Thing& thing, UnitKind unit) {
    if (thing.size != Point{1, 1}) {
        fail("a guard stands on one tile; remove its size");
    }
    if (thing.level.value_or(1) != 1) {
        fail("only buildings have levels; remove its level");
    }
    return {unit, footprint_of(thing).first};
}

void add_thing(Base& base, const Thing& thing, const Rules& rules) {
    const std::string_view name = without_prefix(thing.kind);
    if (thing.health.value_or(kFullHealth) != kFullHealth) {
        fail("a siege begins with all unharmed; remove its health");
    }
    if (const auto* unit = find_named(kUnits, name)) {
        base.guards.push_back(read_guard(thing, unit->value));
    } else {
        const BuildingKind kind = require_named(kBuildings, name, "building").value;
        base.buildings.push_back(read_building(thing, kind, rules));
    }
}

void check_guards(const Base& base) {
    if (std::ssize(base.guards) > kMostUnits) {
        fail("a base has at most {}", count_of(kMostUnits, "guard"));
    }
    for (const auto& [unit, post] : base.guards) {
        // Where there is no free tile, guards stand on the capital's corner.
        const Verdict refusal = base.check_ground({post, post});
        if (refusal && post != base.find(BuildingKind::Capital)->ground.first) {
            fail("the {} at {},{}: {}", name_of(unit), post.x, post.y, refusal->reason());
        }
    }
}

}  // namespace

std::string_view ground_terrain(BuildingKind kind) {
    if (kind == BuildingKind::Barracks) {
        return "parade-ground";
    }
    return kind == BuildingKind::AerospaceDepot ? "runway" : "pad";
}

std::string thing_kind(std::string_view name) {
    return fmt::format("{}{}", kThingPrefix, name);
}

std::string_view without_prefix(std::string_view thing_kind) {
    return thing_kind.substr(thing_kind.starts_with(kThingPrefix) ? kThingPrefix.size() : 0);
}

Area BaseView::bare_area() const {
    Area area(rectangle_layout(TileShape::Square, width(), width()));
    if (margin_ > 0) {
        pave(area, square_of(side_).widened(margin_), kOutskirtsTerrain);
    }
    pave(area, square_of(side_), kYardTerrain);
    return area;
}

Point BaseView::middle(const Footprint& ground) const {
    return {ground.first.x + margin_ + ground.width() / 2.0,
            ground.first.y + margin_ + ground.height() / 2.0};
}

Thing BaseView::building_thing(const Building& building) const {
    const Footprint& ground = building.ground;
    return {.kind = thing_kind(name_of(building.kind)),
            .at = middle(ground),
            .size = {static_cast<double>(ground.width()), static_cast<double>(ground.height())},
            .level = building.level};
}

Thing BaseView::unit_thing(UnitKind unit, Spot spot) const {
    return {.kind = thing_kind(name_of(unit)), .at = middle({spot, spot})};
}

void BaseView::pave(Area& area, const Footprint& ground, std::string_view terrain) const {
    Layer& layer = area.layer(kTerrainLayer);
    const Layer::Code code = layer.code_for(terrain);
    ground.for_each_spot([&](Spot spot) { layer.set(tile(spot), code); });
}

bool BaseView::add_coverage(Area& area, std::span<const Building> buildings, const Rules& rules,
                            std::string_view name) const {
    if (std::ranges::find(kCoverageOverlays, name) == kCoverageOverlays.end()) {
        return false;
    }
    Layer& layer = area.layer(overlay_layer(name));
    square_of(side_).widened(margin_).for_each_spot([&](Spot spot) {
        const int ground = name == "air" ? 0 : turrets_reaching(spot, buildings, rules, false);
        const int air = name == "ground" ? 0 : turrets_reaching(spot, buildings, rules, true);
        layer.set(tile(spot), cover_tint(ground, air));
    });
    return true;
}

Project base_project(const Base& base, std::string name) {
    const BaseView view(base.side, 0);
    Project project{.name = std::move(name), .theme = {.palette = std::string(kBasePalette)}};
    Area& area = project.areas.emplace_back(view.bare_area());
    area.things.reserve(base.buildings.size() + base.guards.size());
    for (const Building& building : base.buildings) {
        view.pave(area, building.ground, ground_terrain(building.kind));
        area.things.push_back(view.building_thing(building));
    }
    for (const Guard& guard : base.guards) {
        area.things.push_back(view.unit_thing(guard.unit, guard.post));
    }
    return project;
}

bool looks_like_base(const Project& project) {
    const Area& area = project.areas.front();
    return area.layout.tile == TileShape::Square &&
           std::ranges::count(area.things, thing_kind("capital"), &Thing::kind) > 0;
}

Base read_base(const Project& project, const Rules& rules) {
    const Area& area = project.only_area("besiege");
    const Layout& layout = area.layout;
    if (!area.is_rectangle_of_squares() || layout.width != layout.height ||
        layout.width > kLongestSide) {
        fail("a base is a square of squares, at most {} across; make one with mapgen base",
             kLongestSide);
    }
    Base base{.side = layout.width};
    for (const Thing& thing : area.things) {
        try {
            add_thing(base, thing, rules);
        } catch (const Error& error) {
            fail("/areas/0/things/{}: {}", &thing - area.things.data(), error.what());
        }
    }
    check_base(base);
    check_guards(base);
    return base;
}

Json spot_json(Spot spot) {
    return Json::array({spot.x, spot.y});
}

Json building_json(const Building& building) {
    const Footprint& ground = building.ground;
    return Json::object({{"building", name_of(building.kind)},
                         {"at", spot_json(ground.first)},
                         {"size", Json::array({ground.width(), ground.height()})},
                         {"level", building.level}});
}

}  // namespace tw::nodeworld
