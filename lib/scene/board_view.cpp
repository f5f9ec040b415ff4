#include "scene/board_view.hpp"

#include "scene/colors.hpp"
#include "scene/free_marks.hpp"
#include "scene/heat_view.hpp"
#include "scene/line_layers.hpp"
#include "scene/mark_layers.hpp"
#include "scene/piece_layers.hpp"
#include "scene/terrain_layers.hpp"
#include "scene/thing_layer.hpp"

namespace tw {
namespace {

// Only a free polygon can have no area.
void refuse_flat_tiles(const Area& area) {
    constexpr double kMinTileArea = 1e-9;
    if (!area.has_free_polygons()) {
        return;
    }
    for (const Tile tile : area.grid->tiles()) {
        if (signed_area(area.grid->form(tile)) < kMinTileArea) {
            fail("tile {} has no area to draw; mend its corners", quote(area.grid->id(tile)));
        }
    }
}

void add_tiles(Scene& scene, const Area& area, const BoardStyle& style, Artist& artist) {
    Tiling tiling = terrain_tiling(area, artist, style.textures, style.fog);
    if (style.bleed > 0) {
        scene.add(bleed_layer(tiling, style.bleed));
    }
    if (const auto picture =
            area.underlay.empty()
                ? nullptr
                : artist.bitmap(area.underlay, "the underlay of " + quote(area.name))) {
        const Drawing underlay{
            "underlay", {}, Picture{picture, style.underlay_box.value_or(scene.bounds)}};
        scene.add({"underlay", {Stamp{std::make_shared<Drawing>(underlay)}}});
        for (Face& face : tiling.faces) {
            face.color = face.name == kBlankTerrain ? kClear : face.color;
        }
    }
    scene.add({"terrain", {std::move(tiling)}});
    if (style.textures) {
        scene.add(shore_layer(area, artist));
    }
}

void add_icons(Scene& scene, const TileRoom& room, Artist& artist, bool above_pieces) {
    const BoardStyle& style = room.style();
    for (const IconLayer& kind : kIconLayers) {
        if (kind.is_above_pieces == above_pieces && (kind.shown == nullptr || style.*kind.shown)) {
            scene.add(icon_layer(room, kind, artist));
        }
    }
}

void add_fog(Scene& scene, const Area& area, std::optional<int> seat) {
    if (!seat) {
        return;
    }
    if (area.find_layer(fog_layer(*seat)) == nullptr) {
        fail("there is no fog for seat {}; --fog needs a snapshot or replay of a match with fog",
             *seat + 1);
    }
    scene.add(tint_layer(area, kFogTint, fog_layer(*seat)));
}

}  // namespace

Scene board_scene(const Area& area, const BoardStyle& style, Artist& artist) {
    refuse_flat_tiles(area);
    Scene scene{area.grid->bounds()};
    std::optional<Lighting> lighting;  // Only pixel art has any.
    if (artist.theme().is_pixel_art() && area.is_rectangle_of_squares()) {
        lighting.emplace(area);
    }
    if (style.terrain && lighting) {
        scene.add(pixel_terrain_layer(area, artist.theme(), *lighting));
    } else if (style.terrain) {
        add_tiles(scene, area, style, artist);
    }
    scene.add(tint_layer(area, kPlainTint, kTintLayer));
    if (style.grid && !lighting) {
        scene.add(grid_layer(*area.grid, style.grid_color, style.grid_width));
    }
    for (SceneLayer& layer : line_layers(area, artist)) {
        scene.add(std::move(layer));
    }
    if (style.heat) {
        scene.add(heat_layer(area, *style.heat));
    }
    const TileRoom room(area, style);
    add_icons(scene, room, artist, false);
    if (style.objects) {
        scene.add(placed_object_layer(room, artist));
    }
    if (style.pieces) {
        scene.add(piece_layer(room, artist));
    }
    add_icons(scene, room, artist, true);
    for (const std::string& overlay : style.overlays) {
        scene.add(tint_layer(area, kOverlayTint, overlay_layer(overlay)));
    }
    if (style.things) {
        scene.add(thing_layer(area, style.fog, artist, lighting));
    }
    scene.add(label_layer(room, artist.warn()));
    scene.add(text_layer(room, artist.warn()));
    add_fog(scene, area, style.fog);
    scene.add(number_layer(room, artist));
    return scene;
}

Scene minimap_scene(const Area& area, const BoardStyle& style, Artist& artist) {
    Scene scene{area.grid->bounds()};
    scene.add({"terrain", {terrain_tiling(area, artist, false, style.fog)}});
    scene.add(tint_layer(area, kPlainTint, kTintLayer));
    if (style.things) {
        scene.add(thing_dots(area, style.fog));
    }
    add_fog(scene, area, style.fog);
    return scene;
}

}  // namespace tw
