// Where rivers meet water. A river is stored from centre to centre, but drawn only to the shore.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "project/area.hpp"
#include "scene/artist.hpp"
#include "scene/polylines.hpp"

namespace tw {

class RiverMouths {
public:
    // Water is any terrain that has a shore. The area must outlive this.
    RiverMouths(const Area& area, Artist& artist);

    // The part of a line from the land to the shore, if it is a river that ends in the water there.
    std::optional<Segment> to_shore(const Line& line) const;

private:
    bool is_water(Tile tile) const { return is_water_[area_.terrain().code(tile)]; }

    // The tile that a river's step leads to, or kNoTile for any other line.
    Tile across(const Line& line) const;

    const Area& area_;
    std::vector<bool> is_water_;  // By code.
    std::set<Tile> crossed_;      // The water through which a river runs on.
};

}  // namespace tw
