#include "grid/shapes.hpp"

#include <cstdlib>
#include <functional>

namespace tw {
namespace {

using Number = std::int64_t;

// The cells from `first` to `last`, as corners of a block, for which keep(row, column) holds.
template <typename Keep>
std::vector<Run> select(Cell first, Cell last, Keep keep) {
    std::vector<Run> runs;
    for (std::int32_t row = first.row; row <= last.row; ++row) {
        for (std::int32_t column = first.column; column <= last.column; ++column) {
            if (keep(Number{row}, Number{column})) {
                extend_runs(runs, {row, column});
            }
        }
    }
    return runs;
}

// The squared length of a vector whose two axes lie 60 degrees apart.
Number norm(Number first, Number second) {
    return first * first + first * second + second * second;
}

// The largest of its three coordinates on axes 60 degrees apart.
Number hexagonal_reach(Number first, Number second, Number sum_shift = 0) {
    return std::max({std::abs(first), std::abs(second), std::abs(first + second + sum_shift)});
}

// Far enough from the middle, in rows, to hold a circle of `layers`.
int circle_reach(const Layout& layout) {
    return layout.layers + layout.layers / 4 + 3;
}

std::vector<Run> rectangle(const Layout& layout) {
    // A single column of triangles would touch only at corners.
    const int width = std::max(layout.width, layout.tile == TileShape::Triangle ? 2 : 1);
    std::vector<Run> runs;
    runs.reserve(layout.height);
    for (std::int32_t row = 0; row < layout.height; ++row) {
        runs.push_back({{row, 0}, width});
    }
    return runs;
}

std::vector<Run> triangle_of_triangles(const Layout& layout) {
    std::vector<Run> runs;
    for (std::int32_t row = 0; row < layout.side; ++row) {
        const int from_apex = layout.points == Pointing::Up ? row : layout.side - 1 - row;
        runs.push_back({{row, 0}, 2 * from_apex + 1});
    }
    return runs;
}

// The tiles of a square block whose centres lie in the triangle that fills its bounding box.
std::vector<Run> triangle_cut_from_block(const Layout& layout) {
    const Lattice lattice = layout.lattice();
    Node margin;
    for (const Node corner : lattice.corners(0)) {
        margin = {std::max(margin.x, corner.x), std::max(margin.y, corner.y)};
    }
    const Node first = lattice.center({0, 0});
    const Node low{first.x - margin.x, first.y - margin.y};
    const int last = layout.side - 1;
    const int indented = std::min(last, 1);
    const Number width = lattice.center({indented, last}).x + margin.x - low.x;
    const Number height = lattice.center({last, indented}).y + margin.y - low.y;
    return select({0, 0}, {last, last}, [&](Number row, Number column) {
        const Node center = lattice.center({static_cast<int>(row), static_cast<int>(column)});
        const Number x = center.x - low.x;
        const Number y = center.y - low.y;
        const Number from_apex = layout.points == Pointing::Up ? y : height - y;
        return std::abs(2 * x - width) * height < width * from_apex;
    });
}

std::vector<Run> hexagon_of_hexagons(const Layout& layout) {
    const int low = 1 - layout.layers;
    const int high = layout.center == Center::OnTile ? layout.layers - 1 : layout.layers;
    return select({low, low}, {high, high}, [&](Number row, Number column) {
        return row + column >= low && row + column <= high;
    });
}

std::vector<Run> circle_of_hexagons(const Layout& layout) {
    // Around a point, the circle reaches this many hundredths of a tile past its radius.
    constexpr Number kOverhang = 72;
    constexpr Number kHundred = 100;
    const Number radius = layout.layers - 1;
    const Number rim = kHundred * radius + kOverhang;
    const int reach = layout.generator == 1 ? layout.layers + 2 : circle_reach(layout);
    return select({-reach, -reach}, {reach, reach}, [&](Number row, Number column) {
        if (layout.center == Center::OnTile) {
            return norm(column, row) <= radius * radius + radius;
        }
        return kHundred * kHundred * (3 * (norm(column, row) - column - row) + 1) <= 3 * rim * rim;
    });
}

std::vector<Run> layers_of_squares(const Layout& layout) {
    const int across = 2 * layout.layers - (layout.center == Center::OnTile ? 1 : 0);
    const Number diameter = across;
    return select({0, 0}, {across - 1, across - 1}, [&](Number row, Number column) {
        const Number x = 2 * column + 1 - diameter;
        const Number y = 2 * row + 1 - diameter;
        if (layout.shape == BoardShape::Circle) {
            return x * x + y * y <= diameter * diameter;
        }
        const Number slope = 2 * std::abs(x) + std::abs(y);
        return slope < 2 * diameter || (slope == 2 * diameter && x < 0);
    });
}

// Three times the centroid of a triangle, on the two axes of its lattice.
Node tripled_centroid(Number row, Number column) {
    const Number thirds = 1 + (column & 1);
    return {3 * (column >> 1) + thirds, 3 * row + thirds};
}

std::vector<Run> hexagon_of_triangles(const Layout& layout) {
    const int radius = layout.layers;
    const Number middle = layout.points == Pointing::Up ? 1 : 0;
    return select({-radius, -2 * radius}, {radius, 2 * radius}, [&](Number row, Number column) {
        if (layout.center == Center::OnTile) {
            return hexagonal_reach(column >> 1, row, (column & 1) - middle) < radius;
        }
        const Node centroid = tripled_centroid(row, column);
        return hexagonal_reach(centroid.x, centroid.y) < Number{3} * radius;
    });
}

// Removes triangles that hang on by one side, until none does.
std::vector<Run> without_spikes(const Layout& layout, std::vector<Run> runs) {
    const LatticeGrid grid(layout.lattice(), layout.naming(), std::move(runs));
    std::vector<bool> removed(grid.size());
    const std::function<void(Tile)> prune = [&](Tile tile) {
        int held_by = 0;
        grid.for_each_neighbor(tile, [&](Tile other) { held_by += removed[other] ? 0 : 1; });
        if (!removed[tile] && held_by < 2 && grid.size() > 1) {
            removed[tile] = true;
            grid.for_each_neighbor(tile, prune);
        }
    };
    std::ranges::for_each(grid.tiles(), prune);
    std::vector<Run> kept;
    for (const Tile tile : grid.tiles()) {
        if (!removed[tile]) {
            extend_runs(kept, grid.cell(tile).value_or(Cell{}));
        }
    }
    return kept;
}

std::vector<Run> circle_of_triangles(const Layout& layout) {
    const bool on_tile = layout.center == Center::OnTile;
    // As in Protogames, the middle triangle points the other way than the setting says.
    const Cell middle_cell = layout.points == Pointing::Up ? Cell{1, 2} : Cell{0, 1};
    const Node middle = on_tile ? tripled_centroid(middle_cell.row, middle_cell.column) : Node{};
    const Number diameter = Number{3} * (2 * layout.layers - (on_tile ? 1 : 0));
    const int reach = circle_reach(layout);
    const auto inside = [&](Number row, Number column) {
        const Node centroid = tripled_centroid(row, column);
        return 4 * norm(centroid.x - middle.x, centroid.y - middle.y) <= diameter * diameter;
    };
    return without_spikes(layout, select({-reach, -2 * reach}, {reach, 2 * reach}, inside));
}

}  // namespace

std::vector<Run> runs_of(const Layout& layout) {
    const bool triangles = layout.tile == TileShape::Triangle;
    if (layout.uses_runs()) {
        return layout.runs;
    }
    if (layout.shape == BoardShape::Rectangle) {
        return rectangle(layout);
    }
    if (layout.shape == BoardShape::Triangle) {
        return triangles ? triangle_of_triangles(layout) : triangle_cut_from_block(layout);
    }
    if (layout.tile == TileShape::Square) {
        return layers_of_squares(layout);
    }
    if (layout.shape == BoardShape::Hexagon) {
        return triangles ? hexagon_of_triangles(layout) : hexagon_of_hexagons(layout);
    }
    return triangles ? circle_of_triangles(layout) : circle_of_hexagons(layout);
}

}  // namespace tw
