#include "scene/mark_layers.hpp"

#include <map>

#include "core/utf8.hpp"
#include "scene/colors.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

// All lengths here are shares of the room in a tile.
constexpr double kHiddenItemSize = 0.56;

constexpr double kLabelSize = 0.21;
constexpr double kShortLabelSize = 0.36;
constexpr std::size_t kShortLabel = 3;
constexpr double kLabelDrop = 0.33;  // Below something that stands on the tile.
constexpr double kTileLabelRoom = 1.1;
constexpr double kLetterWidth = 0.66;  // Of a typical bold letter, as a share of its size.
constexpr double kLineSpacing = 1.15;
constexpr std::size_t kLettersPerLine = 10;

constexpr double kCoordinateSize = 0.16;
constexpr double kCoordinateRise = 0.33;
constexpr double kCoordinateRoom = 0.66;

constexpr double kRingStep = 0.17;
constexpr double kMostRingsWidth = 0.8;

constexpr std::string_view kSoftBlock = "soft";

// Calls visit(tile, value, room) for the tiles that have a value in the layer.
template <typename Visit>
void for_each_value(const Area& area, std::string_view layer_name, Visit visit) {
    const Layer* layer = area.find_layer(layer_name);
    if (layer == nullptr) {
        return;
    }
    const TileForms forms(*area.grid);
    for (const Tile tile : area.grid->tiles()) {
        if (layer->code(tile) != Layer::kNone) {
            visit(tile, layer->value(tile), forms.room(tile));
        }
    }
}

void add_stamp(SceneLayer& layer, SharedDrawing drawing, const Transform& placement) {
    if (drawing) {
        layer.items.emplace_back(Stamp{std::move(drawing), placement});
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

// One size for all the lines, so small that the longest probably fits.
double label_size(std::span<const std::string> lines, bool alone) {
    std::size_t longest = 1;
    for (const std::string& line : lines) {
        longest = std::max(longest, count_characters(line));
    }
    const bool is_short = alone && lines.size() == 1 && longest <= kShortLabel;
    return std::min({is_short ? kShortLabelSize : kLabelSize,
                     kTileLabelRoom / (kLetterWidth * static_cast<double>(longest)),
                     1 / (kLineSpacing * static_cast<double>(lines.size()))});
}

// As scripts address the tile.
std::string coordinates_of(const Grid& grid, Tile tile) {
    const std::optional<Cell> cell = grid.cell(tile);
    return cell ? fmt::format("{},{}", cell->column, cell->row) : printable(grid.id(tile));
}

}  // namespace

SceneLayer start_layer(const Area& area, Artist& artist) {
    SceneLayer layer{"starts"};
    std::map<std::pair<std::string, std::vector<Vertex>>, SharedDrawing> rings;
    for_each_value(area, kStartLayer, [&](Tile tile, const std::string& value, double room) {
        const Form& form = area.grid->form(tile);
        const std::vector<std::string> markers = start_markers(value);
        // The rings of a shared start lie one inside the other.
        const double step =
            std::min(kRingStep, kMostRingsWidth / static_cast<double>(markers.size()));
        double size = 1;
        for (const std::string& marker : markers) {
            SharedDrawing& ring = rings[{marker, vertices_of(form)}];
            if (!ring) {
                ring = std::make_shared<Drawing>(draw_art({"start", start_color(marker), form}));
            }
            add_stamp(layer, ring, {std::exchange(size, size - step), area.grid->center(tile)});
        }
        add_stamp(layer, artist.seats(value), {kSeatSize * room, area.grid->center(tile)});
    });
    return layer;
}

SceneLayer item_layer(const Area& area, Artist& artist) {
    SceneLayer layer{"items"};
    for_each_value(area, kItemLayer, [&](Tile tile, const std::string& value, double room) {
        const bool hidden = artist.theme().terrain(area.terrain().value(tile)).name == kSoftBlock;
        add_stamp(layer, artist.item(value),
                  {(hidden ? kHiddenItemSize : kItemSize) * room, area.grid->center(tile)});
    });
    return layer;
}

SceneLayer object_layer(const Area& area, Artist& artist) {
    SceneLayer layer{"objects"};
    for_each_value(area, kObjectLayer, [&](Tile tile, const std::string& value, double room) {
        add_stamp(layer, artist.object(value), {kObjectSize * room, area.grid->center(tile)});
    });
    return layer;
}

SceneLayer art_layer(const Area& area, std::string_view name, Artist& artist) {
    SceneLayer layer{fmt::format("{}s", name)};
    for_each_value(area, name, [&](Tile tile, const std::string& value, double room) {
        add_stamp(layer, artist.expected_art(name, value), {room, area.grid->center(tile)});
    });
    return layer;
}

SceneLayer label_layer(const Area& area) {
    SceneLayer layer{"labels"};
    for_each_value(area, kLabelLayer, [&](Tile tile, const std::string& value, double room) {
        const bool alone =
            area.value(kObjectLayer, tile).empty() && area.value(kItemLayer, tile).empty();
        const std::vector<std::string> lines = wrapped(value);
        const double size = label_size(lines, alone) * room;
        const double block = static_cast<double>(lines.size() - 1) * size * kLineSpacing;
        Point at = area.grid->center(tile) + Point{0, (alone ? 0 : kLabelDrop * room) - block / 2};
        for (const std::string& line : lines) {
            layer.items.emplace_back(Text{line, at, size, kTileLabelRoom * room,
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
        const double room = forms.room(tile);
        const Face& face = tiling.face(tile);
        layer.items.emplace_back(
            Text{.text = coordinates_of(grid, tile),
                 .at = grid.center(tile) - Point{0, kCoordinateRise * room},
                 .size = kCoordinateSize * room,
                 .room = kCoordinateRoom * room,
                 .color = ink_on(face.color),
                 .halo = face.texture ? std::optional(face.color) : std::nullopt});
    }
    return layer;
}

}  // namespace tw
