#include "scene/mark_layers.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>

#include "core/utf8.hpp"
#include "project/numbering.hpp"
#include "scene/colors.hpp"
#include "scene/terrain_layers.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

// All lengths here are shares of a tile's inner diameter.
constexpr double kHiddenItemSize = 0.56;

constexpr double kNumberSize = 0.12;
constexpr double kLargestNumberSize = 0.19;
constexpr double kNumberRise = 0.37;

constexpr double kCoordinateSize = 0.16;
constexpr double kCoordinateRise = 0.33;
constexpr double kCoordinateWidth = 0.66;

constexpr double kRingStep = 0.17;
constexpr double kMaxRingsWidth = 0.8;

constexpr std::string_view kItemHidingTerrain = "soft";

// Calls visit(tile, value, inner diameter) for the tiles that have a value in the layer.
template <typename Visit>
void for_each_value(const Area& area, std::string_view layer_name, Visit visit) {
    const Layer* layer = area.find_layer(layer_name);
    if (layer == nullptr) {
        return;
    }
    const TileForms forms(*area.grid);
    for (const Tile tile : area.grid->tiles()) {
        if (layer->code(tile) != Layer::kNone) {
            visit(tile, layer->value(tile), forms.diameter(tile));
        }
    }
}

using RingCache = std::map<std::pair<std::string, std::vector<Vertex>>, SharedDrawing>;

// The rings of a shared start lie one inside the other.
void add_start_rings(SceneLayer& layer, const Grid& grid, Tile tile, const std::string& start,
                     RingCache& rings) {
    const std::vector<std::string> markers = start_markers(start);
    const double step = std::min(kRingStep, kMaxRingsWidth / static_cast<double>(markers.size()));
    double size = 1;
    for (const std::string& marker : markers) {
        SharedDrawing& ring = rings[{marker, vertices_of(grid.form(tile))}];
        if (!ring) {
            ring = std::make_shared<Drawing>(
                draw_art({"start", start_color(marker), grid.form(tile)}));
        }
        layer.items.emplace_back(
            Stamp{ring, {std::exchange(size, size - step), grid.center(tile)}});
    }
}

// Spells a tile's address as edit scripts do.
std::string coordinates_of(const Grid& grid, Tile tile) {
    const std::optional<Cell> cell = grid.cell(tile);
    return cell ? fmt::format("{},{}", cell->column, cell->row) : printable(grid.id(tile));
}

// Returns the text at the top of a tile, with its size and its rise in tile diameters.
Text top_text(const TileRoom& room, const std::optional<Numbering>& numbering, Tile tile) {
    const BoardStyle& style = room.style();
    Text text{.at = {0, -kNumberRise}, .size = kLargestNumberSize, .max_width = kCoordinateWidth};
    if (style.coordinates) {
        text.text = coordinates_of(*room.area().grid, tile);
        text.at.y = -kCoordinateRise;
        text.size = kCoordinateSize;
    } else if (numbering) {
        const double readable = kSmallestPoints * kMmPerPoint / style.tile_mm / room.diameter(tile);
        text.text = printable(numbering->of(tile));
        text.size = std::clamp(readable, kNumberSize, kLargestNumberSize);
    }
    if (const std::string& space = room.area().value(kPathLayer, tile); !space.empty()) {
        text.bold = text.text.empty();
        text.text += (text.bold ? "" : " · ") + printable(space);
    }
    return text;
}

// A patch of flat colour that keeps a texture away from a number.
Shape number_plate(const Text& text, Color color) {
    constexpr double kDigitWidth = 0.66;  // These two are shares of the size.
    constexpr double kPlateHeight = 1.15;
    const double width = static_cast<double>(count_characters(text.text) + 1) * kDigitWidth;
    const Box box = box_around(
        text.at, {std::min(width * text.size, text.max_width), kPlateHeight * text.size});
    return {Path().rectangle(box, std::min(box.width(), box.height()) / 2), color};
}

}  // namespace

