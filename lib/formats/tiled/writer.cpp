#include "formats/tiled/writer.hpp"

#include <algorithm>

#include "board/typed_map.hpp"
#include "formats/tiled/edits.hpp"
#include "formats/tiled/layer_writer.hpp"
#include "formats/tiled/model/comparison.hpp"
#include "formats/tiled/model/tree.hpp"
#include "formats/tiled/model/unbundle.hpp"
#include "formats/tiled/model/xml.hpp"
#include "formats/tiled/names.hpp"
#include "formats/tiled/stored_project.hpp"
#include "formats/tiled/tile_catalog.hpp"
#include "json/writer.hpp"

namespace tw::tiled {
namespace {

// Gives the user more to paint with in Tiled than what the map already has.
void add_spare_tiles(const Theme& theme, TilesetBuilder& tileset) {
    for (const Terrain& terrain : theme.find_palette(theme.palette).terrains) {
        tileset.terrain(theme.value_of(terrain));
    }
    for (int seat = 1; seat <= kMaxPlayers; ++seat) {
        tileset.layer_value(kStartLayer, seat, "");
    }
    if (theme.palette == kArenaPalette) {
        for (const HintSymbol& hint : kHints) {
            tileset.layer_value(kHintLayer, hint.name, "");
        }
    }
}

// A new map that lacks only its tileset and its stored project.
struct NewMap {
    NewMap(const Project& project, std::optional<int> tile_pixels)
        : area(project.only_area("make a Tiled map of")),
          geometry(geometry_of_export(area, project.theme, tile_pixels)),
          editor(empty_map(geometry), geometry),
          tileset(project, geometry, 1) {
        add_spare_tiles(project.theme, tileset);
        LayerWriter(editor, area, geometry, tileset).add_all(true);
    }

    const Area& area;
    Geometry geometry;
    MapEditor editor;
    TilesetBuilder tileset;
};

Json new_map(const Project& project, const ExportJob& job) {
    NewMap map(project, job.tile_pixels);
    map.tileset.add_to(map.editor, job);
    store_project(project, nullptr, map.editor);
    return std::move(map.editor).map();
}

void warn_of_our_terrains(const Area& rest, const Theme& theme, const Map& map, const Warn& warn) {
    const TileCatalog catalog(map);
    const std::vector<int> counts = rest.terrain().counts();
    std::vector<std::string> names;
    for (std::size_t code = 1; code < counts.size(); ++code) {
        const std::string& value = rest.terrain().values()[code];
        if (counts[code] > 0 && !catalog.is_left_to_us(theme.terrain(value).name)) {
            names.push_back(value);
        }
    }
    if (!names.empty()) {
        warn(
            fmt::format("the map's tilesets have no class or Wang colour for {}, so ours are added",
                        quote(join(names, ", "))));
    }
}

// What the map's own tiles cannot stand for is added in ours.
Json edited_map(Project project, const ExportJob& job) {
    project.only_area("make a Tiled map of");
    Area& area = project.areas.front();
    apply_edits(project, area, job.warn);
    const Map& map = source_of(area)->only_map("export");
    if (job.tile_pixels) {
        job.warn("--tile-px is ignored, since the map has a size of tile of its own");
    }
    const Area rest = undepicted_part(area);
    if (rest.terrain().has_values() && !source_of(area)->is_all_ours) {
        warn_of_our_terrains(rest, project.theme, map, job.warn);
    }
    MapEditor editor(area.artwork->source, map.geometry);
    TilesetBuilder tileset(project, map.geometry, map.free_gid());
    LayerWriter(editor, rest, map.geometry, tileset).add_all(false);
    if (!tileset.empty()) {
        tileset.add_to(editor, job);
    }
    store_project(project, &map, editor);
    return std::move(editor).map();
}

Json exported_map(const Project& project, Spelling spelling, const ExportJob& job) {
    if (const Area& area = project.areas.front();
        !area.marks.empty() || !area.underlay.empty() || !project.panels.empty() ||
        !std::ranges::all_of(area.lines, &Line::is_plain)) {
        job.warn(
            "Tiled shows no panels, underlay, placed texts and objects, or own and secret lines; "
            "the map keeps them for Tilewright");
    }
    const Json map =
        project.areas.front().artwork ? edited_map(project, job) : new_map(project, job);
    return unbundle(JsonView(map), spelling, job);
}

// The stored project is written anew, and the picture of our tileset is drawn anew.
Json without_remade_parts(const Json& map) {
    return with_parts_changed(without_files(JsonView(map)), [](Json& part, std::string_view key) {
        if (key == "tilesets") {
            for (const char* member :
                 {"image", "imagewidth", "imageheight", "margin", "spacing", "#xml-image"}) {
                part.erase(member);
            }
        } else if (key == "properties" && JsonView(part).text_of("name") == kTilewrightProperty) {
            part.erase("value");
        }
    });
}

}  // namespace

bool is_export_of(const Project& project, const Json& bundled) {
    NewMap map(project, std::nullopt);
    map.editor.add_tileset(map.tileset.json(""));
    map.editor.set_property(kTilewrightProperty, "");
    return is_same_map(without_remade_parts(map.editor.map()), without_remade_parts(bundled));
}

void write_tmj(const Project& project, const ExportJob& job) {
    job.write(
        json_line(plain_json(exported_map(project, Spelling::Json, job), job.warn), job.style));
}

void write_tmx(const Project& project, const ExportJob& job) {
    const Json map = exported_map(project, Spelling::Xml, job);
    const std::string xml = xml_text(JsonView(map), job.warn);
    constexpr std::string_view kReplacement = "\ufffd";
    if (xml.find(kReplacement) != std::string::npos &&
        json_text(map).find(kReplacement) == std::string::npos) {
        job.warn("characters that XML cannot hold become U+FFFD; --to tmj keeps them");
    }
    job.write(xml);
}

}  // namespace tw::tiled
