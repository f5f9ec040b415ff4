#include "grid/lattice.hpp"

#include <array>
#include <numbers>
#include <optional>

namespace tw {
namespace {

constexpr std::array<Node, 6> kPointyHexagon = {
    {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}};
constexpr std::array<Node, 6> kFlatHexagon = {
    {{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}}};
constexpr std::array<Node, 4> kSquare = {{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
constexpr std::array<Node, 3> kUpTriangle = {{{0, -2}, {1, 1}, {-1, 1}}};
constexpr std::array<Node, 3> kDownTriangle = {{{-1, -1}, {1, -1}, {0, 2}}};
constexpr std::array<Node, 3> kRightTriangle = {{{-1, -1}, {2, 0}, {-1, 1}}};
constexpr std::array<Node, 3> kLeftTriangle = {{{1, -1}, {1, 1}, {-2, 0}}};

// A row of hexagons or triangles is three nodes high.
constexpr std::int64_t kRowNodes = 3;
constexpr double kAlongRow = 0.5;
constexpr double kAcrossRow = std::numbers::sqrt3 / 2 / kRowNodes;

Point node_spacing(TileShape shape, bool turned) {
    if (shape == TileShape::Square) {
        return {kAlongRow, kAlongRow};
    }
    return turned ? Point{kAcrossRow, kAlongRow} : Point{kAlongRow, kAcrossRow};
}

std::int64_t divide_down(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

Cell cell_of(std::int64_t row, std::int64_t column) {
    return {static_cast<std::int32_t>(row), static_cast<std::int32_t>(column)};
}

}  // namespace

Lattice::Lattice(TileShape shape, Slant slant, bool turned)
    : shape_(shape), slant_(slant), turned_(turned), unit_(node_spacing(shape, turned)) {}

int Lattice::form(Cell cell) const {
    if (shape_ != TileShape::Triangle) {
        return 0;
    }
    if (slant_ == Slant::None) {
        return (cell.row ^ cell.column) & 1;
    }
    return (cell.column & 1) ^ (slant_ == Slant::Right ? 1 : 0);
}

std::span<const Node> Lattice::corners(int form) const {
    if (shape_ == TileShape::Square) {
        return kSquare;
    }
    if (shape_ == TileShape::Hexagon) {
        return turned_ ? kFlatHexagon : kPointyHexagon;
    }
    if (turned_) {
        return form == 0 ? kRightTriangle : kLeftTriangle;
    }
    return form == 0 ? kUpTriangle : kDownTriangle;
}

Node Lattice::center(Cell cell) const {
    const std::int64_t row = cell.row;
    const std::int64_t column = cell.column;
    if (shape_ == TileShape::Square) {
        return {2 * column + 1, 2 * row + 1};
    }
    if (shape_ == TileShape::Hexagon) {
        return turned_ ? Node{kRowNodes * column, 2 * row + indent(column)}
                       : Node{2 * column + indent(row), kRowNodes * row};
    }
    const Node upright{column + indent(row) + 1, kRowNodes * row + 2 - form(cell)};
    return turned_ ? Node{-upright.y, upright.x} : upright;
}

// In all three tilings a neighbour is the tile turned half round about the middle of the side.
Cell Lattice::neighbor(Cell cell, int side) const {
    const std::span<const Node> outline = corners(form(cell));
    const Node from = outline[side];
    const Node to = outline[side + 1 == std::ssize(outline) ? 0 : side + 1];
    const Node middle = center(cell);
    return cell_centered_on({middle.x + from.x + to.x, middle.y + from.y + to.y});
}

Point Lattice::position(Node node) const {
    return {static_cast<double>(node.x) * unit_.x, static_cast<double>(node.y) * unit_.y};
}

// Each tile is the part of the plane nearest to its centre, so a walk downhill ends in it.
Cell Lattice::cell_at(Point point) const {
    const auto distance = [&](Cell cell) { return length(position(center(cell)) - point); };
    Cell best =
        cell_centered_on({std::llround(point.x / unit_.x), std::llround(point.y / unit_.y)});
    for (std::optional<Cell> current; current != best;) {
        current = best;
        for (int side = 0; side < std::ssize(corners(0)); ++side) {
            best = std::ranges::min(best, neighbor(*current, side), {}, distance);
        }
    }
    return best;
}

Cell Lattice::cell_centered_on(Node center) const {
    if (shape_ == TileShape::Square) {
        return cell_of((center.y - 1) / 2, (center.x - 1) / 2);
    }
    if (shape_ == TileShape::Triangle) {
        const Node upright = turned_ ? Node{center.y, -center.x} : center;
        const std::int64_t row = divide_down(upright.y, kRowNodes);
        return cell_of(row, upright.x - 1 - indent(row));
    }
    if (turned_) {
        const std::int64_t column = center.x / kRowNodes;
        return cell_of((center.y - indent(column)) / 2, column);
    }
    const std::int64_t row = center.y / kRowNodes;
    return cell_of(row, (center.x - indent(row)) / 2);
}

// In half tiles.
std::int64_t Lattice::indent(std::int64_t line) const {
    if (slant_ == Slant::None && shape_ == TileShape::Hexagon) {
        return line & 1;
    }
    return slant_ == Slant::Even ? -(line & 1) : line * static_cast<int>(slant_);
}

}  // namespace tw
