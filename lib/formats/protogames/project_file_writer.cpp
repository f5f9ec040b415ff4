#include <numbers>

#include "formats/protogames/config.hpp"
#include "formats/protogames/exported_board.hpp"
#include "formats/protogames/project_file.hpp"
#include "json/fields.hpp"

namespace tw::protogames {
namespace {

// The part of a 1200 by 800 canvas that the app fits a board into.
constexpr Box kCanvas = {{48, 48}, {1152, 696}};

// The hexagons, squares and triangles of an infinite board have fixed sizes, in pixels.
constexpr std::array<double, 3> kInfiniteTileSizes = {32 * std::numbers::sqrt3, 56, 64};

constexpr int kPixelPlaces = 6;

// The format wants a time of saving. The same board must give the same bytes.
constexpr std::string_view kFixedTime = "1970-01-01T00:00:00.000Z";

struct PixelMapping {
    double scale;
    Point shift;

    Point operator()(Point point) const {
        const Point pixel = point * scale + shift;
        return {round_decimal(pixel.x, kPixelPlaces), round_decimal(pixel.y, kPixelPlaces)};
    }
};

PixelMapping pixel_mapping(const Area& area) {
    if (area.is_infinite()) {
        return {kInfiniteTileSizes[static_cast<int>(area.layout.tile)], {}};
    }
    const Box bounds = area.grid->bounds();
    const double scale =
        std::min(kCanvas.width() / bounds.width(), kCanvas.height() / bounds.height());
    return {scale, kCanvas.middle() - bounds.middle() * scale};
}

Json point_json(Point point) {
    return Json::object({{"x", point.x}, {"y", point.y}});
}

// Protogames writes the colours of its palettes in upper case.
std::string stored_color(Color color) {
    return color == kWhite ? color_text(color) : fmt::format("#{:06X}", color_number(color));
}

Json tile_json(const ExportedBoard& board, Tile tile, const PixelMapping& to_pixels) {
    const Grid& grid = *board.area.grid;
    const TileShape shape = board.area.layout.tile;
    // The app starts a hexagon two corners after we do.
    const int first = shape == TileShape::Hexagon && !board.area.has_free_polygons() ? 2 : 0;
    std::vector<Point> vertices(grid.sides(tile));
    for (int index = 0; index < grid.sides(tile); ++index) {
        vertices[index] = to_pixels(grid.corner(tile, first + index));
    }
    const Box box = bounds_of(vertices);
    const ExportedBoard::TileContent& content = board.contents[tile];
    Json json = Json::object({{"id", grid.id(tile)},
                              {"type", name_of(kTileShapes, shape)},
                              {"center", point_json(to_pixels(grid.center(tile)))},
                              {"vertices", Json::array_of(vertices, point_json)},
                              {"color", stored_color(content.color)}});
    json.set("bounds", Json::object({{"minX", box.low.x},
                                     {"maxX", box.high.x},
                                     {"minY", box.low.y},
                                     {"maxY", box.high.y}}));
    const Box form = bounds_of(grid.form(tile));
    if (shape == TileShape::Triangle && form.width() > form.height()) {
        json.set("pointingUp", form.middle().y < 0);
    }
    write_optional(json, "object", content.object);
    if (content.start) {
        json.set("start", color_text(*content.start));
    }
    return json;
}

}  // namespace

Json project_file_json(const Project& project, const Warn& warn) {
    const Json config = board_config_json(project.areas.front());
    const ExportedBoard board = export_board(project, warn);
    if (board.area.layout.shape == BoardShape::Country && !matching_atlas_area(board.area)) {
        warn("Protogames does not know this outline, and will show the whole rectangle around it");
    }
    const std::vector<Terrain>& swatches =
        project.theme.find_palette(project.theme.palette).terrains;
    const PixelMapping to_pixels = pixel_mapping(board.area);
    const auto die = [](int sides) { return Json::object({{"sides", sides}}); };
    const auto tile = [&](Tile index) { return tile_json(board, index, to_pixels); };
    Json state = Json::object(
        {{"boardConfig", config},
         {"currentColor", stored_color(swatches.empty() ? kWhite : swatches.front().color)},
         {"paletteId", project.theme.palette},
         {"isEraserActive", false},
         {"autoSaveEnabled", true},
         {"players", players_json(project.players)},
         {"dice", Json::array_of(project.dice, die)}});
    state.set("polygons", Json::array_of(board.area.grid->tiles(), tile));
    Json json = Json::object(
        {{"version", kLatestFormat}, {"projectName", project.name}, {"created", kFixedTime}});
    json.set("appState", std::move(state));
    return json;
}

}  // namespace tw::protogames
