#include "games/nodeworld/season/galaxy.hpp"

#include "games/nodeworld/base/base_map.hpp"
#include "grid/distances.hpp"

namespace tw::nodeworld {
namespace {

constexpr double kNodeThingSize = 0.62;

std::vector<int> levels_by_depth(const Grid& grid, int top_level) {
    std::vector<int> levels = distances_from(grid, [&](Tile tile) { return grid.on_rim(tile); });
    const int deepest = std::max(1, std::ranges::max(levels));
    for (int& level : levels) {
        level = 1 + (top_level - 1) * level / deepest;
    }
    return levels;
}

NodeSetup read_node_setup(const Project& map, const Area& area, Tile tile, int level) {
    const Cell cell = area.grid->cell(tile).value_or(Cell{});
    NodeSetup setup{
        .address = {cell.column, cell.row}, .center = area.grid->center(tile), .level = level};
    for (int side = 0; side < kNodeSides; ++side) {
        setup.neighbors[side] = area.grid->neighbor(tile, side);
    }
    const std::string name = map.theme.terrain(area.terrain().value(tile)).name;
    const Named<NodeTerrain>* terrain = find_named(kNodeTerrains, name);
    if (terrain == nullptr) {
        fail("{}: a galaxy has no {}; its terrains are {}", area.grid->describe(tile), quote(name),
             join(names_in(kNodeTerrains), ", "));
    }
    setup.terrain = terrain->value;
    return setup;
}

void check_outpost(const Thing& thing, const SeasonRules& rules, int guilds) {
    if (without_prefix(thing.kind) != kOutpost) {
        fail("a galaxy has only outposts, and no {}", quote(thing.kind));
    }
    if (thing.level && (thing.level < 1 || thing.level > rules.neutral.top_level)) {
        fail("a node begins at a level from 1 to {} (neutral.top_level), not {}",
             rules.neutral.top_level, *thing.level);
    }
    if (thing.seat >= guilds) {
        fail("it belongs to guild {}, but only {} play", thing.seat + 1, guilds);
    }
}

void place_outposts(std::vector<NodeSetup>& setups, const Area& area, const SeasonRules& rules,
                    int guilds) {
    std::vector<bool> taken(setups.size());
    for (const Thing& thing : area.things) {
        at_place(fmt::format("/areas/0/things/{}", &thing - area.things.data()), [&] {
            check_outpost(thing, rules, guilds);
            const Tile tile = area.grid->tile_at(thing.at);
            if (tile == kNoTile || taken[tile]) {
                fail("an outpost needs a node of its own; move or remove it");
            }
            taken[tile] = true;
            setups[tile].level = thing.level.value_or(setups[tile].level);
            setups[tile].owner = thing.seat;
        });
    }
}

}  // namespace

std::vector<NodeSetup> read_galaxy(const Project& map, const SeasonRules& rules, int guilds) {
    const Area& area = map.only_area("play a season on");
    if (area.layout.tile != TileShape::Hexagon || area.has_free_polygons() ||
        area.grid->size() > kMaxNodes) {
        fail("a galaxy is a board of at most {}; make one with mapgen galaxy",
             count_of(kMaxNodes, "hexagon"));
    }
    const std::vector<int> levels = levels_by_depth(*area.grid, rules.neutral.top_level);
    std::vector<NodeSetup> setups = map_to_vector(area.grid->tiles(), [&](Tile tile) {
        return read_node_setup(map, area, tile, levels[tile]);
    });
    place_outposts(setups, area, rules, guilds);
    return setups;
}

Project generate_galaxy(int radius, int top_level, Seed seed) {
    Project map{.name = "galaxy", .theme = {.palette = std::string(kGalaxyPalette)}};
    Area& area = map.areas.emplace_back(Layout{.layers = radius + 1});
    const std::vector<int> levels = levels_by_depth(*area.grid, top_level);
    Random random(seed);
    area.things.reserve(levels.size());
    for (const Tile tile : area.grid->tiles()) {
        area.layer(kTerrainLayer).set(tile, random.pick(kNodeTerrains).name);
        area.things.push_back(node_thing(*area.grid, tile, kOutpost, levels[tile]));
    }
    map.origin.push_back(
        {"galaxy", kLatestGalaxyGenerator, seed, Json::object({{"radius", radius}})});
    return map;
}

Thing node_thing(const Grid& grid, Tile tile, std::string_view kind, int level) {
    return {.kind = thing_kind(kind),
            .at = grid.center(tile),
            .size = {kNodeThingSize, kNodeThingSize},
            .level = level};
}

}  // namespace tw::nodeworld
