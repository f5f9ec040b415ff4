#include "formats/tiled/dressing.hpp"

#include <algorithm>

#include "formats/tiled/edits.hpp"
#include "formats/tiled/model/limits.hpp"
#include "formats/tiled/model/map_editor.hpp"
#include "formats/tiled/names.hpp"
#include "formats/tiled/redressing.hpp"
#include "formats/tiled/tile_catalog.hpp"

namespace tw::tiled {
namespace {

Json map_with_tileset(const std::filesystem::path& path, const Matches& matches) {
    const Geometry geometry{.width = 1, .height = 1, .extent = Rect::at({}, 1, 1)};
    MapEditor editor(empty_map(geometry), geometry);
    editor.add_tileset(Json::object({{"firstgid", 1}, {"source", checked_text(path.filename())}}));
    editor.set_property(kMatchesProperty, matches_text(matches));
    return bundle(editor.map(), path.parent_path());
}

// The values that are on some tile.
std::vector<std::string> used_values(const Area& area, std::string_view name) {
    std::vector<std::string> values;
    if (const Layer* layer = area.find_layer(name)) {
        const std::vector<int> counts = layer->counts();
        for (std::size_t code = 1; code < counts.size(); ++code) {
            if (counts[code] > 0) {
                values.push_back(layer->values()[code]);
            }
        }
    }
    return values;
}

// The images of a collection differ in size, so there the first terrain's tile sets that of a cell.
Coord cell_size(const Map& map, const Area& area, const Theme& theme) {
    const Tileset& tileset = map.tilesets.front();
    if (!tileset.image_name.empty() || tileset.has_grid) {
        return tileset.cell_size;
    }
    TileCatalog catalog(map);
    for (const std::string& value : used_values(area, kTerrainLayer)) {
        if (const Brush* brush = catalog.terrain(theme, value);
            brush != nullptr && !brush->is_see_through) {
            const Gid gid = brush->set != nullptr
                                ? tileset.first_gid + brush->set->tiles.begin()->first
                                : brush->tiles.gids().front();
            return {map.tile(gid).art.width, map.tile(gid).art.height};
        }
    }
    return tileset.cell_size;
}

void check_matches(const Map& map, const Area& area, const Theme& theme) {
    constexpr std::size_t kMostNamed = 20;
    TileCatalog catalog(map);
    std::vector<std::string> missing;
    for (const std::string& value : used_values(area, kTerrainLayer)) {
        const std::string name =
            theme.terrain(value).palette.empty() ? value : theme.terrain(value).name;
        if (catalog.terrain(theme, value) == nullptr && !catalog.is_left_to_us(name)) {
            missing.push_back(name);
        }
    }
    for (const std::string& value : used_values(area, kObjectLayer)) {
        if (catalog.tiles_for(theme, kObjectLayer, value) == nullptr &&
            !catalog.is_left_to_us(value)) {
            missing.push_back(value);
        }
    }
    if (missing.empty()) {
        return;
    }
    const std::string more = missing.size() > kMostNamed ? " and more" : "";
    missing.resize(std::min(missing.size(), kMostNamed));
    const std::vector<std::string> names = catalog.names();
    const std::string choices = printable(join(names, ", "));
    fail("nothing matches {}{}; {}", printable(join(missing, ", ")), more,
         names.empty()
             ? "in Tiled, give its tiles classes, or make a terrain set"
             : fmt::format(
                   "match each as in {0}={1}, choosing from {2}, or keep its own art with {0}=",
                   printable(missing.front()), printable(names.front()), choices));
}

}  // namespace

UserTileset::UserTileset(const std::filesystem::path& path, const Matches& matches)
    : file_name_(printable(path.string())),
      bundled_(map_with_tileset(path, matches)),
      source_(JsonView(bundled_)) {
    const Map& map = source_.maps.front().map;
    if (const std::string& fault = map.tilesets.front().fault; !fault.empty()) {
        throw Error(fault);
    }
    const TileCatalog catalog(map);
    for (const auto& [ours, theirs] : matches) {
        if (!theirs.empty() && !catalog.has_name(theirs)) {
            fail("{}: {}", file_name_,
                 unknown_name("class or Wang colour", theirs, catalog.names()));
        }
    }
}

Geometry UserTileset::geometry_of(const Area& area, const Theme& theme) const {
    const Map& map = source_.maps.front().map;
    const Tileset& tileset = map.tilesets.front();
    const Coord size = cell_size(map, area, theme);
    if (std::min(size.x, size.y) < (area.layout.tile == TileShape::Square ? 1 : 2) ||
        std::max(size.x, size.y) > kMaxCellSide) {
        fail("tiles of {} by {} pixels cannot be the cells of this map", size.x, size.y);
    }
    Geometry geometry = new_geometry(area, size.x, size.y);
    geometry.is_isometric = tileset.is_isometric && geometry.stagger == Stagger::None;
    if (const auto side = tileset.properties.find(kHexagonSideProperty);
        side != tileset.properties.end() && geometry.has_hexagons()) {
        geometry.side = at_place(kHexagonSideProperty, [&] {
            return JsonView(side->second)
                .integer(0, geometry.stagger == Stagger::Rows ? size.y : size.x);
        });
    }
    return geometry;
}

void UserTileset::dress(Project& project, Area& area, Seed seed, const Warn& warn) const {
    for (Area& other : project.areas) {
        if (other.artwork && &other != &area) {
            fail("only one area of a project may have artwork, and {} has", quote(other.name));
        }
    }
    make_finite(area);
    Json bundled = bundled_;
    Map map = source_.maps.front().map;
    at_place(file_name_, [&] {
        write_geometry(geometry_of(area, project.theme), bundled);
        map.geometry = read_geometry(JsonView(bundled));
        check_matches(map, area, project.theme);
    });
    if (!area.artwork) {
        const Area nothing(area.layout, area.grid);
        area.artwork =
            edited_artwork(project, area, {bundled, map, source_.images, nothing, seed}, warn);
        return;
    }
    const UndressedMap old = undressed(area, project.theme, JsonView(bundled), warn);
    const Source source{JsonView(old.bundled)};
    const Map& bare = source.maps.front().map;
    const Tileset& tileset = *std::ranges::find(bare.tilesets, old.first_gid, &Tileset::first_gid);
    area.artwork = edited_artwork(
        project, area, {old.bundled, bare, source.images, old.depicted, seed, &tileset}, warn);
}

}  // namespace tw::tiled
