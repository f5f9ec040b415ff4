// Places in a pixel world. Lengths are whole thousandths of a cell, so that every machine agrees.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include "grid/bit_grid.hpp"
#include "json/view.hpp"

namespace tw::world {

using Fixed = std::int32_t;

constexpr Fixed kCell = 1000;
constexpr int kFarthestCell = 100'000;
constexpr int kMaxAreaSide = 4096;
constexpr int kMaxFloors = 64;

// The cell that a length falls in, also left of and above the area.
constexpr int cell_of(Fixed length) {
    return (length >= 0 ? length : length - (kCell - 1)) / kCell;
}

constexpr double in_cells(Fixed length) {
    return static_cast<double>(length) / kCell;
}

inline Fixed from_cells(double cells) {
    return static_cast<Fixed>(std::lround(cells * kCell));
}

// In cells.
struct Extent {
    int width = 0;
    int height = 0;

    bool operator==(const Extent&) const = default;
};

constexpr Extent kHeroSize = {6, 8};
constexpr Extent kNpcSize = {5, 7};

// Of a figure, this is the top left corner.
struct Place {
    Fixed x = 0;
    Fixed y = 0;
    int floor = 0;

    bool operator==(const Place&) const = default;

    Place moved(Direction way, Fixed length) const {
        return {x + across(way) * length, y + down(way) * length, floor};
    }
};

constexpr Place at_cell(int x, int y, int floor = 0) {
    return {x * kCell, y * kCell, floor};
}

constexpr std::int64_t squared(std::int64_t length) {
    return length * length;
}

constexpr std::int64_t squared_distance(const Place& from, const Place& to) {
    return squared(to.x - from.x) + squared(to.y - from.y);
}

// On one floor, and less than `length` apart.
constexpr bool is_near(const Place& from, const Place& to, Fixed length) {
    return from.floor == to.floor && squared_distance(from, to) < squared(length);
}

// "12,30.5"; the floor is 0.
Place parse_place(std::string_view text);
std::string place_text(const Place& place);

// "200x120", with sides from 1 to `longest`.
Extent parse_extent(std::string_view text, int longest);

// A number of cells, whole if it can be.
Json length_json(Fixed length);
Fixed read_length(JsonView json);

// [x, y, floor]
Json place_json(const Place& place);
Place read_place(JsonView json);

}  // namespace tw::world
