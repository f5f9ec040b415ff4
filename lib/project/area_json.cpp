#include "project/area_json.hpp"

#include <algorithm>

#include "grid/polygon_grid.hpp"
#include "json/fields.hpp"
#include "project/artwork.hpp"
#include "project/fields.hpp"
#include "project/layer_json.hpp"
#include "project/layout_json.hpp"
#include "project/numbering.hpp"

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

Projection read_projection(JsonView json) {
    constexpr double kFarthest = 1e12;
    json.allow_only({"east", "north", "x", "y", "scale"});
    const auto number = [&](std::string_view key) {
        return json[key].number(-kFarthest, kFarthest);
    };
    return {{number("east"), number("north")},
            {number("x"), number("y")},
            json["scale"].number(1 / kFarthest, kFarthest)};
}

Country read_country(JsonView json) {
    json.allow_only({"name", "islands", "borders", "projection"});
    const std::optional<JsonView> projection = json.find("projection");
    return {json["name"].text(), json["islands"].choice(kIslands, "choice of islands"),
            json["borders"].boolean(),
            projection ? std::optional(read_projection(*projection)) : std::nullopt};
}

Json country_json(const Country& country) {
    Json json = Json::object({{"name", country.name},
                              {"islands", name_of(kIslands, country.islands)},
                              {"borders", country.borders}});
    if (const std::optional<Projection>& projection = country.projection) {
        const auto number = [](double value) { return round_decimal(value, kCornerPlaces); };
        json.set("projection", Json::object({{"east", number(projection->middle.x)},
                                             {"north", number(projection->middle.y)},
                                             {"x", number(projection->at.x)},
                                             {"y", number(projection->at.y)},
                                             {"scale", number(projection->scale)}}));
    }
    return json;
}

Tile read_tile(JsonView json, const Area& area) {
    const std::string& id = json.text();
    return json.locate([&] { return area.tile_with_id(id); });
}

Line read_line(JsonView json, const Area& area, const Theme& theme) {
    json.allow_only({"kind", "course", "tile", "side", "style", "secret"});
    const Tile tile = read_tile(json["tile"], area);
    Line line{json["kind"].choice(kLineKinds, "kind of line"),
              json["course"].choice(kCourses, "course"), tile,
              json["side"].integer(0, area.grid->sides(tile) - 1)};
    if (const std::optional<JsonView> style = json.find("style")) {
        const std::string& name = style->text();
        line.style = style->locate(
            [&] { return require_named(theme.line_styles, name, "line style").name; });
    }
    line.secret = json.find("secret") && json["secret"].boolean();
    return line;
}

Json line_json(const Line& line, const Grid& grid) {
    Json json = Json::object({{"kind", name_of(kLineKinds, line.kind)},
                              {"course", name_of(kCourses, line.course)},
                              {"tile", grid.id(line.tile)},
                              {"side", line.side}});
    json.set_unless_empty("style", line.style.empty() ? Json() : Json(line.style));
    return json.set_unless_empty("secret", line.secret ? Json(true) : Json());
}

// Reads the tile of a piece or a mark whose anchor is known.
Tile read_anchored_tile(JsonView json, const Area& area, Anchor anchor) {
    const Tile tile = read_tile(json["tile"], area);
    if (anchor.index >= area.grid->sides(tile)) {
        json.refuse(fmt::format("the sides and corners of this tile run from 0 to {}",
                                area.grid->sides(tile) - 1));
    }
    return tile;
}

Mark read_mark(JsonView json, const Area& area) {
    Mark mark;
    read_fields(json, [&](Fields& fields) {
        std::string id;
        fields.name("tile", id);
        describe(fields, mark.anchor);
        describe(fields, mark);
    });
    if (mark.text.empty() == mark.object.empty()) {
        json.refuse(R"(a mark has either a "text" or an "object")");
    }
    mark.tile = read_anchored_tile(json, area, mark.anchor);
    return mark;
}

Json mark_json(const Mark& mark, const Grid& grid) {
    Json json = Json::object({{"tile", grid.id(mark.tile)}});
    for (const Json& part : {record_json(mark.anchor), record_json(mark)}) {
        for (const auto& [key, value] : JsonView(part).members()) {
            json.set(key, value.json());
        }
    }
    return json;
}

