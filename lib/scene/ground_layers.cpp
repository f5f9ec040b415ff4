#include "scene/ground_layers.hpp"

#include <map>
#include <tuple>

#include "core/random.hpp"
#include "scene/chains.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

// A dark line in a faint pale one shows on any terrain.
constexpr Color kGridColor = rgb(0x141a24, 130);
constexpr Color kGridCasing = rgb(0xffffff, 26);
constexpr double kCasingWidening = 2.4;
constexpr Color kRimColor = rgb(0x333741);
constexpr double kRimWidening = 1.6;

// The grid is made of strips of this many tiles. Nearly all strips are alike, so an SVG or PDF
// holds few of them and a PNG draws few of them.
constexpr int kStripTiles = 8;

// By place and not by number, so that a board keeps its looks when tiles are added to it.
int variant_at(Point center, int variants) {
    const Spot spot(center);
    return static_cast<int>(scramble(scramble(spot.x) + spot.y) % variants);
}

// The sides that tiles share with later tiles, measured from the centre of the first.
Path strip_outline(const Grid& grid, Tile first, Tile end) {
    Path path;
    const Point origin = grid.center(first);
    for (Tile tile = first; tile < end; ++tile) {
        const Form& form = grid.form(tile);
        const Point center = grid.center(tile) - origin;
        for (int side = 0; side < std::ssize(form); ++side) {
            if (grid.neighbor(tile, side) <= tile) {
                continue;
            }
            const Point from = center + form[side];
            if (path.points.empty() || Spot(from) != Spot(path.points.back())) {
                path.move_to(from);
            }
            path.line_to(center + form[(side + 1) % form.size()]);
        }
    }
    return path;
}

Drawing strip_drawing(const Path& path, std::optional<Color> color, double width) {
    Drawing drawing{"strip"};
    if (!color) {
        drawing.shapes.push_back(
            {path, {}, Stroke{kGridCasing, width * kCasingWidening, Stroke::Cap::Butt}});
    }
    drawing.shapes.push_back(
        {path, {}, Stroke{color.value_or(kGridColor), width, Stroke::Cap::Butt}});
    return drawing;
}

}  // namespace

Tiling terrain_tiling(const Area& area, Artist& artist, bool textured) {
    const Grid& grid = *area.grid;
    const TileForms forms(grid);
    std::vector<Terrain> terrains;
    std::vector<int> variants;
    for (const std::string& value : area.terrain().values()) {
        terrains.push_back(artist.theme().terrain(value));
        variants.push_back(textured ? artist.variants(terrains.back()) : 1);
    }
    Tiling tiling{area.grid};
    tiling.face_numbers.reserve(grid.size());
    std::map<std::tuple<Layer::Code, int, int>, std::int32_t> numbers;
    for (const Tile tile : grid.tiles()) {
        const Layer::Code code = area.terrain().code(tile);
        const int variant = variant_at(grid.center(tile), variants[code]);
        const auto [entry, is_new] =
            numbers.try_emplace({code, forms.number(tile), variant}, std::ssize(tiling.faces));
        if (is_new) {
            tiling.faces.push_back(
                artist.face(terrains[code], forms.form(tile), variant, textured));
        }
        tiling.face_numbers.push_back(entry->second);
    }
    return tiling;
}

SceneLayer grid_layer(const Grid& grid, std::optional<Color> color, double width) {
    SceneLayer layer{"grid"};
    std::map<std::pair<std::vector<Path::Verb>, std::vector<Spot>>, SharedDrawing> strips;
    Tile row_start = 0;
    for (const int row_length : grid.row_lengths()) {
        const Tile row_end = row_start + row_length;
        for (Tile first = row_start; first < row_end; first += kStripTiles) {
            const Path path = strip_outline(grid, first, std::min(first + kStripTiles, row_end));
            if (path.points.empty()) {
                continue;
            }
            SharedDrawing& strip = strips[{path.verbs, spots_of(path.points)}];
            if (!strip) {
                strip = std::make_shared<Drawing>(strip_drawing(path, color, width));
            }
            layer.items.emplace_back(Stamp{strip, {1, grid.center(first)}});
        }
        row_start = row_end;
    }
    const Stroke rim{color.value_or(kRimColor), width * kRimWidening};
    for (const Chain& chain :
         trace_sides(grid, [](Tile, Tile other) { return other == kNoTile; })) {
        layer.items.emplace_back(Shape{chain.sharp(), {}, rim});
    }
    return layer;
}

SceneLayer bleed_layer(const Tiling& tiling, double reach) {
    SceneLayer layer{"bleed"};
    const Grid& grid = *tiling.grid;
    // Round ends fill the corners; flat ones then give each side its own colour back.
    for (const Stroke::Cap cap : {Stroke::Cap::Round, Stroke::Cap::Butt}) {
        for (const Tile tile : grid.tiles()) {
            Path rim;
            for (int side = 0; side < grid.sides(tile); ++side) {
                if (grid.neighbor(tile, side) == kNoTile) {
                    rim.segment(grid.corner(tile, side), grid.corner(tile, side + 1));
                }
            }
            if (!rim.points.empty()) {
                layer.items.emplace_back(
                    Shape{rim, {}, Stroke{tiling.face(tile).color, 2 * reach, cap}});
            }
        }
    }
    return layer;
}

}  // namespace tw
