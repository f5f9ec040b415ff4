#include "generators/island/island.hpp"

#include <map>

#include "support/catch.hpp"
#include "support/layouts.hpp"

using namespace tw;
using namespace tw::island;

namespace {

Project painted_island(const Layout& layout, Seed seed, IslandOptions options = {}) {
    Project project;
    project.areas.emplace_back(layout);
    paint_island(project, seed, options);
    return project;
}

std::map<std::string, int> census(const Area& area) {
    std::map<std::string, int> counts;
    for (const Tile tile : area.grid->tiles()) {
        ++counts[area.terrain().value(tile)];
    }
    return counts;
}

}  // namespace

TEST_CASE("an island has sea all round and every kind of land, on every layout") {
    Seed seed = 0;
    for (const Layout& layout : all_layouts(16)) {
        const Project project = painted_island(layout, ++seed);
        const Area& area = project.areas.front();
        for (const Tile tile : area.grid->tiles()) {
            REQUIRE((!area.grid->on_rim(tile) || area.terrain().value(tile) == "water"));
        }
        std::map<std::string, int> counts = census(area);
        CHECK(counts.size() == 7);
        CHECK(counts["water"] == Approx(0.45 * area.grid->size()).margin(1));
    }
}

TEST_CASE("land comes in regions, and snow lies among mountains") {
    for (Seed seed = 0; seed < 10; ++seed) {
        const Project project = painted_island({.layers = 25}, seed);
        const Area& area = project.areas.front();
        int sides = 0;
        int alike = 0;
        for (const Tile tile : area.grid->tiles()) {
            const std::string& here = area.terrain().value(tile);
            area.grid->for_each_neighbor(tile, [&](Tile other) {
                const std::string& there = area.terrain().value(other);
                REQUIRE_FALSE((here == "snow" && there == "water"));
                sides += here != "water" ? 1 : 0;
                alike += here != "water" && here == there ? 1 : 0;
            });
        }
        // Scattering the same tiles at random would give about 0.15.
        CHECK(alike > 0.55 * sides);
    }
}

TEST_CASE("even the smallest boards are painted whole") {
    for (const int size : {1, 2, 3}) {
        for (const Layout& layout : all_layouts(size)) {
            CHECK_FALSE(census(painted_island(layout, 1).areas.front()).contains(""));
        }
    }
}

TEST_CASE("with no sea, all is land") {
    CHECK_FALSE(census(painted_island({}, 1, {.sea_percent = 0}).areas.front()).contains("water"));
}