SceneLayer icon_layer(const TileRoom& room, const IconLayer& kind, Artist& artist) {
    const Area& area = room.area();
    const bool makes_room = kind.name == kObjectLayer || kind.name == kItemLayer;
    SceneLayer layer{fmt::format("{}s", kind.name)};
    RingCache rings;
    for_each_value(area, kind.name, [&](Tile tile, const std::string& value, double diameter) {
        if (kind.name == kStartLayer) {
            add_start_rings(layer, *area.grid, tile, value, rings);
        }
        const bool is_hidden =
            kind.name == kItemLayer &&
            artist.theme().terrain(area.terrain().value(tile)).name == kItemHidingTerrain;
        if (SharedDrawing icon = kind.icon(artist, value)) {
            const double size = is_hidden ? kHiddenItemSize : kind.size;
            const Transform place =
                makes_room ? room.object_place(tile) : Transform{diameter, area.grid->center(tile)};
            layer.items.emplace_back(Stamp{std::move(icon), place * Transform{size}});
        }
    });
    return layer;
}

SceneLayer tint_layer(const Area& area, const TintKind& kind, std::string_view layer_name) {
    assert(kind.matches(layer_name));
    const Layer* layer = area.find_layer(layer_name);
    if (layer == nullptr) {
        return {};
    }
    std::vector<Color> colors = {kClear};
    std::ranges::transform(layer->values().subspan(1), std::back_inserter(colors), kind.color);
    return tinted_tiles(*area.grid, *layer, colors);
}

// The tiles of one colour are one path, since separate ones would show seams.
SceneLayer tinted_tiles(const Grid& grid, const Layer& layer, std::span<const Color> colors) {
    std::vector<Path> paths(colors.size());
    for (const Tile tile : grid.tiles()) {
        if (colors[layer.code(tile)].alpha > 0) {
            paths[layer.code(tile)].polygon(grid.form(tile), {1, grid.center(tile)});
        }
    }
    SceneLayer tints{slug(layer.name())};
    for (std::size_t code = 0; code < paths.size(); ++code) {
        if (!paths[code].verbs.empty()) {
            tints.items.emplace_back(Shape{std::move(paths[code]), colors[code]});
        }
    }
    return tints;
}

SceneLayer label_layer(const TileRoom& room, const Warn& warn) {
    const Area& area = room.area();
    const double readable = kSmallestPoints * kMmPerPoint / room.style().tile_mm;
    SceneLayer layer{"labels"};
    for_each_value(
        area, kLabelLayer, [&](Tile tile, const std::string& value, double /*diameter*/) {
            const LabelLines label = room.label(tile);
            if (room.style().is_printed && label.size < readable && label.usual_size >= readable) {
                warn(fmt::format(
                    "the label {} on {} fits only at {:.1f} pt; shorten it, or use text or panel",
                    quote(value), tile_name(area, tile), label.size / readable * kSmallestPoints));
            }
            const double pitch = label.size * LabelLines::kPitch;
            Point at{area.grid->center(tile).x, room.text_top(tile) + pitch / 2};
            for (const std::string& line : label.lines) {
                layer.items.emplace_back(Text{line, at, label.size, label.width,
                                              Text::Align::Center, kInk, true, kPaper});
                at.y += pitch;
            }
        });
    return layer;
}

SceneLayer number_layer(const TileRoom& room, Artist& artist) {
    const Area& area = room.area();
    const BoardStyle& style = room.style();
    std::optional<Numbering> numbering;
    if (!area.numbering.empty()) {
        numbering.emplace(area, area.numbering);
    }
    SceneLayer layer{style.coordinates ? "coordinates" : "numbers"};
    if (!style.coordinates && !numbering && area.find_layer(kPathLayer) == nullptr) {
        return layer;
    }
    const Tiling tiling = terrain_tiling(area, artist, style.textures && style.terrain, style.fog);
    for (const Tile tile : area.grid->tiles()) {
        Text text = top_text(room, numbering, tile);
        const Transform to_tile{room.diameter(tile), area.grid->center(tile)};
        text.at = to_tile(text.at);
        text.size *= to_tile.scale;
        text.max_width *= to_tile.scale;
        text.color = ink_on(tiling.face(tile).color);
        if (text.text.empty()) {
            continue;
        }
        if (!style.coordinates && tiling.face(tile).texture) {
            layer.items.emplace_back(number_plate(text, tiling.face(tile).color));
        } else if (!style.coordinates) {
            text.halo = tiling.face(tile).color;
        }
        layer.items.emplace_back(std::move(text));
    }
    return layer;
}

}  // namespace tw
