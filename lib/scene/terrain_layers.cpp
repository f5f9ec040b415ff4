#include "scene/terrain_layers.hpp"

#include "core/random.hpp"
#include "scene/tile_looks.hpp"

namespace tw {

int FaceTable::add_terrain(const Terrain& terrain) {
    terrains_.emplace_back(terrain, textured_ ? artist_.variants(terrain) : 1);
    return static_cast<int>(terrains_.size()) - 1;
}

int FaceTable::face_number(int terrain, Tile tile) {
    const auto& [look, variants] = terrains_[terrain];
    // The position picks the variant, so that a board keeps its looks when tiles are added to it.
    const Vertex center(grid_.center(tile));
    const auto variant = static_cast<int>(mix_bits(mix_bits(center.x) + center.y) % variants);
    const auto [entry, is_new] =
        numbers_.try_emplace({terrain, forms_.number(tile), variant}, std::ssize(faces_));
    if (is_new) {
        faces_.push_back(artist_.face(look, forms_.form(tile), variant, textured_));
    }
    return entry->second;
}

Tiling terrain_tiling(const Area& area, Artist& artist, bool textured, std::optional<int> viewer) {
    const TileLooks looks = tile_looks(area, artist.theme(), viewer);
    FaceTable table(*area.grid, artist, textured);
    for (const Terrain& terrain : looks.terrains) {
        table.add_terrain(terrain);
    }
    Tiling tiling{area.grid};
    tiling.face_numbers.reserve(area.grid->size());
    for (const Tile tile : area.grid->tiles()) {
        tiling.face_numbers.push_back(table.face_number(looks.by_tile[tile], tile));
    }
    tiling.faces = table.faces();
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
