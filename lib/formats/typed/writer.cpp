#include "formats/typed/writer.hpp"

#include <algorithm>

#include "board/typed_map.hpp"
#include "core/ranges.hpp"
#include "formats/omissions.hpp"
#include "project/infinite.hpp"
#include "project/symbols.hpp"

namespace tw::typed {
namespace {

constexpr double kMaxTextSide = 1e6;

// How much of the plane one character covers, so that each tile gets a place of its own.
Point character_size(const Area& area) {
    const Box tile = bounds_of(area.grid->form(0));
    if (area.layout.tile == TileShape::Square) {
        return {tile.width(), tile.height()};
    }
    const double overlap = area.layout.tile == TileShape::Hexagon ? 0.75 : 1.0;
    const bool in_rows = (tile.width() < tile.height()) == (area.layout.tile == TileShape::Hexagon);
    return in_rows ? Point{tile.width() / 2, tile.height() * overlap}
                   : Point{tile.width() * overlap / 2, tile.height() / 2};
}

// Returns the tile's start or hint as a typed map spells it, or nothing.
std::string typed_mark(const Area& area, Tile tile) {
    const std::string& start = area.value(kStartLayer, tile);
    const HintSymbol* hint = find_named(kHints, area.value(kHintLayer, tile));
    return start.empty() && hint != nullptr ? std::string(1, hint->symbol) : start;
}

std::string rows_text(const Area& area, const Symbols& symbols, bool with_marks) {
    const Grid& grid = *area.grid;
    const Point step = character_size(area);
    const Box bounds = grid.bounds();
    if (!(bounds.width() / step.x < kMaxTextSide && bounds.height() / step.y < kMaxTextSide)) {
        fail("the tiles lie too far apart to show as text; use --to tiles");
    }
    const std::size_t width = symbols.by_code[symbols.used.front()].size();
    std::vector<std::string> lines;
    for (const Tile tile : grid.tiles()) {
        const Point corner = bounds_of(grid.form(tile)).low + grid.center(tile) - bounds.low;
        const std::size_t row = std::lround(corner.y / step.y);
        const std::size_t column = std::lround(corner.x / step.x) * width;
        lines.resize(std::max(lines.size(), row + 1));
        lines[row].resize(std::max(lines[row].size(), column + width), ' ');
        const std::string mark = with_marks ? typed_mark(area, tile) : "";
        lines[row].replace(
            column, width,
            mark.size() == width ? mark : symbols.by_code[area.terrain().code(tile)]);
    }
    return join(lines, "\n") + "\n";
}

bool is_typed_map(const Area& area, const Theme& theme) {
    const std::vector<int> counts = area.terrain().counts();
    const std::vector<Terrain> terrains = theme.terrains_of(area.terrain().values());
    for (std::size_t code = 0; code < counts.size(); ++code) {
        if (counts[code] > 0 && terrains[code].palette != kArenaPalette) {
            return false;
        }
    }
    return true;
}

// Tells whether each of the layer's values shows as the character that reads back as that value.
bool shows_as_marks(const Area& area, const Layer& layer) {
    return std::ranges::all_of(area.grid->tiles(), [&](Tile tile) {
        const std::string& value = layer.value(tile);
        const HintSymbol* hint = layer.name() == kHintLayer ? find_named(kHints, value) : nullptr;
        const std::string mark = hint != nullptr ? std::string(1, hint->symbol) : value;
        return value.empty() || (mark.size() == 1 && mark == typed_mark(area, tile));
    });
}

std::string area_text(const Area& area, const Theme& theme) {
    const Symbols symbols = choose_symbols(area.terrain(), theme);
    const std::vector<Terrain> terrains = theme.terrains_of(area.terrain().values());
    const bool is_arena = is_typed_map(area, theme);
    std::string text = rows_text(area, symbols, is_arena);
    if (!is_arena) {
        text += '\n';
        for (const Layer::Code code : symbols.used) {
            text += fmt::format("{} {}\n", symbols.by_code[code], terrains[code].name);
        }
    }
    return text;
}

}  // namespace

std::string map_text(const Project& project, const Warn& warn) {
    const auto is_shown = [&](const Area& area, const Layer& layer) {
        return (layer.name() == kStartLayer || layer.name() == kHintLayer) &&
               is_typed_map(area, project.theme) && shows_as_marks(area, layer);
    };
    warn_of_omissions(project, {.format = "text", .holds_layer = is_shown, .holds_areas = true},
                      warn);
    const auto text_of = [&](const Area& area) {
        return area_text(visible_part(area), project.theme);
    };
    return join(map_to_vector(project.areas, text_of), "\n");
}

}  // namespace tw::typed
