#include "scene/thing_layer.hpp"

#include "scene/colors.hpp"

namespace tw {
namespace {

constexpr Color kNeutralColor = rgb(0x8d939c);
constexpr Color kHealthy = rgb(0x43c463);
constexpr Color kWounded = rgb(0xe5484d);

// These are shares of the thing's shorter side, which counts as at most kLargestMarkScale.
constexpr double kLargestMarkScale = 2;
constexpr Point kBarSize{0.8, 0.11};
constexpr double kBarRim = 0.03;
constexpr double kBadgeRadius = 0.19;
constexpr double kBadgeText = 0.25;
constexpr double kBadgeTextWidth = 1.6;  // In radii of the badge.
constexpr double kThingLabelSize = 0.24;
constexpr double kThingLabelWidth = 3;

double mark_scale(const Thing& thing) {
    return std::min({thing.size.x, thing.size.y, kLargestMarkScale});
}

void add_health_bar(SceneLayer& layer, const Thing& thing, int health) {
    const double scale = mark_scale(thing);
    const double share = static_cast<double>(health) / kFullHealth;
    Box bar = box_around(thing.at - Point{0, thing.size.y / 2}, kBarSize * scale);
    layer.items.emplace_back(Shape{Path().rectangle(bar.widened(kBarRim * scale)), kInk});
    bar.high.x = bar.low.x + bar.width() * share;
    layer.items.emplace_back(Shape{Path().rectangle(bar), mix(kWounded, kHealthy, share)});
}

void add_level_badge(SceneLayer& layer, const Thing& thing, int level) {
    const double scale = mark_scale(thing);
    const double radius = kBadgeRadius * scale;
    const Point at = thing.at + thing.size * 0.5 - Point{radius, radius};
    layer.items.emplace_back(
        Shape{Path().ellipse(at, {radius, radius}), kInk, Stroke{kPaper, kBarRim * scale}});
    layer.items.emplace_back(Text{std::to_string(level), at, kBadgeText * scale,
                                  kBadgeTextWidth * radius, Text::Align::Center, kPaper, true});
}

void add_marks(SceneLayer& layer, const Thing& thing) {
    if (thing.health && *thing.health < kFullHealth) {
        add_health_bar(layer, thing, *thing.health);
    }
    if (thing.level) {
        add_level_badge(layer, thing, *thing.level);
    }
    if (thing.kind == kSignThing) {
        const Color color = thing.color.value_or(kPaper);
        layer.items.emplace_back(Text{printable(thing.label), thing.at, thing.size.y, thing.size.x,
                                      Text::Align::Center, color, true, ink_on(color)});
    } else if (!thing.label.empty()) {
        const double scale = mark_scale(thing);
        layer.items.emplace_back(Text{printable(thing.label), thing.at + Point{0, thing.size.y / 2},
                                      kThingLabelSize * scale, kThingLabelWidth * scale,
                                      Text::Align::Center, kInk, true, kPaper});
    }
}

// A figure stands on whole tiles, so that its pixels line up with theirs.
Stamp as_pixel_art(Stamp stamp, const Thing& thing, const Lighting& lighting) {
    if (thing.size.x > 1) {
        const Point corner = thing.at - thing.size * 0.5;
        stamp.placement.offset =
            Point{std::round(corner.x), std::round(corner.y)} + thing.size * 0.5;
    }
    if (const Color light = lighting.at(thing.at); !thing.color && light != kWhite) {
        stamp.drawing = lit(*stamp.drawing, light);
    }
    return stamp;
}

bool is_in_sight(const Area& area, const Thing& thing, int viewer) {
    const Tile tile = area.grid->tile_at(thing.at);
    return thing.seat == viewer || tile == kNoTile || area.value(fog_layer(viewer), tile).empty();
}

}  // namespace

Color seat_color(int seat) {
    return seat == kNoSeat ? kNeutralColor : kPlayerColors[seat % kPlayerColors.size()].value;
}

SharedDrawing thing_drawing(const Thing& thing, Artist& artist) {
    if (is_artless_thing(thing.kind)) {
        return nullptr;
    }
    if (thing.kind.starts_with(kObjectThingPrefix)) {
        return artist.object(thing.kind.substr(kObjectThingPrefix.size()));
    }
    return artist.expected_art("thing", thing.kind, thing.color.value_or(seat_color(thing.seat)));
}

SceneLayer thing_layer(const Area& area, std::optional<int> viewer, Artist& artist,
                       const std::optional<Lighting>& lighting) {
    SceneLayer layer{"things"};
    SceneLayer marks;
    for (const Thing& thing : area.things) {
        if (viewer && !is_in_sight(area, thing, *viewer)) {
            continue;
        }
        if (SharedDrawing drawing = thing_drawing(thing, artist)) {
            const Stamp stamp{std::move(drawing), {std::min(thing.size.x, thing.size.y), thing.at}};
            layer.items.emplace_back(lighting ? as_pixel_art(stamp, thing, *lighting) : stamp);
        }
        add_marks(marks, thing);
    }
    layer.items.insert(layer.items.end(), marks.items.begin(), marks.items.end());
    return layer;
}

SceneLayer thing_dots(const Area& area, std::optional<int> viewer) {
    constexpr double kDotsAcross = 40;
    constexpr double kRimShare = 0.4;
    const Box board = area.grid->bounds();
    const double radius = std::max(board.width(), board.height()) / kDotsAcross / 2;
    SceneLayer layer{"dots"};
    for (const Thing& thing : area.things) {
        if (!viewer || is_in_sight(area, thing, *viewer)) {
            layer.items.emplace_back(Shape{Path().ellipse(thing.at, {radius, radius}),
                                           seat_color(thing.seat),
                                           Stroke{kPaper, kRimShare * radius}});
        }
    }
    return layer;
}

}  // namespace tw
