#include "grid/grid.hpp"

namespace tw {

Point Grid::corner(Tile tile, int index) const {
    const Form& outline = form(tile);
    return center(tile) + outline[index % outline.size()];
}

std::optional<int> Grid::side_towards(Tile tile, Tile other) const {
    for (int side = 0; side < sides(tile); ++side) {
        if (neighbor(tile, side) == other) {
            return side;
        }
    }
    return std::nullopt;
}

Tile Grid::nearest(Point point) const {
    return std::ranges::min(tiles(), {}, [&](Tile tile) { return length(center(tile) - point); });
}

bool Grid::on_rim(Tile tile) const {
    return side_towards(tile, kNoTile).has_value();
}

Box Grid::bounds() const {
    std::vector<Box> form_bounds;
    for (const Form& outline : forms()) {
        form_bounds.push_back(bounds_of(outline));
    }
    Box box;
    for (const Tile tile : tiles()) {
        box.include(form_bounds[form_index(tile)].moved(center(tile)));
    }
    return box;
}

}  // namespace tw
