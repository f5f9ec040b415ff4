// The cells of an area as play has changed them, and the collision tests against them.
#pragma once

#include <map>

#include "games/world/model/world.hpp"
#include "games/world/rules/rules.hpp"

namespace tw::world {

class CellMap {
public:
    // New materials by the index of their cell. A cell that was changed back stays listed.
    using Changes = std::map<int, MaterialId>;

    // The area must outlive this.
    CellMap(const WorldArea& area, Collision collision);

    const WorldArea& area() const { return *area_; }
    const Changes& changes() const { return changes_; }

    MaterialId material(int index) const;
    std::vector<MaterialId> floor_cells(int floor) const;
    bool is_wall(MaterialId id) const { return id < walls_.size() && walls_[id] != 0; }
    void set(int index, MaterialId id);

    // Sets all cells within `radius` steps, and returns how many of them changed.
    int fill_diamond(const Position& middle, int radius, MaterialId id);

    // A player fits if its middle is in the area and none of eight points on its rim is in a wall.
    bool fits_player(const Position& at) const;

    // An NPC is tested likewise, at its four corners.
    bool fits_npc(const Position& at) const;

    // Moves along x and then along y, and leaves out a part that would end where `fits` fails.
    using Fits = bool (CellMap::*)(const Position&) const;
    Position slide(Position at, Fixed x, Fixed y, Fits fits) const {
        at.x += x != 0 && (this->*fits)({at.x + x, at.y, at.floor}) ? x : 0;
        at.y += y != 0 && (this->*fits)({at.x, at.y + y, at.floor}) ? y : 0;
        return at;
    }

    // A stricter test: no cell at all under the player is a wall.
    bool is_clear_for_player(const Position& at) const;

    // Returns the nearest position at which a player's middle is in the area.
    Position clamp_inside(Position at) const;

    bool has_stairs_under(const Position& player) const;

private:
    bool blocks(Coord cell, int floor) const {
        return area_->contains(cell) && blocked_[area_->index(cell, floor)] != 0;
    }

    const WorldArea* area_;
    std::vector<std::uint8_t> walls_;    // By material.
    std::vector<std::uint8_t> blocked_;  // By cell.
    Changes changes_;
};

}  // namespace tw::world
