#include "scene/artwork_view.hpp"

#include "project/artwork.hpp"
#include "scene/terrain_layers.hpp"

namespace tw {
namespace {

constexpr double kSeamCover = 0.01;  // In tile sizes.

Scene placed_artwork(const DecodedArtwork& artwork, const Grid& grid, const Warn& warn) {
    const double scale = 1 / artwork.tile_pixels();
    return artwork.scene({scale, grid.center(0) - artwork.first_tile_center() * scale}, warn);
}

SceneLayer repainted_layer(const Area& rest, Artist& artist) {
    SceneLayer layer{"terrain"};
    if (!rest.terrain().has_values()) {
        return layer;
    }
    const Tiling tiling = terrain_tiling(rest, artist, true);
    for (const Tile tile : rest.grid->tiles()) {
        if (rest.terrain().code(tile) == Layer::kNone) {
            continue;
        }
        const Face& face = tiling.face(tile);
        layer.items.emplace_back(face.shape(rest.grid->center(tile), kSeamCover));
        if (face.texture) {
            layer.items.emplace_back(Stamp{face.texture, {1, rest.grid->center(tile)}});
        }
    }
    return layer;
}

}  // namespace

Scene scene_with_artwork(const Area& area, const BoardStyle& style, Artist& artist) {
    const DecodedArtwork* artwork = decoded_artwork(area);
    if (artwork == nullptr || !style.textures || !style.terrain) {
        return board_scene(area, style, artist);
    }
    const Area rest = undepicted_part(area);
    Area marks = area;
    for (const Layer& layer : rest.layers) {
        if (std::ranges::count(kArtLayers, layer.name()) > 0 || layer.name() == kLabelLayer) {
            marks.layer(layer.name()) = layer;
        }
    }
    BoardStyle marks_only = style;
    marks_only.terrain = false;
    Scene art = placed_artwork(*artwork, *area.grid, artist.warn());
    Scene scene{art.bounds};
    if (style.bleed > 0) {
        scene.add(bleed_layer(terrain_tiling(area, artist, false), style.bleed));
    }
    for (SceneLayer& layer : art.layers) {
        scene.add(std::move(layer));
    }
    scene.add(repainted_layer(rest, artist));
    for (SceneLayer& layer : board_scene(marks, marks_only, artist).layers) {
        scene.add(std::move(layer));
    }
    return scene;
}

}  // namespace tw
