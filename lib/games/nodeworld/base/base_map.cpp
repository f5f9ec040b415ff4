#include "games/nodeworld/base/base_map.hpp"

#include <cmath>

namespace tw::nodeworld {
namespace {

constexpr std::string_view kThingPrefix = "nodeworld:";

constexpr Color kGroundCover = rgb(0xff4d3d);
constexpr Color kAirCover = rgb(0x2fb4ff);
constexpr Color kFullCover = rgb(0x8a3ffc);
constexpr int kMinCoverAlpha = 70;
constexpr int kCoverAlphaPerTurret = 20;
constexpr int kMaxCoverAlpha = 190;

int turrets_reaching(Coord position, std::span<const Building> buildings, const Rules& rules,
                     bool flying) {
    return static_cast<int>(std::ranges::count_if(buildings, [&](const Building& building) {
        return building.covers(position, flying, rules);
    }));
}

std::string cover_tint(int ground, int air) {
    if (ground + air == 0) {
        return "";
    }
    Color color = air == 0 ? kGroundCover : kAirCover;
    color = ground > 0 && air > 0 ? kFullCover : color;
    color.alpha = static_cast<std::uint8_t>(
        std::min(kMaxCoverAlpha, kMinCoverAlpha + kCoverAlphaPerTurret * std::max(ground, air)));
    return tint_text(color);
}

Rect footprint_of(const Thing& thing) {
    const Point corner = thing.at - thing.size * 0.5;
    const auto whole = [](double number) {
        if (number != std::round(number)) {
            fail(
                "it does not lie on whole tiles; \"at\" is its middle, and tile 0,0 has its "
                "middle at 0.5,0.5");
        }
        return static_cast<int>(std::clamp<double>(number, -kMaxSide, 2 * kMaxSide));
    };
    return Rect::at({whole(corner.x), whole(corner.y)}, whole(thing.size.x), whole(thing.size.y));
}

Building read_building(const Thing& thing, BuildingKind kind, const Rules& rules) {
    const Building building{kind, footprint_of(thing), thing.level.value_or(1)};
    const Coord corner = building.footprint.low;
    if (building.footprint != rules.footprint(kind, corner, false) &&
        building.footprint != rules.footprint(kind, corner, true)) {
        fail("the rules make a {} {} by {} tiles, not {} by {}", name_of(kind),
             rules.buildings[kind].width, rules.buildings[kind].height, building.footprint.width(),
             building.footprint.height());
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
    return {unit, footprint_of(thing).low};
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
    if (std::ssize(base.guards) > kMaxUnits) {
        fail("a base has at most {}", count_of(kMaxUnits, "guard"));
    }
    for (const auto& [unit, post] : base.guards) {
        // Where there is no free tile, guards stand on the capital's corner.
        const MaybeRefusal refusal = base.check_footprint({post, post});
        if (refusal && post != base.find(BuildingKind::Capital)->footprint.low) {
            fail("the {} at {},{}: {}", name_of(unit), post.x, post.y, refusal->reason());
        }
    }
}

}  // namespace

std::string_view floor_terrain(BuildingKind kind) {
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
        set_terrain(area, square_of(side_).grown(margin_), kOutskirtsTerrain);
    }
    set_terrain(area, square_of(side_), kYardTerrain);
    return area;
}

Point BaseView::middle(const Rect& footprint) const {
    return {footprint.low.x + margin_ + footprint.width() / 2.0,
            footprint.low.y + margin_ + footprint.height() / 2.0};
}

Thing BaseView::building_thing(const Building& building) const {
    const Rect& footprint = building.footprint;
    return {
        .kind = thing_kind(name_of(building.kind)),
        .at = middle(footprint),
        .size = {static_cast<double>(footprint.width()), static_cast<double>(footprint.height())},
        .level = building.level};
}

Thing BaseView::unit_thing(UnitKind unit, Coord position) const {
    return {.kind = thing_kind(name_of(unit)), .at = middle({position, position})};
}

void BaseView::set_terrain(Area& area, const Rect& footprint, std::string_view terrain) const {
    Layer& layer = area.layer(kTerrainLayer);
    const Layer::Code code = layer.code_for(terrain);
    footprint.for_each([&](Coord position) { layer.set(tile(position), code); });
}

bool BaseView::add_coverage(Area& area, std::span<const Building> buildings, const Rules& rules,
                            std::string_view name) const {
    if (std::ranges::find(kCoverageOverlays, name) == kCoverageOverlays.end()) {
        return false;
    }
    Layer& layer = area.layer(overlay_layer(name));
    square_of(side_).grown(margin_).for_each([&](Coord position) {
        const int ground = name == "air" ? 0 : turrets_reaching(position, buildings, rules, false);
        const int air = name == "ground" ? 0 : turrets_reaching(position, buildings, rules, true);
        layer.set(tile(position), cover_tint(ground, air));
    });
    return true;
}

std::vector<OverlayKey> coverage_legend() {
    const auto key = [](const char* overlay, int ground, int air, const char* meaning) {
        return OverlayKey{overlay, parse_tint(cover_tint(ground, air)), meaning};
    };
    return {key("ground", 1, 0, "1 turret hits ground units here"),
            key("ground", 4, 0, "4 turrets"),
            key("air", 0, 1, "1 turret hits fliers here"),
            key("air", 0, 4, "4 turrets"),
            key("coverage", 2, 0, "Turrets hit ground units"),
            key("coverage", 0, 2, "Turrets hit fliers"),
            key("coverage", 2, 2, "Both; deeper is more turrets")};
}

Project base_project(const Base& base, std::string name) {
    const BaseView view(base.side, 0);
    Project project{.name = std::move(name), .theme = {.palette = std::string(kBasePalette)}};
    Area& area = project.areas.emplace_back(view.bare_area());
    area.things.reserve(base.buildings.size() + base.guards.size());
    for (const Building& building : base.buildings) {
        view.set_terrain(area, building.footprint, floor_terrain(building.kind));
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
        layout.width > kMaxSide) {
        fail("a base is a square of squares, at most {} across; make one with mapgen base",
             kMaxSide);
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

Json coord_json(Coord position) {
    return Json::array({position.x, position.y});
}

Json building_json(const Building& building) {
    const Rect& footprint = building.footprint;
    return Json::object({{"building", name_of(building.kind)},
                         {"at", coord_json(footprint.low)},
                         {"size", Json::array({footprint.width(), footprint.height()})},
                         {"level", building.level}});
}

}  // namespace tw::nodeworld
