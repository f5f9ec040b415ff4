#include "project/area_json.hpp"

#include <algorithm>

#include "grid/polygon_grid.hpp"
#include "project/artwork.hpp"
#include "project/layer_json.hpp"
#include "project/layout_json.hpp"

namespace tw {
namespace {

constexpr double kMaxCornerCoordinate = 1e10;
constexpr int kCornerPlaces = 6;

Polygon read_polygon(JsonView json) {
    json.allow_only({"id", "corners"});
    const std::vector<JsonView> numbers = json["corners"].items();
    if (numbers.size() % 2 != 0) {
        json["corners"].refuse("corners are pairs of numbers: x, y, x, y, ...");
    }
    Polygon polygon{json["id"].text(), {}};
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        polygon.corners.push_back(
            {numbers[index].number(-kMaxCornerCoordinate, kMaxCornerCoordinate),
             numbers[index + 1].number(-kMaxCornerCoordinate, kMaxCornerCoordinate)});
    }
    return polygon;
}

Json polygon_json(const Grid& grid, Tile tile) {
    Json corners = Json::array();
    for (int index = 0; index < grid.sides(tile); ++index) {
        const Point corner = grid.corner(tile, index);
        corners.push(round_decimal(corner.x, kCornerPlaces));
        corners.push(round_decimal(corner.y, kCornerPlaces));
    }
    return Json::object({{"id", grid.id(tile)}, {"corners", std::move(corners)}});
}

Area read_blank_area(JsonView json) {
    const Layout layout = read_layout(json["layout"]);
    const std::optional<JsonView> list = json.find("polygons");
    if (!list) {
        return json["layout"].locate([&] { return Area(layout); });
    }
    std::vector<Polygon> polygons;
    for (const JsonView polygon : list->items()) {
        polygons.push_back(read_polygon(polygon));
    }
    return list->locate(
        [&] { return Area(layout, std::make_shared<PolygonGrid>(std::move(polygons))); });
}

Country read_country(JsonView json) {
    json.allow_only({"name", "islands", "borders"});
    return {json["name"].text(), json["islands"].choice(kIslands, "choice of islands"),
            json["borders"].boolean()};
}

Tile read_tile(JsonView json, const Area& area) {
    const std::string& id = json.text();
    return json.locate([&] { return area.tile_with_id(id); });
}

Line read_line(JsonView json, const Area& area) {
    json.allow_only({"kind", "course", "tile", "side"});
    const Tile tile = read_tile(json["tile"], area);
    return {json["kind"].choice(kLineKinds, "kind of line"),
            json["course"].choice(kCourses, "course"), tile,
            json["side"].integer(0, area.grid->sides(tile) - 1)};
}

Json line_json(const Line& line, const Grid& grid) {
    return Json::object({{"kind", name_of(kLineKinds, line.kind)},
                         {"course", name_of(kCourses, line.course)},
                         {"tile", grid.id(line.tile)},
                         {"side", line.side}});
}

Piece read_piece(JsonView json, const Area& area, std::span<const Player> players) {
    json.allow_only({"player", "kind", "number", "tile"});
    const Piece piece{json["player"].color(), json["kind"].choice(kPieceKinds, "kind of piece"),
                      json["number"].integer(1, kMaxPieces), read_tile(json["tile"], area)};
    const auto owner = std::ranges::find(players, piece.player, &Player::color);
    if (owner == players.end() || piece.number > owner->count(piece.kind)) {
        json.refuse("no player has this piece");
    }
    for (const Piece& other : area.pieces) {
        if (piece.is_same(other)) {
            json.refuse("this piece is on the board twice");
        }
    }
    return piece;
}

Json piece_json(const Piece& piece, const Grid& grid) {
    return Json::object({{"player", color_text(piece.player)},
                         {"kind", name_of(kPieceKinds, piece.kind)},
                         {"number", piece.number},
                         {"tile", grid.id(piece.tile)}});
}

// An area and its artwork store their layers, lines, pieces and things alike.
void read_contents(JsonView json, const Project& project, Area& area) {
    for (const auto& [name, layer] : json.members_of("layers")) {
        read_layer(name, layer, project.theme, area);
    }
    for (const JsonView line : json.items_of("lines")) {
        area.lines.push_back(read_line(line, area));
    }
    for (const JsonView piece : json.items_of("pieces")) {
        area.pieces.push_back(read_piece(piece, area, project.players));
    }
    for (const JsonView thing : json.items_of("things")) {
        area.things.push_back(read_thing(thing));
    }
}

void write_contents(const Area& area, const Theme& theme, Json& json) {
    const Grid& grid = *area.grid;
    Json layers = Json::object();
    for (const Layer& layer : area.layers) {
        layers.set_unless_empty(layer.name(), layer_json(layer, grid, theme));
    }
    json.set("layers", std::move(layers));
    const auto line = [&](const Line& entry) { return line_json(entry, grid); };
    const auto piece = [&](const Piece& entry) { return piece_json(entry, grid); };
    json.set_unless_empty("lines", Json::array_of(area.lines, line));
    json.set_unless_empty("pieces", Json::array_of(area.pieces, piece));
    json.set_unless_empty("things", Json::array_of(area.things, thing_json));
}

}  // namespace

Area read_area(JsonView json, const Project& project) {
    json.allow_only({"name", "layout", "country", "polygons", "layers", "lines", "pieces", "things",
                     "artwork"});
    Area area = read_blank_area(json);
    area.name = json.text_of("name", area.name);
    if (const std::optional<JsonView> country = json.find("country")) {
        area.country = read_country(*country);
    }
    read_contents(json, project, area);
    if (const std::optional<JsonView> artwork = json.find("artwork")) {
        if (std::ranges::any_of(project.areas, [](const Area& other) { return !!other.artwork; })) {
            artwork->refuse("only one area of a project may have artwork");
        }
        artwork->allow_only({"map", "layers", "lines", "things"});
        Area depicted(area.layout, area.grid);
        read_contents(*artwork, project, depicted);
        area.artwork =
            std::make_shared<Artwork>(Artwork{(*artwork)["map"].object(), std::move(depicted)});
    }
    return area;
}

Json area_json(const Area& area, const Theme& theme) {
    const Grid& grid = *area.grid;
    Json json = Json::object({{"name", area.name}, {"layout", layout_json(area.layout)}});
    if (area.country) {
        json.set("country", Json::object({{"name", area.country->name},
                                          {"islands", name_of(kIslands, area.country->islands)},
                                          {"borders", area.country->borders}}));
    }
    if (area.has_free_polygons()) {
        const auto polygon = [&](Tile tile) { return polygon_json(grid, tile); };
        json.set("polygons", Json::array_of(grid.tiles(), polygon));
    }
    write_contents(area, theme, json);
    if (area.artwork) {
        Json artwork = Json::object();
        write_contents(area.artwork->depicted, theme, artwork);
        artwork.set("map", area.artwork->source);
        json.set("artwork", std::move(artwork));
    }
    return json;
}

}  // namespace tw
