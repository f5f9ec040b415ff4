// Converts a base to and from a project, which is a square of squares whose things are its
// buildings and its guards.
#pragma once

#include "games/nodeworld/base/base.hpp"
#include "project/project.hpp"
#include "sim/frame.hpp"

namespace tw::nodeworld {

constexpr std::string_view kBasePalette = "base";

// The terrains of that palette.
constexpr std::string_view kYardTerrain = "yard";
constexpr std::string_view kRubbleTerrain = "rubble";
constexpr std::string_view kOutskirtsTerrain = "outskirts";

// The terrain under a building. Oblong buildings are recognised by it in a picture.
std::string_view floor_terrain(BuildingKind kind);

// Other games have barracks too, so the kinds of our things carry a prefix.
std::string thing_kind(std::string_view name);
std::string_view without_prefix(std::string_view thing_kind);

// Draws a base into an area, with `margin` tiles of outskirts all round.
class BaseView {
public:
    BaseView(int side, int margin) : side_(side), margin_(margin) {}

    Area bare_area() const;
    Thing building_thing(const Building& building) const;
    Thing unit_thing(UnitKind unit, Coord position) const;
    void set_terrain(Area& area, const Rect& footprint, std::string_view terrain) const;

    // Adds the overlay `ground`, `air` or `coverage`, which tints each tile by how many of these
    // buildings can shoot there. Returns false, and adds nothing, for any other name.
    bool add_coverage(Area& area, std::span<const Building> buildings, const Rules& rules,
                      std::string_view name) const;

    int width() const { return side_ + 2 * margin_; }
    Tile tile(Coord position) const {
        return (position.y + margin_) * width() + position.x + margin_;
    }

    Point middle(const Rect& footprint) const;

private:
    int side_;
    int margin_;
};

constexpr std::array<std::string_view, 3> kCoverageOverlays = {"ground", "air", "coverage"};

// What the colours of those overlays mean.
std::vector<OverlayKey> coverage_legend();

Project base_project(const Base& base, std::string name);

// Whether the project is meant as a base. It may still be an invalid one.
bool looks_like_base(const Project& project);

// Fails unless the project is a base that can be besieged.
Base read_base(const Project& project, const Rules& rules);

// The forms in which observations and events give a position and a building.
Json coord_json(Coord position);
Json building_json(const Building& building);

}  // namespace tw::nodeworld
