// The lines between the tiles of a board.

#include <limits>
#include <map>

#include "grid/polygon_grid.hpp"
#include "scene/line_layers.hpp"
#include "scene/polylines.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

// A dark line in a faint pale one shows on any terrain.
constexpr Color kGridColor = rgb(0x141a24, 130);
constexpr Color kGridCasing = rgb(0xffffff, 26);
constexpr double kCasingWidening = 2.4;
constexpr Color kRimColor = rgb(0x333741);
constexpr double kRimWidening = 1.6;

// The grid is made of strips of this many tiles. Nearly all strips are alike, which keeps an SVG or
// PDF small.
constexpr int kStripTiles = 8;

// Draws each side for the earlier of its two tiles, and each arrangement of sides only once.
class GridLines {
public:
    GridLines(const Grid& grid, std::vector<Stroke> pens)
        : grid_(grid), forms_(grid), pens_(std::move(pens)) {}

    // The drawing's origin is the centre of the first tile. It is null if there is nothing to draw.
    SharedDrawing strip(Tile first, Tile end) {
        std::vector<Stamp> parts;
        std::vector<std::pair<const Drawing*, Vertex>> key;
        for (Tile tile = first; tile < end; ++tile) {
            if (const SharedDrawing& lines = lines_of(tile)) {
                const Point offset = grid_.center(tile) - grid_.center(first);
                parts.push_back({lines, {1, offset}});
                key.emplace_back(lines.get(), offset);
            }
        }
        SharedDrawing& drawing = strips_[key];
        if (!drawing && !parts.empty()) {
            drawing =
                std::make_shared<Drawing>(Drawing{.name = "strip", .parts = std::move(parts)});
        }
        return drawing;
    }

private:
    using Sides = std::uint64_t;  // A bit for each.
    static_assert(kMaxPolygonCorners <= std::numeric_limits<Sides>::digits);

    const SharedDrawing& lines_of(Tile tile) {
        const Form& form = forms_.form(tile);
        Sides sides = 0;
        for (int side = 0; side < std::ssize(form); ++side) {
            sides |= Sides{grid_.neighbor(tile, side) > tile} << side;
        }
        SharedDrawing& drawing = lines_[{forms_.number(tile), sides}];
        if (!drawing && sides != 0) {
            drawing = std::make_shared<Drawing>(draw(form, sides));
        }
        return drawing;
    }

    Drawing draw(const Form& form, Sides sides) const {
        std::vector<Segment> segments;
        for (std::size_t side = 0; side < form.size(); ++side) {
            if ((sides >> side & 1U) != 0) {
                segments.push_back({form[side], form[(side + 1) % form.size()]});
            }
        }
        Drawing drawing{"sides"};
        for (const Stroke& pen : pens_) {
            for (const Polyline& polyline : join_segments(segments)) {
                drawing.shapes.push_back({polyline.sharp(), {}, pen});
            }
        }
        return drawing;
    }

    const Grid& grid_;
    TileForms forms_;
    std::vector<Stroke> pens_;
    std::map<std::pair<int, Sides>, SharedDrawing> lines_;
    std::map<std::vector<std::pair<const Drawing*, Vertex>>, SharedDrawing> strips_;
};

std::vector<Stroke> grid_pens(std::optional<Color> color, double width) {
    if (color) {
        return {{*color, width, Stroke::Cap::Butt}};
    }
    return {{kGridCasing, width * kCasingWidening, Stroke::Cap::Butt},
            {kGridColor, width, Stroke::Cap::Butt}};
}

}  // namespace

SceneLayer grid_layer(const Grid& grid, std::optional<Color> color, double width) {
    SceneLayer layer{"grid"};
    GridLines lines(grid, grid_pens(color, width));
    Tile row_start = 0;
    for (const int row_length : grid.row_lengths()) {
        const Tile row_end = row_start + row_length;
        for (Tile first = row_start; first < row_end; first += kStripTiles) {
            if (SharedDrawing strip = lines.strip(first, std::min(first + kStripTiles, row_end))) {
                layer.items.emplace_back(Stamp{std::move(strip), {1, grid.center(first)}});
            }
        }
        row_start = row_end;
    }
    const Stroke rim{color.value_or(kRimColor), width * kRimWidening};
    for (const Polyline& polyline :
         trace_sides(grid, [](Tile, Tile other) { return other == kNoTile; })) {
        layer.items.emplace_back(Shape{polyline.sharp(), {}, rim});
    }
    return layer;
}

}  // namespace tw
