// Positions and sizes in a pixel world. Lengths are whole thousandths of a cell, so that every
// machine computes the same ones.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include "grid/bit_grid.hpp"
#include "grid/rect.hpp"
#include "json/fields.hpp"

namespace tw::world {

// A length in fixed point, in which kCell is the side of one cell.
using Fixed = std::int32_t;

constexpr Fixed kCell = 1000;
constexpr int kMaxCoordinate = 100'000;
constexpr int kMaxAreaSide = 4096;
constexpr int kMaxFloors = 64;

// Returns the column or row that a length falls in. Negative lengths are rounded down too.
constexpr int cell_of(Fixed length) {
    return (length >= 0 ? length : length - (kCell - 1)) / kCell;
}

constexpr double in_cells(Fixed length) {
    return static_cast<double>(length) / kCell;
}

inline Fixed from_cells(double cells) {
    return static_cast<Fixed>(std::lround(cells * kCell));
}

// A width and a height, in cells or in the pixels of a sprite.
struct Dimensions {
    int width = 0;
    int height = 0;

    bool operator==(const Dimensions&) const = default;
    constexpr Rect bounds(Coord corner = {}) const { return Rect::at(corner, width, height); }
};

constexpr Dimensions kPlayerSize = {6, 8};
constexpr Dimensions kNpcSize = {5, 7};
constexpr Fixed kPlayerHalfWidth = kPlayerSize.width * kCell / 2;
constexpr Fixed kPlayerHalfHeight = kPlayerSize.height * kCell / 2;

// A point on a floor of an area. The position of a player, NPC or item is its top left corner.
struct Position {
    Fixed x = 0;
    Fixed y = 0;
    int floor = 0;

    bool operator==(const Position&) const = default;
    constexpr Coord cell() const { return {cell_of(x), cell_of(y)}; }
    Position moved(Direction way, Fixed length) const {
        return {x + across(way) * length, y + down(way) * length, floor};
    }
};

constexpr Position at_cell(Coord cell, int floor = 0) {
    return {cell.x * kCell, cell.y * kCell, floor};
}

constexpr Position player_center(const Position& corner) {
    return {corner.x + kPlayerHalfWidth, corner.y + kPlayerHalfHeight, corner.floor};
}

constexpr std::int64_t squared(std::int64_t length) {
    return length * length;
}

constexpr std::int64_t squared_distance(const Position& from, const Position& to) {
    return squared(to.x - from.x) + squared(to.y - from.y);
}

// Returns whether the two are on the same floor and less than `length` apart.
constexpr bool is_near(const Position& from, const Position& to, Fixed length) {
    return from.floor == to.floor && squared_distance(from, to) < squared(length);
}

// As text, a position is two numbers of cells, such as "12,30.5". Parsing gives floor 0.
Position parse_position(std::string_view text);
std::string position_text(const Position& place);

// Parses text such as "200x120". Fails unless both sides are from 1 to `longest`.
Dimensions parse_dimensions(std::string_view text, int longest);

// In JSON, a length is a number of cells, and a position is [x, y, floor].
Json length_json(Fixed length);
Fixed read_length(JsonView json);
Json position_json(const Position& place);
Position read_position(JsonView json);

}  // namespace tw::world
