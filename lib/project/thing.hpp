// A thing stands or moves on a map without being tied to one tile: a building, a unit, a bomb.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grid/geometry.hpp"
#include "json/view.hpp"

namespace tw {

// The library counts seats from 0; documents and messages count them from 1.
constexpr int kNoSeat = -1;

constexpr int kFullHealth = 100;
constexpr int kMaxLevel = 999;

struct Thing {
    std::string kind;  // Drawn as the art "thing:KIND", in its seat's colour.
    Point at;          // Its middle, in the coordinates of Grid::center.
    Point size{1, 1};
    int seat = kNoSeat;
    std::optional<int> health;  // In percent. A bar shows it once it is less than full.
    std::optional<int> level;
    std::string label;
    Json traits;  // Whatever else its game needs to know.

    // Tells things apart from one frame of a match to the next. It is not stored.
    std::int64_t id = 0;

    // This replaces its seat's colour. A thing that has one shines, however dark it is around it.
    std::optional<Color> color;
};

// Returns `left` in percent of `most`, which must be positive. It is never 0 while any is left.
inline int health_percent(std::int64_t left, std::int64_t most) {
    return static_cast<int>((std::max<std::int64_t>(left, 0) * kFullHealth + most - 1) / most);
}

// Puts large things under small ones, and of equal ones those further down in front.
void sort_for_drawing(std::vector<Thing>& things);

Thing read_thing(JsonView json);
Json thing_json(const Thing& thing);

}  // namespace tw
