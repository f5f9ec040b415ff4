#include "project/project_json.hpp"

#include "json/parser.hpp"
#include "json/writer.hpp"
#include "support/catch.hpp"
#include "support/layouts.hpp"

using namespace tw;

namespace {

Project reread(const Project& project) {
    const Json json = parse_json(json_text(project_json(project)));
    return read_project(JsonView(json));
}

Project project_with_area(const std::string& area) {
    const Json json =
        parse_json(R"({"format":"tilewright","version":1,"kind":"project","areas":[)"
                   R"({"layout":{"tile":"square","shape":"rectangle","width":2,"height":2},)" +
                   area + "}]}");
    return read_project(JsonView(json));
}

void check_same_values(const Area& first, const Area& second) {
    REQUIRE(first.grid->size() == second.grid->size());
    for (const Layer& layer : first.layers) {
        for (const Tile tile : first.grid->tiles()) {
            REQUIRE(layer.value(tile) == second.value(layer.name(), tile));
        }
    }
}

}  // namespace

TEST_CASE("every layout and layer survives being stored") {
    const std::vector<std::string> terrains = {"", "forest", "water", "arctic:ocean", "#123456"};
    Random random(1);
    for (const Layout& layout : all_layouts(4)) {
        Project project;
        Area& area = project.areas.emplace_back(layout);
        for (const Tile tile : area.grid->tiles()) {
            area.layer(kTerrainLayer).set(tile, terrains[random.below(5)]);
            area.layer("notes").set(tile, random.chance(200) ? "\"a\"\n" : "");
        }
        check_same_values(area, reread(project).areas.front());
    }
}

TEST_CASE("a layer of very many values gets longer symbols") {
    for (const int values : {92, 93, 10'000}) {
        Project project;
        Area& area = project.areas.emplace_back(rectangle_layout(TileShape::Square, 100, 100));
        for (const Tile tile : area.grid->tiles()) {
            area.layer("height").set(tile, std::to_string(tile % values));
        }
        check_same_values(area, reread(project).areas.front());
    }
}

TEST_CASE("a terrain has one spelling, however it was written") {
    const Project project =
        project_with_area(R"("layers":{"terrain":{"key":{"a":"FOREST","b":"#2D5016",)"
                          R"("c":"landscape:forest","d":"#fff"},)"
                          R"("rows":["ab","cd"]}})");
    const Layer& terrain = project.areas.front().terrain();
    CHECK(terrain.counts() == std::vector{1, 3});
    CHECK(terrain.value(0) == "forest");
}

TEST_CASE("switching the palette changes no tile's colour") {
    Project project = project_with_area(
        R"("layers":{"terrain":{"tiles":{"square_0_0":"forest","square_0_1":"dungeon:lava"}}})");
    project.switch_palette("dungeon");
    CHECK(project.areas.front().terrain().value(0) == "landscape:forest");
    CHECK(project.areas.front().terrain().value(1) == "lava");
}

TEST_CASE("a wrong project is refused with the place and the cause") {
    const auto refused = [](const std::string& area, const std::string& message) {
        CHECK_THROWS_WITH(project_with_area(area), contains(message));
    };
    refused(R"("layers":{"terrain":{"key":{"f":"forest"},"rows":["ff","f"]}})",
            "/areas/0/layers/terrain/rows/1: the row has 1 character");
    refused(R"("layers":{"terrain":{"key":{"f":"forest"},"rows":["ff"]}})",
            "found 1 row, but the layout has 2");
    refused(R"("layers":{"terrain":{"key":{"f":"forest"},"rows":["ff","fx"]}})",
            R"("x" is not in the layer's key)");
    refused(R"("layers":{"terrain":{"tiles":{"square_0_0":"forrest"}}})",
            R"(did you mean "forest"?)");
    refused(R"("layers":{"object":{"tiles":{"square_2_0":"castle"}}})", R"(no tile "square_2_0")");
    refused(R"("layers":{"start":{"tiles":{"square_0_0":"9"}}})", "a seat from 1 to 8 or a colour");
    refused(R"("layers":{"color":{}})", R"(cannot be called "color")");
    refused(R"("lines":[{"kind":"road","course":"through","tile":"square_0_0","side":4}])",
            "from 0 to 3");
    refused(R"("pieces":[{"player":"#f00","kind":"pawn","number":1,"tile":"square_0_0"}])",
            "no player has");
    refused(R"("layer":{})", R"(did you mean "layers"?)");
}