// Says which piece it is, and returns how many there are of its kind.
int read_piece_kind(JsonView json, const Project& project, Piece& piece) {
    if (const std::optional<JsonView> name = json.find("counter")) {
        json.allow_only({"counter", "number", "tile", "side", "corner", "flipped"});
        const Counter* counter = find_named(project.theme.counters, name->text());
        piece.counter = counter != nullptr ? counter->name : "";
        piece.flipped = json.find("flipped") && json["flipped"].boolean();
        return counter != nullptr ? counter->count : 0;
    }
    json.allow_only({"player", "kind", "number", "tile", "side", "corner"});
    piece.player = json["player"].color();
    piece.kind = json["kind"].choice(kPieceKinds, "kind of piece");
    const auto owner = std::ranges::find(project.players, piece.player, &Player::color);
    return owner != project.players.end() ? owner->count(piece.kind) : 0;
}

Piece read_piece(JsonView json, const Area& area, const Project& project) {
    Piece piece;
    const int count = read_piece_kind(json, project, piece);
    piece.number = json["number"].integer(1, kMaxCounters);
    if (piece.number > count) {
        json.refuse(json.find("counter") ? "the project has no such counter"
                                         : "no player has this piece");
    }
    if (const std::optional<JsonView> side = json.find("side")) {
        piece.anchor = {Anchor::Part::Side, side->integer(0, kMaxPolygonCorners)};
    } else if (const std::optional<JsonView> corner = json.find("corner")) {
        piece.anchor = {Anchor::Part::Corner, corner->integer(0, kMaxPolygonCorners)};
    }
    piece.tile = read_anchored_tile(json, area, piece.anchor);
    for (const Piece& other : area.pieces) {
        if (piece.is_same(other)) {
            json.refuse("this piece is on the board twice");
        }
    }
    return piece;
}

Json piece_json(const Piece& piece, const Grid& grid) {
    Json json = Json::object();
    if (piece.counter.empty()) {
        json.set("player", color_text(piece.player)).set("kind", name_of(kPieceKinds, piece.kind));
    } else {
        json.set("counter", piece.counter);
    }
    json.set("number", piece.number).set("tile", grid.id(piece.tile));
    if (piece.anchor != Anchor{}) {
        json.set(piece.anchor.part == Anchor::Part::Side ? "side" : "corner", piece.anchor.index);
    }
    write_optional(json, "flipped", piece.flipped);
    return json;
}

// An area and its artwork store their layers, lines, pieces and things alike.
void read_contents(JsonView json, const Project& project, Area& area) {
    for (const auto& [name, layer] : json.members_of("layers")) {
        read_layer(name, layer, project.theme, area);
    }
    for (const JsonView line : json.items_of("lines")) {
        area.lines.push_back(read_line(line, area, project.theme));
    }
    for (const JsonView piece : json.items_of("pieces")) {
        area.pieces.push_back(read_piece(piece, area, project));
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
                     "artwork", "marks", "numbering", "underlay"});
    Area area = read_blank_area(json);
    area.name = json.text_of("name", area.name);
    if (const std::optional<JsonView> country = json.find("country")) {
        area.country = read_country(*country);
    }
    read_contents(json, project, area);
    for (const JsonView mark : json.items_of("marks")) {
        area.marks.push_back(read_mark(mark, area));
    }
    if (const std::optional<JsonView> numbering = json.find("numbering")) {
        area.numbering = numbering->text();
        numbering->locate([&] { return Numbering(area, area.numbering); });
    }
    area.underlay = json.text_of("underlay");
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
        json.set("country", country_json(*area.country));
    }
    if (area.has_free_polygons()) {
        const auto polygon = [&](Tile tile) { return polygon_json(grid, tile); };
        json.set("polygons", Json::array_of(grid.tiles(), polygon));
    }
    write_contents(area, theme, json);
    const auto mark = [&](const Mark& entry) { return mark_json(entry, grid); };
    json.set_unless_empty("marks", Json::array_of(area.marks, mark));
    json.set_unless_empty("numbering", area.numbering.empty() ? Json() : Json(area.numbering));
    json.set_unless_empty("underlay", area.underlay.empty() ? Json() : Json(area.underlay));
    if (area.artwork) {
        Json artwork = Json::object();
        write_contents(area.artwork->depicted, theme, artwork);
        artwork.set("map", area.artwork->source);
        json.set("artwork", std::move(artwork));
    }
    return json;
}

}  // namespace tw
