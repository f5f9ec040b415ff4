// A base as a project: a square of squares whose things are its buildings and its guards.
#pragma once

#include "games/nodeworld/base/base.hpp"
#include "project/project.hpp"

namespace tw::nodeworld {

constexpr std::string_view kBasePalette = "base";

// The terrains of that palette.
constexpr std::string_view kYardTerrain = "yard";
constexpr std::string_view kRubbleTerrain = "rubble";
constexpr std::string_view kOutskirtsTerrain = "outskirts";

// What a building stands on. The oblong ones are drawn by their ground.
std::string_view ground_terrain(BuildingKind kind);

// Other games have barracks too, so the kinds of our things carry a prefix.
std::string thing_kind(std::string_view name);
std::string_view without_prefix(std::string_view thing_kind);

// An area shows a base with `margin` tiles of outskirts all round.
class BaseView {
public:
    BaseView(int side, int margin) : side_(side), margin_(margin) {}

    Area bare_area() const;
    Thing building_thing(const Building& building) const;
    Thing unit_thing(UnitKind unit, Spot spot) const;
    void pave(Area& area, const Footprint& ground, std::string_view terrain) const;

    // The overlays `ground`, `air` and `coverage` show what these turrets reach; the deeper the
    // colour, the more of them. False for any other name.
    bool add_coverage(Area& area, std::span<const Building> buildings, const Rules& rules,
                      std::string_view name) const;

    Tile tile(Spot spot) const { return (spot.y + margin_) * width() + spot.x + margin_; }

private:
    int width() const { return side_ + 2 * margin_; }
    Point middle(const Footprint& ground) const;

    int side_;
    int margin_;
};

constexpr std::array<std::string_view, 3> kCoverageOverlays = {"ground", "air", "coverage"};

Project base_project(const Base& base, std::string name);

// Whether the project is meant as a base, sound or not.
bool looks_like_base(const Project& project);

// Fails unless the project is a base that can be besieged.
Base read_base(const Project& project, const Rules& rules);

// For observations.
Json spot_json(Spot spot);
Json building_json(const Building& building);

}  // namespace tw::nodeworld
