#include "project/secrets.hpp"

#include <algorithm>

#include "project/artwork.hpp"
#include "project/terrain_subject.hpp"

namespace tw {
namespace {

bool is_disguise(const std::string& value) {
    return value == kBlankTerrain || value.starts_with('#') || value.find(':') != std::string::npos;
}

void hide_tile(Area& area, const Theme& theme, Tile tile) {
    const std::string secret = area.value(kSecretLayer, tile);
    if (is_disguise(secret)) {
        area.layer(kTerrainLayer).set(tile, theme.value_of(theme.terrain(secret)));
    } else if (area.artwork) {
        fail(
            "the artwork may show the secret on {}; cover the tile with \"secret TILE as=TERRAIN\"",
            area.grid->describe(tile));
    }
    for (Layer& layer : area.layers | std::views::drop(1)) {
        // Gaps in these would point the secret out.
        if (layer.name() != kCountryLayer && layer.name() != kPathLayer) {
            layer.set(tile, Layer::kNone);
        }
    }
}

void hide_secrets(Area& area, const Theme& theme) {
    const auto is_secret = [&](Tile tile) {
        return tile != kNoTile && !area.value(kSecretLayer, tile).empty();
    };
    std::erase_if(area.lines, [](const Line& line) { return line.secret; });
    std::erase_if(area.marks,
                  [&](const Mark& mark) { return mark.secret || is_secret(mark.tile); });
    std::erase_if(area.pieces, [&](const Piece& piece) { return is_secret(piece.tile); });
    if (area.find_layer(kSecretLayer) == nullptr) {
        return;
    }
    std::erase_if(area.things,
                  [&](const Thing& thing) { return is_secret(area.grid->tile_at(thing.at)); });
    for (const Tile tile : area.grid->tiles() | std::views::filter(is_secret)) {
        hide_tile(area, theme, tile);
    }
}

}  // namespace

std::string secret_value(const std::optional<Terrain>& disguise) {
    return disguise ? qualified_name(*disguise) : "yes";
}

bool has_secrets(const Project& project) {
    return std::ranges::any_of(project.panels, &Panel::secret) ||
           std::ranges::any_of(project.areas, [](const Area& area) {
               const Layer* layer = area.find_layer(kSecretLayer);
               return (layer != nullptr && layer->has_values()) ||
                      std::ranges::any_of(area.lines, &Line::secret) ||
                      std::ranges::any_of(area.marks, &Mark::secret);
           });
}

Project players_view(Project project) {
    std::erase_if(project.panels, [](const Panel& panel) { return panel.secret; });
    for (Area& area : project.areas) {
        hide_secrets(area, project.theme);
    }
    return project;
}

}  // namespace tw
