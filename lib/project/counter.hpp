// A counter is a cardboard piece of the design's own, with text, colours, an icon and maybe a back.
#pragma once

#include <optional>
#include <string>

#include "core/color.hpp"
#include "core/names.hpp"

namespace tw {

class Fields;

enum class TokenShape : std::uint8_t { Square, Circle, Hexagon };

constexpr NameTable<TokenShape, 3> kTokenShapes = {{{"square", TokenShape::Square},
                                                    {"circle", TokenShape::Circle},
                                                    {"hexagon", TokenShape::Hexagon}}};

constexpr int kMaxCounters = 10'000;  // In all, copies included.
constexpr double kUsualCounterMm = 16;
constexpr double kMinTokenMm = 5;
constexpr double kMaxTokenMm = 200;

struct CounterFace {
    std::string top;   // Small, above the icon.
    std::string icon;  // The id of an object.
    std::string text;
    std::optional<Color> color;
    std::optional<Color> ink;

    bool operator==(const CounterFace&) const = default;
};

struct Counter {
    std::string name;  // What a playtest calls it.
    int count = 1;
    double size = 0;  // In millimetres; 0 leaves it to the print settings.
    std::optional<TokenShape> shape;
    CounterFace front;
    CounterFace back;  // Only what differs from the front, apart from the text.

    bool has_back() const { return back != CounterFace{}; }
    CounterFace face(bool flipped) const;
};

void describe(Fields& fields, Counter& counter);

}  // namespace tw
