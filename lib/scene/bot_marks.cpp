#include "scene/bot_marks.hpp"

#include <cmath>

#include "core/utf8.hpp"
#include "project/pixel_art.hpp"
#include "scene/thing_layer.hpp"

namespace tw {
namespace {

constexpr std::uint8_t kMarkedTileOpacity = 0x80;

// These are in tiles on a board of up to kSmallBoardSide, and grow with a larger one.
constexpr double kSmallBoardSide = 24;
constexpr double kMarkDotSize = 0.2;
constexpr double kMarkLabelHeight = 0.45;

constexpr double kMostDotsInASegment = 100;

void add_dotted_line(Area& area, std::span<const Point> points, Color color, double size) {
    const auto add_dot = [&](Point at) {
        area.things.push_back({.kind = "dot", .at = at, .size = {size, size}, .color = color});
    };
    for (std::size_t next = 1; next < points.size(); ++next) {
        const Point step = points[next] - points[next - 1];
        const double dots = std::min(std::ceil(length(step) / size), kMostDotsInASegment);
        for (int dot = 0; dot < dots; ++dot) {
            add_dot(points[next - 1] + step * (dot / dots));
        }
    }
    if (!points.empty()) {
        add_dot(points.back());
    }
}

void tint_marked_tiles(Area& area, std::span<const Point> points, Color color) {
    color.alpha = kMarkedTileOpacity;
    for (const Point point : points) {
        if (const Tile tile = area.grid->tile_at(point); tile != kNoTile) {
            area.layer(kTintLayer).set(tile, tint_text(color));
        }
    }
}

}  // namespace

std::vector<const BotNote*> notes_at(const Film& film, std::int64_t tick,
                                     std::optional<int> viewer) {
    std::vector<const BotNote*> notes;
    for (const BotNote& note : film.notes) {
        const bool applies = note.tick <= tick && std::min(tick, film.ticks - 1) < note.until;
        if (applies && viewer.value_or(note.seat) == note.seat) {
            notes.push_back(&note);
        }
    }
    return notes;
}

void add_bot_marks(Project& board, const BotNote& note) {
    Area& area = board.areas[note.area];
    const Box bounds = area.grid->bounds();
    const double scale = std::max(1.0, std::min(bounds.width(), bounds.height()) / kSmallBoardSide);
    for (const BotMark& mark : note.marks) {
        const Color color = mark.color.value_or(seat_color(note.seat));
        if (mark.kind == BotMark::Kind::Tiles) {
            tint_marked_tiles(area, mark.points, color);
        } else if (mark.kind == BotMark::Kind::Line) {
            add_dotted_line(area, mark.points, color, kMarkDotSize * scale);
        } else {
            const double height = kMarkLabelHeight * scale;
            const auto letters = static_cast<double>(count_characters(mark.text));
            area.things.push_back({.kind = std::string(kSignThing),
                                   .at = mark.points.front(),
                                   .size = {height * (letters + 1), height},
                                   .label = mark.text,
                                   .color = color});
        }
    }
}

}  // namespace tw
