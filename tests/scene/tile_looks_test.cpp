#include "scene/tile_looks.hpp"

#include "grid/layout.hpp"
#include "json/parser.hpp"
#include "project/theme_json.hpp"
#include "scene/thing_layer.hpp"
#include "support/catch.hpp"

namespace tw {
namespace {

Palette palette_with_shading(const std::string& rules) {
    const Json json = parse_json(R"({"id": "moor", "terrains": [
        {"id": "bog", "color": "#000010"}, {"id": "path", "color": "#000020"},
        {"id": "heath", "color": "#000030"}, {"id": "inn", "color": "#000040"}],
        "shading": [)" + rules + "]}");
    return read_built_in_palette(JsonView(json));
}

Area row_of_terrains(const std::vector<std::string>& terrains) {
    const Layout layout = rectangle_layout(TileShape::Square, static_cast<int>(terrains.size()), 1);
    Area area(layout, build_grid(layout));
    for (const Tile tile : area.grid->tiles()) {
        area.layer(kTerrainLayer).set(tile, terrains[tile]);
    }
    return area;
}

Terrain look_of_tile(const Area& area, const std::string& rules, Tile tile,
                     std::optional<int> viewer = std::nullopt) {
    const Theme theme{"moor", {palette_with_shading(rules)}};
    const TileLooks looks = tile_looks(area, theme, viewer);
    return looks.terrains[looks.by_tile[tile]];
}

TEST_CASE("a ramp by depth runs inwards, past the terrains that its region includes") {
    const Area area = row_of_terrains({"heath", "bog", "path", "bog", "bog"});
    const std::string rule = R"({"terrains": ["bog"], "by": "depth", "region_includes": ["path"],
        "ramp": ["#010000", "#020000", "#030000"]})";
    CHECK(look_of_tile(area, rule, 1).color == rgb(0x010000));
    CHECK(look_of_tile(area, rule, 2).color == rgb(0x000020));
    CHECK(look_of_tile(area, rule, 3).color == rgb(0x030000));
    CHECK(look_of_tile(area, rule, 4).color == rgb(0x030000));
}

TEST_CASE("a tile follows the first rule that gives it a level, or what a seat remembers") {
    Area area = row_of_terrains({"heath", "heath", "heath", "inn"});
    area.layer("berries").set_number(0, 9);
    area.layer("marks").set(0, "burnt");
    area.layer("marks").set(1, "burnt");
    area.layer("host").set_number(2, 2);
    area.layer("host").set_number(3, 2);
    area.layer(memory_layer(0)).set(0, "heath 1");
    const std::string rules = R"(
        {"terrains": ["heath"], "by": "amount", "layer": "berries",
         "ramp": ["#010000", "#020000"], "textures": {"ripe": 2}},
        {"terrains": ["heath"], "by": "value", "layer": "marks", "value": "burnt",
         "ramp": ["#030000"]},
        {"by": "seat", "layer": "host"})";
    CHECK(look_of_tile(area, rules, 0).color == rgb(0x020000));
    CHECK(look_of_tile(area, rules, 0).name == "ripe");
    CHECK(look_of_tile(area, rules, 0, 0).color == rgb(0x010000));
    CHECK(look_of_tile(area, rules, 0, 0).name == "heath");
    CHECK(look_of_tile(area, rules, 1).color == rgb(0x030000));
    CHECK(look_of_tile(area, rules, 2).color == rgb(0x000030));
    CHECK(look_of_tile(area, rules, 3).color == seat_color(1));
}

TEST_CASE("a shading rule that lacks a part is refused") {
    CHECK_THROWS_WITH(palette_with_shading(R"({"by": "depth"})"), contains("ramp"));
    CHECK_THROWS_WITH(palette_with_shading(R"({"by": "seat"})"), contains("layer"));
}

TEST_CASE("the built-in palettes keep their order") {
    CHECK(join(names_in(built_in_palettes().subspan(8)), " ") ==
          "classic-wood base galaxy arena rts world");
}

}  // namespace
}  // namespace tw
