// A picture as a plain display list. Views build one from a project; PNG, SVG and PDF draw it and
// know nothing of boards or games. Lengths are in tile sizes, as on a Grid.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/color.hpp"
#include "grid/grid.hpp"

namespace tw {

struct Path {
    enum class Verb : std::uint8_t { Move, Line, Curve, Close };

    std::vector<Verb> verbs;
    std::vector<Point> points;  // One for Move and Line, three for Curve, none for Close.
};

struct Stroke {
    Color color;
    double width = 0;
};

struct Shape {
    Path path;
    std::optional<Color> fill;
    std::optional<Stroke> stroke;
};

// Shapes that are drawn in many places but stored once.
struct Drawing {
    std::string name;
    std::vector<Shape> shapes;
};

// One use of a drawing.
struct Stamp {
    int drawing = 0;
    Point at;
    double scale = 1;
};

struct Text {
    std::string text;
    Point at;
    double size = 0;
    Color color;
};

// Flat tiles that must meet without seams. Each back end has its own best way to do that.
struct Tiling {
    std::shared_ptr<const Grid> grid;
    std::vector<Color> colors;  // By tile.
};

struct SceneLayer {
    std::string name;
    std::vector<std::variant<Tiling, Shape, Stamp, Text>> items;
};

struct Scene {
    Box bounds;
    std::optional<Color> background;
    std::vector<Drawing> drawings;
    std::vector<SceneLayer> layers;  // From the bottom.
};

}  // namespace tw
