// A line of JSON for each tile, for jq and other engines.

#include "cli/module.hpp"

#include "formats/omissions.hpp"

namespace tw::tiles {
namespace {

constexpr int kCoordinatePlaces = 6;
constexpr std::size_t kMaxPieceBytes = std::size_t{1} << 20;

Json tile_json(const Area& area, Tile tile, const Terrain& terrain) {
    const Grid& grid = *area.grid;
    Json json = Json::object({{"id", grid.id(tile)}});
    if (const std::optional<Cell> cell = grid.cell(tile)) {
        json.set("col", cell->column).set("row", cell->row);
    }
    json.set("x", round_decimal(grid.center(tile).x, kCoordinatePlaces));
    json.set("y", round_decimal(grid.center(tile).y, kCoordinatePlaces));
    json.set("terrain", terrain.name).set("color", color_text(terrain.color));
    Json neighbors = Json::array();
    grid.for_each_neighbor(tile, [&](Tile other) { neighbors.push(grid.id(other)); });
    json.set("neighbors", std::move(neighbors));
    for (const Layer& layer : area.layers) {
        if (layer.name() != kTerrainLayer && layer.code(tile) != Layer::kNone) {
            json.set(layer.name(), layer.exported_json(layer.code(tile)));
        }
    }
    return json;
}

void write_tiles(const Project& project, const ExportJob& job) {
    const auto holds_all = [](const Area& /*area*/, const Layer& /*layer*/) { return true; };
    warn_of_omissions(project,
                      {.format = "a list of tiles", .holds_layer = holds_all, .holds_areas = true},
                      job.warn);
    std::string text;
    for (const Area& area : project.areas) {
        const std::vector<Terrain> terrains = project.theme.terrains_of(area.terrain().values());
        for (const Tile tile : area.grid->tiles()) {
            Json json = tile_json(area, tile, terrains[area.terrain().code(tile)]);
            if (project.areas.size() > 1) {
                json.set("area", area.name);
            }
            if (text.size() > kMaxPieceBytes) {
                job.write(text);
                text.clear();
            }
            text += json_line(json, job.style);
        }
    }
    job.write(text);
}

}  // namespace

cli::Module make_module() {
    return {.formats = {{.name = "tiles",
                         .summary = "A line of JSON for each tile",
                         .write = write_tiles,
                         .is_streamed = true}}};
}

}  // namespace tw::tiles
