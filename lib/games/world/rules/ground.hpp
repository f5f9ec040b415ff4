// The cells of an area as they are now, and where a figure fits among them.
#pragma once

#include <map>

#include "games/world/model/world.hpp"
#include "games/world/rules/rules.hpp"

namespace tw::world {

// A player's middle is this far from its corner.
constexpr Fixed kHeroHalfWidth = kHeroSize.width * kCell / 2;
constexpr Fixed kHeroHalfHeight = kHeroSize.height * kCell / 2;

class Ground {
public:
    // By the index of a cell. One that was changed back stays among them.
    using Changes = std::map<int, MaterialId>;

    // The zone must outlive this.
    Ground(const Zone& zone, Collision collision);

    const Zone& zone() const { return *zone_; }
    const Changes& changes() const { return changes_; }

    MaterialId material(int index) const;
    std::vector<MaterialId> floor_cells(int floor) const;
    bool is_wall(MaterialId id) const { return id < walls_.size() && walls_[id] != 0; }
    void set(int index, MaterialId id);

    // All cells within `radius` steps, as far as the area goes. Gives how many changed.
    int fill_diamond(const Place& middle, int radius, MaterialId id);

    // Its middle is in the area, and none of eight points on its rim is in a wall.
    bool fits_hero(const Place& at) const;

    // Likewise, with its four corners.
    bool fits_npc(const Place& at) const;

    // No wall at all is under a player on this whole cell.
    bool is_clear_for_hero(const Place& at) const;

    // The nearest place where a player's middle is in the area.
    Place kept_inside(Place at) const;

    bool has_stairs_under(const Place& hero) const;

private:
    bool blocks(int x, int y, int floor) const {
        return zone_->holds(x, y) && blocked_[zone_->index(x, y, floor)] != 0;
    }

    const Zone* zone_;
    std::vector<std::uint8_t> walls_;    // By material.
    std::vector<std::uint8_t> blocked_;  // By cell.
    Changes changes_;
};

}  // namespace tw::world
