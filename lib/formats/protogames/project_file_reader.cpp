#include <set>

#include "core/utf8.hpp"
#include "formats/protogames/project_file.hpp"
#include "formats/protogames/stored_grid.hpp"

namespace tw::protogames {
namespace {

constexpr int kPlayersFormat = 6;
constexpr double kMaxPixelCoordinate = 1e11;

int read_format(JsonView json) {
    const Json* version = json.json().find("version");
    if (version == nullptr || *version == "1.0") {
        return 0;
    }
    if (const auto* number = version->get_if<std::int64_t>()) {
        checked_version(*number, kLatestFormat, "Protogames format");
    }
    return json["version"].integer(0, kLatestFormat);
}

// Format 0 could leave out, or hold anything in, fields that later formats require.
std::string text_or_default(JsonView json, std::string_view key, int format,
                            std::string_view fallback) {
    const std::optional<JsonView> member = json.find(key);
    const auto* text = member ? member->json().get_if<std::string>() : nullptr;
    if (format == 0 && (text == nullptr || trim(*text).empty())) {
        return std::string(fallback);
    }
    return json[key].text();
}

std::vector<Polygon> read_polygons(const std::vector<JsonView>& tiles) {
    std::vector<Polygon> polygons;
    std::set<std::string_view> ids;
    for (const JsonView tile : tiles) {
        const std::string& id = tile["id"].text();
        if (id.empty() || !ids.insert(id).second) {
            tile["id"].refuse(
                fmt::format("empty or duplicate tile id {}; every tile needs its own", quote(id)));
        }
        Polygon& polygon = polygons.emplace_back(Polygon{id, {}});
        for (const JsonView vertex : tile["vertices"].items()) {
            polygon.corners.push_back(
                {vertex["x"].number(-kMaxPixelCoordinate, kMaxPixelCoordinate),
                 vertex["y"].number(-kMaxPixelCoordinate, kMaxPixelCoordinate)});
        }
        if (polygon.corners.size() < 3 || polygon.corners.size() > kMaxPolygonCorners) {
            tile["vertices"].refuse(fmt::format("a tile has 3 to {} vertices", kMaxPolygonCorners));
        }
    }
    return polygons;
}

void paint_tile(JsonView json, int format, const Theme& theme, Area& area) {
    const Tile tile = area.tile_with_id(json["id"].text());
    const bool unpainted = text_or_default(json, "color", format, "").empty() && format == 0;
    paint_stored_color(area, tile,
                       migrate_color(unpainted ? kWhite : json["color"].color(), format), theme);
    if (const std::optional<JsonView> object = json.find("object")) {
        area.layer(kObjectLayer).set(tile, read_object_id(*object));
    }
    if (const std::optional<JsonView> start = json.find("start")) {
        area.layer(kStartLayer).set(tile, color_text(start->color()));
    }
}

void read_players_and_dice(JsonView state, int format, Project& project) {
    const auto is_stored = [&](std::string_view key) {
        const Json* member = state.json().find(key);
        return format >= kPlayersFormat || (member && member->get_if<Json::Array>() != nullptr);
    };
    if (is_stored("players")) {
        project.players = read_players(state["players"]);
    }
    if (!is_stored("dice")) {
        project.dice.assign(kStandardDice.begin(), kStandardDice.end());
        return;
    }
    for (const JsonView die : state["dice"].items()) {
        project.dice.push_back(die["sides"].integer(kMinDieSides, kMaxDieSides));
    }
    state["dice"].locate([&] { check_dice(project.dice); });
}

}  // namespace

bool is_project_file(const Json& json) {
    return json.find("appState") != nullptr || json.find("projectName") != nullptr;
}

void paint_stored_color(Area& area, Tile tile, const MigratedColor& paint, const Theme& theme) {
    area.layer(kTerrainLayer)
        .set(tile, theme.value_of(theme.terrain_for_stored_color(paint.color)));
    if (!paint.object.empty()) {
        area.layer(kObjectLayer).set(tile, paint.object);
    }
}

const std::string& read_object_id(JsonView json) {
    const std::size_t length = count_characters(json.text());
    if (length == 0 || length > kMaxObjectIdLength) {
        json.refuse(fmt::format("an object's id has 1 to {} characters", kMaxObjectIdLength));
    }
    return json.text();
}

void adopt_palette(Theme& theme, const std::string& id, const Warn& warn) {
    const Palette* built_in = find_named(built_in_palettes(), id.empty() ? kDefaultPalette : id);
    theme.palette = built_in != nullptr ? built_in->name : id;
    if (built_in == nullptr) {
        theme.custom_palettes.push_back({id, id, {}});
        warn(fmt::format("the theme {} does not come with the board, so its tiles are flat colours",
                         quote(id)));
    }
}

Project read_project_file(JsonView json, const Warn& warn) {
    const int format = read_format(json);
    const JsonView state = json["appState"];
    Project project{.name = text_or_default(json, "projectName", format, kDefaultName)};
    const BoardConfig config = read_board_config(state["boardConfig"], format);
    adopt_palette(project.theme, text_or_default(state, "paletteId", format, kDefaultPalette),
                  warn);
    read_players_and_dice(state, format, project);

    const std::vector<JsonView> tiles = state["polygons"].items();
    std::vector<Polygon> polygons = read_polygons(tiles);
    Area& area = project.areas.emplace_back(state["polygons"].locate(
        [&] { return area_for_stored_tiles(config, std::move(polygons)); }));
    for (const JsonView tile : tiles) {
        paint_tile(tile, format, project.theme, area);
    }
    project.origin.push_back({.generator = "protogames", .version = format});

    json.warn_of_unknown_keys({"version", "projectName", "created", "timestamp", "appState"}, warn);
    state.warn_of_unknown_keys({"boardConfig", "currentColor", "paletteId", "isEraserActive",
                                "autoSaveEnabled", "players", "dice", "polygons"},
                               warn);
    return project;
}

}  // namespace tw::protogames
