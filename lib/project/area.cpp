#include "project/area.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "project/theme.hpp"

namespace tw {
namespace {

// `migrate --to tiles` puts the layers beside these.
constexpr std::array<std::string_view, 9> kReservedNames = {"",  "id",    "col",       "row", "x",
                                                            "y", "color", "neighbors", "area"};

}  // namespace

std::pair<Point, Point> Line::ends(const Grid& grid) const {
    if (course == Course::Along) {
        return {grid.corner(tile, side), grid.corner(tile, side + 1)};
    }
    const Tile other = grid.neighbor(tile, side);
    return {grid.center(tile),
            other != kNoTile ? grid.center(other) : grid.side_middle(tile, side)};
}

Line line_named(const Theme& theme, std::string_view name) {
    if (const Named<LineKind>* kind = find_named(kLineKinds, name)) {
        return {kind->value};
    }
    if (const LineStyle* style = find_named(theme.line_styles, name)) {
        return {.style = style->name};
    }
    std::vector<std::string> names = names_in(kLineKinds);
    std::ranges::copy(names_in(theme.line_styles), std::back_inserter(names));
    throw Error(unknown_name("line", name, names));
}

Area::Area(Layout settings) : layout(std::move(settings)), grid(build_grid(layout)) {
    layer(kTerrainLayer);
}

Area::Area(Layout settings, std::shared_ptr<const Grid> polygons)
    : layout(std::move(settings)), grid(std::move(polygons)) {
    layer(kTerrainLayer);
}

const Layer* Area::find_layer(std::string_view layer_name) const {
    const auto found = std::ranges::find(layers, layer_name, &Layer::name);
    return found == layers.end() ? nullptr : &*found;
}

Layer& Area::layer(std::string_view layer_name) {
    const auto found = std::ranges::find(layers, layer_name, &Layer::name);
    if (found != layers.end()) {
        return *found;
    }
    if (std::ranges::count(kReservedNames, layer_name) > 0) {
        fail("a layer cannot be called {}; choose another name", quote(layer_name));
    }
    if (layers.size() == kMaxLayers) {
        fail("an area is limited to {} layers", kMaxLayers);
    }
    return layers.emplace_back(layer_name, grid->size());
}

const std::string& Area::value(std::string_view layer_name, Tile tile) const {
    static const std::string nothing;
    const Layer* found = find_layer(layer_name);
    return found != nullptr ? found->value(tile) : nothing;
}

Tile Area::tile_with_id(std::string_view id) const {
    const Tile tile = grid->find(id);
    if (tile == kNoTile) {
        fail("the board has no tile {}; its ids run from {} to {}", quote(id), quote(grid->id(0)),
             quote(grid->id(grid->size() - 1)));
    }
    return tile;
}

int count_starts(const Area& area) {
    int count = 0;
    for (const Tile tile : area.grid->tiles()) {
        count += static_cast<int>(start_markers(area.value(kStartLayer, tile)).size());
    }
    return count;
}

void add_start(Area& area, Tile tile, std::string_view marker) {
    Layer& starts = area.layer(kStartLayer);
    starts.set(tile, with_start_marker(starts.value(tile), marker));
}

}  // namespace tw
