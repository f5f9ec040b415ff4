#include "scene/artwork_view.hpp"

#include "project/artwork.hpp"
#include "project/tiled_frame.hpp"
#include "scene/collage.hpp"
#include "scene/ground_layers.hpp"

namespace tw {
namespace {

constexpr double kSeamCover = 0.01;  // In tile sizes.

PixelArt pixel_art(const Area& area, const Warn& warn) {
    const tiled::Map& map = area.artwork->map;
    const double scale = 1 / map.geometry.tile_size();
    const Point middle = map.geometry.box(TiledFrame(area, map.geometry).cell_of(0)).middle();
    return {std::make_shared<Collage>(map, warn), {scale, area.grid->center(0) - middle * scale}};
}

SceneLayer repainted_layer(const Area& rest, Artist& artist) {
    SceneLayer layer{"terrain"};
    if (rest.terrain().counts()[Layer::kNone] == rest.grid->size()) {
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

Scene pictured_scene(const Area& area, const BoardStyle& style, Artist& artist) {
    if (!area.artwork || !style.textures || !style.terrain) {
        return board_scene(area, style, artist);
    }
    const Area rest = unshown_part(area);
    Area marks = area;
    for (const std::string_view name : kPicturedLayers) {
        if (const Layer* layer = rest.find_layer(name)) {
            marks.layer(name) = *layer;
        }
    }
    BoardStyle marks_only = style;
    marks_only.terrain = false;
    const PixelArt art = pixel_art(area, artist.warn());
    Scene scene{art.bounds()};
    if (style.bleed > 0) {
        scene.add(bleed_layer(terrain_tiling(area, artist, false), style.bleed));
    }
    scene.add({"artwork", {art}});
    scene.add(repainted_layer(rest, artist));
    for (SceneLayer& layer : board_scene(marks, marks_only, artist).layers) {
        scene.add(std::move(layer));
    }
    return scene;
}

}  // namespace tw
