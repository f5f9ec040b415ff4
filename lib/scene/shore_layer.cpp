// The surf along coasts. A water terrain's art "shore:ID" gives the strokes.

#include <map>
#include <set>

#include "scene/line_layers.hpp"
#include "scene/tile_forms.hpp"

namespace tw {
namespace {

class Coasts {
public:
    Coasts(const Area& area, Artist& artist) : grid_(*area.grid), terrain_(area.terrain()) {
        for (const std::string& value : terrain_.values()) {
            pens_.push_back(artist.shore(artist.theme().terrain(value)));
        }
        for (const Tile tile : grid_.tiles()) {
            for (int side = 0; pens(tile) && side < grid_.sides(tile); ++side) {
                if (faces_land(tile, side)) {
                    corners_.emplace(grid_.corner(tile, side));
                    corners_.emplace(grid_.corner(tile, side + 1));
                }
            }
        }
    }

    // Returns null unless the tile is water.
    const SharedDrawing& pens(Tile tile) const { return pens_[terrain_.code(tile)]; }

    // The origin is the tile's centre. Land that only meets a corner gives a line of no length.
    Path outline(Tile tile) const {
        Path path;
        const Form& form = grid_.form(tile);
        const int sides = grid_.sides(tile);
        for (int side = 0; side < sides; ++side) {
            if (faces_land(tile, side)) {
                path.segment(form[side], form[(side + 1) % sides]);
            } else if (!faces_land(tile, (side + sides - 1) % sides) &&
                       corners_.contains(Vertex(grid_.corner(tile, side)))) {
                path.segment(form[side], form[side]);
            }
        }
        return path;
    }

private:
    // Blank tiles are not land: they are not yet anything.
    bool faces_land(Tile tile, int side) const {
        const Tile other = grid_.neighbor(tile, side);
        return other != kNoTile && terrain_.code(other) != Layer::kNone && !pens(other);
    }

    const Grid& grid_;
    const Layer& terrain_;
    std::vector<SharedDrawing> pens_;  // By code.
    std::set<Vertex> corners_;
};

Drawing shore_drawing(const Drawing& pens, const Path& coast, const Form& form) {
    Drawing drawing{.name = "shore", .clip = Path().polygon(form)};
    for (const Shape& shape : pens.shapes) {
        Stroke pen = shape.stroke.value_or(Stroke{});
        pen.width *= inner_diameter(form);
        drawing.shapes.push_back({coast, {}, pen});
    }
    return drawing;
}

}  // namespace

SceneLayer shore_layer(const Area& area, Artist& artist) {
    const Grid& grid = *area.grid;
    const Coasts coasts(area, artist);
    const TileForms forms(grid);
    SceneLayer layer{"shores"};
    std::map<std::tuple<const Drawing*, int, std::vector<Vertex>>, SharedDrawing> drawings;
    for (const Tile tile : grid.tiles()) {
        const Path coast = coasts.pens(tile) ? coasts.outline(tile) : Path();
        if (coast.points.empty()) {
            continue;
        }
        const Drawing& pens = *coasts.pens(tile);
        SharedDrawing& drawing = drawings[{&pens, forms.number(tile), vertices_of(coast.points)}];
        if (!drawing) {
            drawing = std::make_shared<Drawing>(shore_drawing(pens, coast, grid.form(tile)));
        }
        layer.items.emplace_back(Stamp{drawing, {1, grid.center(tile)}});
    }
    return layer;
}

}  // namespace tw
