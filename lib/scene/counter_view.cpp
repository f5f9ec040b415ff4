#include "scene/counter_view.hpp"

#include <numbers>

#include "scene/colors.hpp"
#include "scene/styled_text.hpp"

namespace tw {
namespace {

// These are shares of a counter's size.
constexpr double kSquareRoom = 0.88;
constexpr double kRoundRoom = 0.74;
constexpr double kTopLine = 0.175;
constexpr double kTextUnderIcon = 0.28;
constexpr double kLargestCounterText = 0.42;

// Takes a band of this height off the top of the room.
Box take_band(Box& room, double height) {
    const Box band = box_at(room.low, {room.width(), height});
    room.low.y += height;
    return band;
}

}  // namespace

Path token_outline(TokenShape shape, double size) {
    constexpr int kCorners = 6;
    constexpr double kCornerDegrees = 60;
    if (shape == TokenShape::Square) {
        return Path().rectangle(box_around({}, {size, size}));
    }
    if (shape == TokenShape::Circle) {
        return Path().ellipse({}, {size / 2, size / 2});
    }
    Form corners(kCorners);
    for (int corner = 0; corner < kCorners; ++corner) {
        corners[corner] = turned(Point{size / std::numbers::sqrt3, 0}, corner * kCornerDegrees);
    }
    return Path().polygon(corners);
}

Scene counter_scene(const Counter& counter, bool flipped, double bleed, Artist& artist) {
    const CounterFace face = counter.face(flipped);
    const double size = counter.size > 0 ? counter.size : kUsualCounterMm;
    const TokenShape shape = counter.shape.value_or(TokenShape::Square);
    const Color color = face.color.value_or(kWhite);
    SceneLayer layer{"counter", {Shape{token_outline(shape, size + 2 * bleed), color}}};
    const auto write = [&](const std::string& words, const Box& box, bool bold) {
        const double readable = kSmallestPoints * kMmPerPoint;
        const double largest =
            std::min(box.height() / TextBlock::kLinePitch, size * kLargestCounterText);
        const Text text{.text = words,
                        .size = std::max(largest, readable),
                        .color = face.ink.value_or(ink_on(color)),
                        .bold = bold};
        layer.items.emplace_back(fitted_text(
            text, box,
            fmt::format("the {} of counter {}", flipped ? "back" : "front", quote(counter.name))));
    };

    const double line = kSmallestPoints * kMmPerPoint * TextBlock::kLinePitch;
    Box room = box_around(
        {}, Point{size, size} * (shape == TokenShape::Square ? kSquareRoom : kRoundRoom));
    if (!face.top.empty()) {
        write(face.top, take_band(room, std::max(line, size * kTopLine)), false);
    }
    if (const SharedDrawing icon = face.icon.empty() ? nullptr : artist.object(face.icon)) {
        const double below = face.text.empty() ? 0 : std::max(line, size * kTextUnderIcon);
        const Box band = take_band(room, std::max(room.height() - below, 1.0));
        layer.items.emplace_back(Stamp{icon, {band.height(), band.middle()}});
    }
    if (!face.text.empty()) {
        write(face.text, room, true);
    }
    return {bounds_of(token_outline(shape, size).points), {std::move(layer)}};
}

}  // namespace tw
