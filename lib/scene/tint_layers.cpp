#include "scene/tint_layers.hpp"

#include "scene/colors.hpp"

namespace tw {
namespace {

constexpr Color kUnseenCover = rgb(0x0b0d12);
constexpr Color kRememberedCover = rgb(0x0b0d12, 0x8c);

SceneLayer tinted_by(const Grid& grid, const Layer& layer, Color (*color_of)(std::string_view)) {
    std::vector<Color> colors = {kClear};
    for (const std::string& value : layer.values().subspan(1)) {
        colors.push_back(color_of(value));
    }
    return tinted_tiles(grid, layer, colors);
}

}  // namespace

// The tiles of one colour are one path, since separate ones would show seams.
SceneLayer tinted_tiles(const Grid& grid, const Layer& layer, std::span<const Color> colors) {
    std::vector<Path> paths(colors.size());
    for (const Tile tile : grid.tiles()) {
        if (colors[layer.code(tile)].alpha > 0) {
            paths[layer.code(tile)].polygon(grid.form(tile), {1, grid.center(tile)});
        }
    }
    SceneLayer tints{slug(layer.name())};
    for (std::size_t code = 0; code < paths.size(); ++code) {
        if (!paths[code].verbs.empty()) {
            tints.items.emplace_back(Shape{std::move(paths[code]), colors[code]});
        }
    }
    return tints;
}

SceneLayer tint_layer(const Area& area, std::string_view layer_name) {
    const Layer* layer = area.find_layer(layer_name);
    return layer != nullptr ? tinted_by(*area.grid, *layer, parse_tint) : SceneLayer();
}

Color fog_color(std::string_view value) {
    return value == kRemembered ? kRememberedCover : kUnseenCover;
}

SceneLayer fog_cover(const Area& area, int seat) {
    const Layer* layer = area.find_layer(fog_layer(seat));
    if (layer == nullptr) {
        fail("there is no fog for seat {}; --fog needs a snapshot or replay of a match with fog",
             seat + 1);
    }
    return tinted_by(*area.grid, *layer, fog_color);
}

}  // namespace tw
