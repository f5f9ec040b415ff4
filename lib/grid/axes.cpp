#include "grid/axes.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace tw {
namespace {

using Corners = std::set<std::pair<std::int64_t, std::int64_t>>;

Node operator-(Node first, Node second) {
    return {first.x - second.x, first.y - second.y};
}

std::int64_t determinant(Node first, Node second) {
    return first.x * second.y - first.y * second.x;
}

Corners corners_of(const Lattice& lattice, std::span<const Cell> cells) {
    Corners corners;
    for (const Cell& cell : cells) {
        const Node center = lattice.center(cell);
        for (const Node& corner : lattice.corners(lattice.form(cell))) {
            corners.emplace(center.x + corner.x, center.y + corner.y);
        }
    }
    return corners;
}

// All cells within `reach` rows and columns of the origin that have one of the corners.
std::vector<Cell> cells_touching(const Lattice& lattice, const Corners& corners, int reach) {
    const auto is_given = [&](const auto& corner) { return corners.contains(corner); };
    std::vector<Cell> cells;
    Rect::around({}, reach).for_each([&](Coord place) {
        const Cell cell{place.y, place.x};
        if (std::ranges::any_of(corners_of(lattice, {&cell, 1}), is_given)) {
            cells.push_back(cell);
        }
    });
    return cells;
}

}  // namespace

Coord steps_to(Coord position) {
    const auto down = [](int thirds) {
        return (thirds - (thirds < 0 ? kThirds - 1 : 0)) / kThirds;
    };
    return {down(position.x), down(position.y)};
}

Rect steps_holding(std::span<const Coord> positions) {
    Rect steps;
    for (const Coord position : positions) {
        steps = steps | Rect::around(steps_to(position), 0);
    }
    if (steps.area() > 4 * kMaxTiles) {
        fail("the tiles lie too far apart");
    }
    return steps;
}

Axes::Axes(const Lattice& lattice) : lattice_(lattice), origin_{0, lattice.form({})} {
    const auto across = [&](int side) { return lattice.center(lattice.neighbor(origin_, side)); };
    const Node center = lattice.center(origin_);
    axes_ = lattice.shape() == TileShape::Triangle
                ? std::array{across(0) - across(2), across(0) - across(1)}
                : std::array{across(1) - center, across(2) - center};
}

Coord Axes::in_thirds(Node offset) const {
    const std::int64_t whole = determinant(axes_[0], axes_[1]);
    return {static_cast<int>(kThirds * determinant(offset, axes_[1]) / whole),
            static_cast<int>(kThirds * determinant(axes_[0], offset) / whole)};
}

// Triangles are counted from a corner, since that is what they can be turned about.
Coord Axes::position(Cell cell) const {
    const Coord offset = in_thirds(lattice_.center(cell) - lattice_.center(origin_));
    return lattice_.shape() == TileShape::Triangle ? offset + Coord{1, 1} : offset;
}

std::vector<Coord> Axes::neighborhood(int size) const {
    const int reach = 2 * size;
    std::vector<Cell> cells = {origin_};
    if (size % 2 == 0) {
        cells = cells_touching(lattice_, {*corners_of(lattice_, cells).rbegin()}, reach);
    }
    for (int ring = 0; ring < (size - 1) / 2; ++ring) {
        cells = cells_touching(lattice_, corners_of(lattice_, cells), reach);
    }
    std::vector<Coord> positions(cells.size());
    std::ranges::transform(cells, positions.begin(), [&](Cell cell) { return position(cell); });
    return positions;
}

std::vector<LinearMap> Axes::turns(int count) const {
    const bool is_square = lattice_.shape() == TileShape::Square;
    const LinearMap turn{{0, 1}, is_square ? Coord{-1, 0} : Coord{-1, 1}};
    const LinearMap mirror{in_thirds({-axes_[0].x, axes_[0].y}) / kThirds,
                           in_thirds({-axes_[1].x, axes_[1].y}) / kThirds};
    const int turn_count = count < 4 ? 1 : is_square ? 4 : 6;
    std::vector<LinearMap> maps;
    LinearMap turned;
    for (int done = 0; done < turn_count; ++done, turned = turn.after(turned)) {
        maps.push_back(turned);
        if (count == 2 || count > 4) {
            maps.push_back(mirror.after(turned));
        }
    }
    return maps;
}

}  // namespace tw
