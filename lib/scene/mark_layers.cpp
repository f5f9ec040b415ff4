#include "scene/mark_layers.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>

#include "core/utf8.hpp"
#include "scene/colors.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

// All lengths here are shares of a tile's inner diameter.
constexpr double kHiddenItemSize = 0.56;

constexpr double kLabelSize = 0.21;
constexpr double kShortLabelSize = 0.36;
constexpr std::size_t kShortLabel = 3;
constexpr double kLabelDrop = 0.33;  // Below something that stands on the tile.
constexpr double kTileLabelWidth = 1.1;
constexpr double kLetterWidth = 0.66;  // Of a typical bold letter, as a share of its size.
constexpr double kLineSpacing = 1.15;
constexpr std::size_t kLettersPerLine = 10;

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

// Breaks at line ends and, to keep the block about twice as wide as high, at spaces.
std::vector<std::string> wrapped(std::string_view text) {
    const auto letters = static_cast<double>(count_characters(text));
    const auto limit = std::max(kLettersPerLine, static_cast<std::size_t>(2 * std::sqrt(letters)));
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(trim(text), '\n')) {
        lines.emplace_back();
        for (const std::string_view word : split(trim(paragraph), ' ')) {
            if (lines.back().empty()) {
                lines.back() = printable(word);
            } else if (count_characters(lines.back()) + count_characters(word) < limit) {
                lines.back().append(" ").append(printable(word));
            } else {
                lines.push_back(printable(word));
            }
        }
    }
    return lines;
}

// Returns one size for all the lines, so small that the longest probably fits.
double label_size(std::span<const std::string> lines, bool alone) {
    std::size_t longest = 1;
    for (const std::string& line : lines) {
        longest = std::max(longest, count_characters(line));
    }
    const bool is_short = alone && lines.size() == 1 && longest <= kShortLabel;
    return std::min({is_short ? kShortLabelSize : kLabelSize,
                     kTileLabelWidth / (kLetterWidth * static_cast<double>(longest)),
                     1 / (kLineSpacing * static_cast<double>(lines.size()))});
}

// Spells a tile's address as edit scripts do.
std::string coordinates_of(const Grid& grid, Tile tile) {
    const std::optional<Cell> cell = grid.cell(tile);
    return cell ? fmt::format("{},{}", cell->column, cell->row) : printable(grid.id(tile));
}

}  // namespace

SceneLayer icon_layer(const Area& area, const IconLayer& kind, Artist& artist) {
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
            layer.items.emplace_back(
                Stamp{std::move(icon), {size * diameter, area.grid->center(tile)}});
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

SceneLayer label_layer(const Area& area) {
    SceneLayer layer{"labels"};
    for_each_value(area, kLabelLayer, [&](Tile tile, const std::string& value, double diameter) {
        const bool alone =
            area.value(kObjectLayer, tile).empty() && area.value(kItemLayer, tile).empty();
        const std::vector<std::string> lines = wrapped(value);
        const double size = label_size(lines, alone) * diameter;
        const double height = static_cast<double>(lines.size() - 1) * size * kLineSpacing;
        Point at =
            area.grid->center(tile) + Point{0, (alone ? 0 : kLabelDrop * diameter) - height / 2};
        for (const std::string& line : lines) {
            layer.items.emplace_back(Text{line, at, size, kTileLabelWidth * diameter,
                                          Text::Align::Center, kInk, true, kPaper});
            at.y += size * kLineSpacing;
        }
    });
    return layer;
}

SceneLayer coordinate_layer(const Tiling& tiling) {
    SceneLayer layer{"coordinates"};
    const Grid& grid = *tiling.grid;
    const TileForms forms(grid);
    for (const Tile tile : grid.tiles()) {
        const double diameter = forms.diameter(tile);
        const Face& face = tiling.face(tile);
        layer.items.emplace_back(
            Text{.text = coordinates_of(grid, tile),
                 .at = grid.center(tile) - Point{0, kCoordinateRise * diameter},
                 .size = kCoordinateSize * diameter,
                 .max_width = kCoordinateWidth * diameter,
                 .color = ink_on(face.color),
                 .halo = face.texture ? std::optional(face.color) : std::nullopt});
    }
    return layer;
}

}  // namespace tw
