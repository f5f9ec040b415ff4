#include "scene/ground_layers.hpp"

#include <map>
#include <tuple>

#include "core/random.hpp"
#include "scene/ramps.hpp"
#include "scene/tile_forms.hpp"

namespace tw {

int variant_at(Point center, int variants) {
    const Vertex vertex(center);
    return static_cast<int>(scramble(scramble(vertex.x) + vertex.y) % variants);
}

Tiling terrain_tiling(const Area& area, Artist& artist, bool textured, std::optional<int> viewer) {
    const Grid& grid = *area.grid;
    const TileForms forms(grid);
    const auto [terrains, codes] = tile_looks(area, artist.theme(), viewer);
    std::vector<int> variants;
    variants.reserve(terrains.size());
    for (const Terrain& terrain : terrains) {
        variants.push_back(textured ? artist.variants(terrain) : 1);
    }
    Tiling tiling{area.grid};
    tiling.face_numbers.reserve(grid.size());
    std::map<std::tuple<Layer::Code, int, int>, std::int32_t> numbers;
    for (const Tile tile : grid.tiles()) {
        const Layer::Code code = codes[tile];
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
