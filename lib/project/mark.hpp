// A mark is a text or an object that is drawn at a tile, or on one of its sides or corners. Unlike
// the values of a layer, marks have a size and an angle, and a tile may have any number.
#pragma once

#include <optional>
#include <string>

#include "core/color.hpp"
#include "grid/grid.hpp"

namespace tw {

class Fields;

constexpr double kMmPerPoint = 25.4 / 72;

// Text of fewer points than this is hard to read on paper.
constexpr double kSmallestPoints = 6;

constexpr std::size_t kMaxMarks = 100'000;  // In one area.

// Where on its tile something stands.
struct Anchor {
    enum class Part : std::uint8_t { Center, Side, Corner };

    Part part = Part::Center;
    int index = 0;  // Of the side or corner.

    Point position(const Grid& grid, Tile tile) const;
    bool operator==(const Anchor&) const = default;
};

// The nearest of the eight points of the compass, such as "ne".
std::string_view compass_point(Point direction);

struct TextStyle {
    enum class Align : std::uint8_t { Usual, Left, Center, Right };

    double size = 0;  // In points on paper; 0 for the usual size.
    std::optional<Color> color;
    std::string font;  // A family of the system's.
    bool bold = false;
    bool italic = false;
    Align align = Align::Usual;
};

// It has either a text or an object.
struct Mark {
    Tile tile = 0;
    Anchor anchor;
    Point shift;       // From the anchor, in tile sizes.
    double angle = 0;  // In degrees, clockwise.
    bool secret = false;

    std::string object;
    double scale = 1;

    std::string text;
    TextStyle style;
    double width = 0;  // In millimetres. If it is not 0, the text wraps.

    Point position(const Grid& grid) const { return anchor.position(grid, tile) + shift; }
};

// A mark's list leaves out where it stands, which scripts and files each spell in their own way.
void describe(Fields& fields, Anchor& anchor);
void describe(Fields& fields, TextStyle& style);
void describe(Fields& fields, Mark& mark);

}  // namespace tw
