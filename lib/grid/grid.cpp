#include "grid/grid.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "grid/tile_naming.hpp"

namespace tw {

std::optional<Cell> parse_cell(std::string_view address) {
    const std::vector<std::string_view> parts = split(address, ',');
    const std::optional<std::int64_t> column = parse_integer(parts.front());
    const std::optional<std::int64_t> row = parse_integer(parts.back());
    const auto fits = [](std::int64_t number) {
        return number >= -kMaxIdNumber && number <= kMaxIdNumber;
    };
    if (parts.size() != 2 || !column || !row || !fits(*column) || !fits(*row)) {
        return std::nullopt;
    }
    return Cell{.row = static_cast<int>(*row), .column = static_cast<int>(*column)};
}

std::string Grid::describe(Tile tile) const {
    const std::optional<Cell> place = cell(tile);
    const std::string name = printable(id(tile));
    return place ? fmt::format("{} ({},{})", name, place->column, place->row) : name;
}

Tile Grid::find_by_address(std::string_view address) const {
    const Tile tile = find(address);
    const std::optional<Cell> place = tile == kNoTile ? parse_cell(address) : std::nullopt;
    return place ? find(*place) : tile;
}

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
