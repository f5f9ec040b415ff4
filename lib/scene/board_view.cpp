#include "scene/board_view.hpp"

#include "scene/grid_layer.hpp"
#include "scene/ground_layers.hpp"
#include "scene/heat_view.hpp"
#include "scene/line_layers.hpp"
#include "scene/mark_layers.hpp"
#include "scene/piece_layers.hpp"
#include "scene/shore_layer.hpp"
#include "scene/thing_layer.hpp"
#include "scene/tint_layers.hpp"

namespace tw {
namespace {

// Only free polygons can be so.
void refuse_flat_tiles(const Area& area) {
    constexpr double kLeastArea = 1e-9;
    if (!area.has_free_polygons()) {
        return;
    }
    for (const Tile tile : area.grid->tiles()) {
        if (signed_area(area.grid->form(tile)) < kLeastArea) {
            fail("tile {} has no area to draw; mend its corners", quote(area.grid->id(tile)));
        }
    }
}

void add_tiles(Scene& scene, const Area& area, const BoardStyle& style, Artist& artist) {
    Tiling tiling = terrain_tiling(area, artist, style.textures, style.fog);
    if (style.bleed > 0) {
        scene.add(bleed_layer(tiling, style.bleed));
    }
    scene.add({"terrain", {std::move(tiling)}});
    if (style.textures) {
        scene.add(shore_layer(area, artist));
    }
}

// Gives the light on the area, if it is pixel art.
std::optional<Lighting> add_ground(Scene& scene, const Area& area, const BoardStyle& style,
                                   Artist& artist) {
    std::optional<Lighting> lighting;
    if (is_pixel_art(area, artist.theme())) {
        lighting.emplace(area);
    }
    if (style.terrain && lighting) {
        scene.add(pixel_ground(area, artist.theme(), *lighting));
    } else if (style.terrain) {
        add_tiles(scene, area, style, artist);
    }
    return lighting;
}

}  // namespace

Scene board_scene(const Area& area, const BoardStyle& style, Artist& artist) {
    refuse_flat_tiles(area);
    Scene scene{area.grid->bounds()};
    const std::optional<Lighting> lighting = add_ground(scene, area, style, artist);
    scene.add(tint_layer(area, kTintLayer));
    if (style.grid && !lighting) {
        scene.add(grid_layer(*area.grid, style.grid_color, style.grid_width));
    }
    for (const Named<LineKind>& kind : kLineKinds) {
        scene.add(line_layer(area, kind.value));
    }
    scene.add(border_layer(area));
    if (style.heat) {
        scene.add(heat_layer(area, *style.heat));
    }
    if (style.starts) {
        scene.add(start_layer(area, artist));
        scene.add(art_layer(area, kHintLayer, artist));
    }
    if (style.items) {
        scene.add(item_layer(area, artist));
    }
    if (style.objects) {
        scene.add(object_layer(area, artist));
    }
    if (style.pieces) {
        scene.add(piece_layer(area, artist));
    }
    scene.add(art_layer(area, kEffectLayer, artist));
    for (const std::string& overlay : style.overlays) {
        scene.add(tint_layer(area, overlay_layer(overlay)));
    }
    if (style.things) {
        scene.add(thing_layer(area, style.fog, artist, lighting));
    }
    scene.add(label_layer(area));
    if (style.fog) {
        scene.add(fog_cover(area, *style.fog));
    }
    if (style.coordinates) {
        scene.add(coordinate_layer(terrain_tiling(area, artist, false, style.fog)));
    }
    return scene;
}

Scene minimap_scene(const Area& area, const BoardStyle& style, Artist& artist) {
    Scene scene{area.grid->bounds()};
    scene.add({"terrain", {terrain_tiling(area, artist, false, style.fog)}});
    scene.add(tint_layer(area, kTintLayer));
    if (style.things) {
        scene.add(thing_dots(area, style.fog));
    }
    if (style.fog) {
        scene.add(fog_cover(area, *style.fog));
    }
    return scene;
}

}  // namespace tw
