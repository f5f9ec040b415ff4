#include "project/mark.hpp"

#include <numbers>

#include "grid/polygon_grid.hpp"
#include "project/fields.hpp"

namespace tw {

Point Anchor::position(const Grid& grid, Tile tile) const {
    if (part == Part::Center) {
        return grid.center(tile);
    }
    return part == Part::Side ? grid.side_middle(tile, index) : grid.corner(tile, index);
}

std::string_view compass_point(Point direction) {
    constexpr std::array<std::string_view, 8> kPoints = {"s", "sw", "w", "nw",
                                                         "n", "ne", "e", "se"};
    const double eighths = std::atan2(direction.x, -direction.y) / std::numbers::pi * 4 + 4;
    return kPoints.at(std::lround(eighths) % kPoints.size());
}

void describe(Fields& fields, Anchor& anchor) {
    constexpr NameTable<Anchor::Part, 2> kParts = {
        {{"side", Anchor::Part::Side}, {"corner", Anchor::Part::Corner}}};
    for (const auto& [key, part] : kParts) {
        int index = anchor.part == part ? anchor.index : -1;
        fields.integer(key, index, 0, kMaxPolygonCorners - 1);
        anchor = index >= 0 ? Anchor{part, index} : anchor;
    }
}

void describe(Fields& fields, TextStyle& style) {
    using enum TextStyle::Align;
    constexpr double kLargestPoints = 500;
    constexpr NameTable<bool, 2> kWeights = {{{"normal", false}, {"bold", true}}};
    constexpr NameTable<TextStyle::Align, 4> kAlignments = {
        {{"auto", Usual}, {"left", Left}, {"center", Center}, {"right", Right}}};
    fields.number("size", style.size, 1, kLargestPoints);
    fields.color("color", style.color);
    fields.text("font", style.font);
    fields.choice("weight", style.bold, kWeights);
    fields.flag("italic", style.italic);
    fields.choice("align", style.align, kAlignments);
}

void describe(Fields& fields, Mark& mark) {
    constexpr double kFarthestShift = 1000;
    constexpr double kWholeTurn = 360;
    constexpr double kSmallestScale = 0.05;
    constexpr double kLargestScale = 50;
    constexpr double kWidestMm = 2000;
    fields.name("object", mark.object);
    fields.text("text", mark.text);
    fields.number("dx", mark.shift.x, -kFarthestShift, kFarthestShift);
    fields.number("dy", mark.shift.y, -kFarthestShift, kFarthestShift);
    fields.number("angle", mark.angle, -kWholeTurn, kWholeTurn);
    fields.number("scale", mark.scale, kSmallestScale, kLargestScale);
    fields.number("width", mark.width, 1, kWidestMm);
    describe(fields, mark.style);
    fields.flag("secret", mark.secret);
}

}  // namespace tw
