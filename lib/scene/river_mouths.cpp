#include "scene/river_mouths.hpp"

namespace tw {

RiverMouths::RiverMouths(const Area& area, Artist& artist) : area_(area) {
    for (const std::string& value : area.terrain().values()) {
        is_water_.push_back(artist.shore(artist.theme().terrain(value)) != nullptr);
    }
    for (const Line& line : area.lines) {
        if (const Tile other = across(line);
            other != kNoTile && is_water(line.tile) && is_water(other)) {
            crossed_.insert({line.tile, other});
        }
    }
}

std::optional<Segment> RiverMouths::to_shore(const Line& line) const {
    const Tile other = across(line);
    if (other == kNoTile || is_water(line.tile) == is_water(other) ||
        crossed_.contains(line.tile) || crossed_.contains(other)) {
        return std::nullopt;
    }
    const Grid& grid = *area_.grid;
    return Segment{grid.center(is_water(other) ? line.tile : other),
                   grid.side_middle(line.tile, line.side)};
}

Tile RiverMouths::across(const Line& line) const {
    const bool flows = line.kind == LineKind::River || line.kind == LineKind::Stream;
    return flows && line.course == Course::Through ? area_.grid->neighbor(line.tile, line.side)
                                                   : kNoTile;
}

}  // namespace tw
