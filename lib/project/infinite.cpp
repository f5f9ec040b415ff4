#include "project/infinite.hpp"

#include <algorithm>
#include <cassert>
#include <set>

#include "core/limits.hpp"
#include "grid/distances.hpp"
#include "project/regrid.hpp"

namespace tw {
namespace {

// In tiles. Protogames shows 64 pixels around tiles of 56.
constexpr double kMargin = 64.0 / 56;
constexpr double kMaxVisibleTiles = 30'000;

Cell cell_of(const Area& area, Tile tile) {
    return area.grid->cell(tile).value_or(Cell{});
}

// Returns all cells whose centres lie in `box`. The centre of `start` must be one of them.
std::vector<Cell> cells_within(const Lattice& lattice, Cell start, const Box& box) {
    // Triangles touch only left, right and one way up or down, so the walk needs room to turn.
    const Box room = box.widened(1);
    std::set<Cell> seen = {start};
    std::vector<Cell> inside;
    breadth_first(std::vector{start}, [&](Cell cell, const auto& reach) {
        const Point center = lattice.position(lattice.center(cell));
        if (box.touches({center, center})) {
            inside.push_back(cell);
        }
        const auto sides = room.touches({center, center}) ? std::ssize(lattice.corners(0)) : 0;
        for (int side = 0; side < sides; ++side) {
            if (const Cell other = lattice.neighbor(cell, side); seen.insert(other).second) {
                reach(other);
            }
        }
    });
    return inside;
}

}  // namespace

Area with_cells(const Area& area, std::vector<Cell> cells) {
    assert(area.is_infinite());
    Layout layout = area.layout;
    layout.runs = runs_through(std::move(cells));
    return carried_over(area, Area(std::move(layout)));
}

std::vector<Cell> cells_around(const Layout& layout, std::span<const Cell> corners, int rings) {
    Cell first = corners.empty() ? Cell{} : corners.front();
    Cell last = first;
    for (const Cell cell : corners) {
        first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
        last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
    }
    const std::int64_t sideways =
        layout.tile == TileShape::Triangle ? 2 * std::int64_t{rings} + 1 : rings;
    const std::int64_t rows = std::int64_t{last.row} - first.row + 2 * std::int64_t{rings} + 1;
    const std::int64_t columns = std::int64_t{last.column} - first.column + 2 * sideways + 1;
    if (rows > kMaxTiles / columns) {
        fail("these tiles span more than {} of the infinite board; take smaller steps",
             count_of(kMaxTiles, "tile"));
    }
    std::vector<Cell> cells;
    for (int row = first.row - rings; row <= last.row + rings; ++row) {
        for (std::int64_t step = 0; step < columns; ++step) {
            cells.push_back({row, static_cast<int>(first.column - sideways + step)});
        }
    }
    return cells;
}

std::vector<Cell> occupied_cells(const Area& area) {
    const Lattice lattice = area.layout.lattice();
    std::vector<Cell> cells;
    for (const Tile tile : area.grid->tiles()) {
        const auto has_value = [&](const Layer& layer) { return layer.code(tile) != Layer::kNone; };
        if (std::ranges::any_of(area.layers, has_value)) {
            cells.push_back(cell_of(area, tile));
        }
    }
    for (const Line& line : area.lines) {
        cells.push_back(cell_of(area, line.tile));
        cells.push_back(lattice.neighbor(cells.back(), line.side));
    }
    for (const Mark& mark : area.marks) {
        cells.push_back(cell_of(area, mark.tile));
    }
    for (const Piece& piece : area.pieces) {
        cells.push_back(cell_of(area, piece.tile));
    }
    return cells;
}

Area occupied_part(const Area& area) {
    std::vector<Cell> cells = occupied_cells(area);
    if (cells.empty()) {
        cells.emplace_back();
    }
    return with_cells(area, std::move(cells));
}

Area visible_part(const Area& area) {
    if (!area.is_infinite()) {
        return area;
    }
    const Box box = area.grid->bounds().widened(kMargin);
    if (box.width() * box.height() > kMaxVisibleTiles * signed_area(area.grid->form(0))) {
        return area;
    }
    return with_cells(area, cells_within(area.layout.lattice(), cell_of(area, 0), box));
}

}  // namespace tw
