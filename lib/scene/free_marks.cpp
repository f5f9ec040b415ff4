#include "scene/free_marks.hpp"

#include "project/numbering.hpp"
#include "scene/colors.hpp"
#include "scene/styled_text.hpp"

namespace tw {
namespace {

constexpr std::string_view kPlacedObjects = "placed-objects";

// These are shares of a tile's inner diameter.
constexpr double kPlacedSize = 0.92;
constexpr double kSizeOnEdge = 0.5;
constexpr double kLooseSizeOnEdge = 0.3;
constexpr double kLooseTextRoom = 0.7;

// Text of a middling colour reads better in a light halo, so it counts as this much darker.
constexpr double kHaloBias = 0.25;

// On a loose tile, what stands on a side or a corner moves in from the cut.
constexpr double kLooseReach = 0.68;

Point free_position(const TileRoom& room, const Mark& mark, const Warn& warn) {
    const Grid& grid = *room.area().grid;
    if (!room.style().has_loose_tiles) {
        return mark.position(grid);
    }
    const Point center = grid.center(mark.tile);
    const Point offset =
        (mark.anchor.position(grid, mark.tile) - center) * kLooseReach + mark.shift;
    if (depth_within(grid.form(mark.tile), offset) <= 0) {
        warn(fmt::format("{} lies outside the loose tile {}; move it onto a tile",
                         quote(mark.text + mark.object), tile_name(room.area(), mark.tile)));
    }
    return center + offset;
}

TextBlock block_of(const Mark& mark, const TileRoom& room) {
    const BoardStyle& style = room.style();
    TextBlock block{styled({.text = mark.text, .color = kInk}, mark.style)};
    Text& text = block.text;
    text.size = text_size(mark, style);
    text.max_width = mark.width > 0 ? mark.width / style.tile_mm : Box::kFar;
    text.halo = ink_on(mix(text.color, kBlack, kHaloBias));
    text.angle = mark.angle;
    block.place = "the text on " + tile_name(room.area(), mark.tile);
    if (style.has_loose_tiles) {
        block.max_height = kLooseTextRoom * room.diameter(mark.tile);
        text.max_width = std::min(text.max_width, block.max_height);
        block.min_size = kSmallestPoints * kMmPerPoint / style.tile_mm;
    }
    return block;
}

Box block_box(const TextBlock& block, const MeasureText& measure) {
    const Text& text = block.text;
    const Point size = measure(block);
    const Box upright = box_at({text.left(size.x) - text.at.x, -size.y / 2}, size);
    return turned(upright, text.angle).moved(text.at);
}

}  // namespace

SceneLayer placed_object_layer(const TileRoom& room, Artist& artist) {
    SceneLayer layer{std::string(kPlacedObjects)};
    std::map<Tile, int> placed;
    std::map<std::pair<std::string, double>, SharedDrawing> drawings;
    const double on_edge = room.style().has_loose_tiles ? kLooseSizeOnEdge : kSizeOnEdge;
    for (const Mark& mark : room.area().marks) {
        if (mark.object.empty()) {
            continue;
        }
        const Transform place =
            shares_tile(mark)
                ? room.mark_place(mark.tile, placed[mark.tile]++)
                : Transform{room.diameter(mark.tile), free_position(room, mark, artist.warn())};
        SharedDrawing& drawing = drawings[{mark.object, mark.angle}];
        drawing = drawing ? drawing : turned(artist.object(mark.object), mark.angle);
        if (drawing) {
            const double size = mark.anchor == Anchor{} ? kPlacedSize : on_edge;
            layer.items.emplace_back(Stamp{drawing, place * Transform{size * mark.scale}});
        }
    }
    return layer;
}

SceneLayer text_layer(const TileRoom& room, const Warn& warn) {
    SceneLayer layer{"texts"};
    std::map<Tile, double> next_top;
    for (const Mark& mark : room.area().marks) {
        if (mark.text.empty()) {
            continue;
        }
        TextBlock block = block_of(mark, room);
        block.text.at = free_position(room, mark, warn);
        if (shares_tile(mark)) {
            const double first = room.text_top(mark.tile) + room.label(mark.tile).height();
            double& top = next_top.try_emplace(mark.tile, first).first->second;
            const auto lines = static_cast<double>(std::ranges::count(mark.text, '\n') + 1);
            const double height = lines * TextBlock::kLinePitch * block.text.size;
            block.text.at.y = top + height / 2;
            if (room.style().has_loose_tiles && room.figures(mark.tile) > 0) {
                block.max_height = height;
            }
            top += height;
        }
        layer.items.emplace_back(std::move(block));
    }
    return layer;
}

std::vector<Box> mark_boxes(const Scene& board, const MeasureText& measure) {
    std::vector<Box> boxes;
    for (const SceneLayer& layer : board.layers) {
        for (const SceneItem& item : layer.items) {
            if (const auto* block = std::get_if<TextBlock>(&item)) {
                boxes.push_back(block_box(*block, measure));
            } else if (layer.name == kPlacedObjects) {
                boxes.push_back(bounds_of(std::get<Stamp>(item)));
            }
        }
    }
    return boxes;
}

}  // namespace tw
