// Checks that spawns, arrivals and NPCs are clear of walls, and that every portal leads somewhere.

#include "games/world/check/check.hpp"
#include "games/world/rules/cell_map.hpp"

namespace tw::world {
namespace {

// A repair moves something by at most so many cells, since a farther place is no obvious choice.
constexpr int kMaxRepairDistance = 24;

std::optional<Position> nearest_free(const CellMap& cell_map, const Position& from,
                                     CellMap::Fits fits) {
    const Position start = cell_map.clamp_inside(from);
    std::optional<Position> best;
    Rect::around(start.cell(), kMaxRepairDistance).for_each([&](Coord cell) {
        const Position at = at_cell(cell, start.floor);
        // The collision test alone would also let a player straddle a thin wall.
        if ((!best || squared_distance(start, at) < squared_distance(start, *best)) &&
            (cell_map.*fits)(at) && cell_map.is_clear_for_player(at)) {
            best = at;
        }
    });
    return best;
}

void check_fit(const CellMap& cell_map, Position& at, CellMap::Fits fits, const std::string& who,
               Findings& findings) {
    const WorldArea& area = cell_map.area();
    std::string trouble;
    if (at.floor >= area.floors) {
        trouble =
            fmt::format("on floor {}, which area {} does not have", at.floor, quote(area.name));
    } else if (!(cell_map.*fits)(at)) {
        trouble = fmt::format("{} area {}",
                              cell_map.clamp_inside(at) == at ? "stuck in a wall of" : "outside",
                              quote(area.name));
    } else {
        return;
    }
    findings.push_back({fmt::format("{} at {} is {}", who, position_text(at), trouble)});
    if (const std::optional<Position> free = nearest_free(cell_map, at, fits)) {
        at = *free;
        findings.back().remedy =
            fmt::format("moved to {} on floor {}", position_text(at), at.floor);
    }
}

// An area's name in place of its id is an easy slip.
void check_area_id(const World& world, std::string& id, const std::string& problem,
                   Findings& findings) {
    if (world.find_area(id) != kNotFound) {
        return;
    }
    findings.push_back({fmt::format("{} {}, which is no area's id", problem, quote(id))});
    if (const WorldArea* named = find_named(world.areas, id)) {
        id = named->id;
        findings.back().remedy = fmt::format("pointed at {}, the area of that name", quote(id));
    }
}

void check_start(World& world, Findings& findings) {
    check_area_id(world, world.start, "the world starts in", findings);
    if (world.find_area(world.start) == kNotFound) {
        world.start = world.areas.front().id;
        findings.back().remedy = fmt::format("pointed at {}, the first area", quote(world.start));
    }
    for (Inventory& inventory : world.inventories) {
        if (!inventory.area_id.empty() && world.find_area(inventory.area_id) == kNotFound) {
            findings.push_back(
                {fmt::format("player {} is in {}, which is no area's id", quote(inventory.player),
                             quote(std::exchange(inventory.area_id, ""))),
                 "moved to the start"});
        }
    }
}

void check_length(WorldArea& area, Findings& findings) {
    if (const int missing = std::exchange(area.missing_cells, 0); missing > 0) {
        const int floor = (static_cast<int>(area.cells.size()) - missing) / area.floor_cells();
        findings.push_back({fmt::format("area {} is {} short, from floor {} on", quote(area.name),
                                        count_of(missing, "cell"), floor),
                            "filled with air"});
    }
}

}  // namespace

void check_positions(World& world, const MovementRules& movement, Findings& findings) {
    check_start(world, findings);
    const std::vector<CellMap> cell_maps = map_to_vector(
        world.areas, [&](const WorldArea& area) { return CellMap(area, movement.collision); });
    for (std::size_t index = 0; index < cell_maps.size(); ++index) {
        WorldArea& area = world.areas[index];
        check_length(area, findings);
        check_fit(cell_maps[index], area.spawn, &CellMap::fits_player, "the spawn", findings);
        for (Entity& entity : area.entities) {
            if (is_npc(entity.kind)) {
                check_fit(cell_maps[index], entity.at, &CellMap::fits_npc,
                          "NPC " + quote(entity.id), findings);
            }
        }
        for (Portal& portal : area.portals) {
            const std::string title =
                fmt::format("portal {} of area {}", quote(portal.id), quote(area.name));
            check_area_id(world, portal.target_area, title + " dangles: it leads to", findings);
            if (const int target = world.find_area(portal.target_area); target != kNotFound) {
                check_fit(cell_maps[target], portal.target, &CellMap::fits_player,
                          fmt::format("the arrival of {}", title), findings);
            }
        }
    }
}

}  // namespace tw::world
