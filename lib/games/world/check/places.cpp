// Whether everyone stands where they fit, and every portal leads somewhere.

#include "games/world/check/check.hpp"
#include "games/world/rules/ground.hpp"

namespace tw::world {
namespace {

// Farther than this, no free place is the obvious one.
constexpr int kFarthestMove = 24;

using Fits = bool (Ground::*)(const Place&) const;

std::optional<Place> nearest_free(const Ground& ground, const Place& from, Fits fits) {
    const Place start = ground.kept_inside(from);
    std::optional<Place> best;
    for (int y = -kFarthestMove; y <= kFarthestMove; ++y) {
        for (int x = -kFarthestMove; x <= kFarthestMove; ++x) {
            const Place at = at_cell(cell_of(start.x) + x, cell_of(start.y) + y, start.floor);
            // The probes alone would also let a figure straddle a thin wall.
            if ((!best || squared_distance(start, at) < squared_distance(start, *best)) &&
                (ground.*fits)(at) && ground.is_clear_for_hero(at)) {
                best = at;
            }
        }
    }
    return best;
}

void check_standing(const Ground& ground, Place& at, Fits fits, const std::string& who,
                    Findings& findings) {
    const Zone& zone = ground.zone();
    std::string trouble;
    if (at.floor >= zone.floors) {
        trouble =
            fmt::format("on floor {}, which area {} does not have", at.floor, quote(zone.name));
    } else if (!(ground.*fits)(at)) {
        trouble = fmt::format("{} area {}",
                              ground.kept_inside(at) == at ? "stuck in a wall of" : "outside",
                              quote(zone.name));
    } else {
        return;
    }
    findings.push_back({fmt::format("{} at {} is {}", who, place_text(at), trouble)});
    if (const std::optional<Place> free = nearest_free(ground, at, fits)) {
        at = *free;
        findings.back().remedy = fmt::format("moved to {} on floor {}", place_text(at), at.floor);
    }
}

// An area's name in place of its id is an easy slip.
void check_area_id(const World& world, std::string& id, const std::string& problem,
                   Findings& findings) {
    if (world.find_zone(id) != kNotFound) {
        return;
    }
    findings.push_back({fmt::format("{} {}, which is no area's id", problem, quote(id))});
    if (const Zone* named = find_named(world.zones, id)) {
        id = named->id;
        findings.back().remedy = fmt::format("pointed at {}, the area of that name", quote(id));
    }
}

void check_start(World& world, Findings& findings) {
    check_area_id(world, world.start, "the world starts in", findings);
    if (world.find_zone(world.start) == kNotFound) {
        world.start = world.zones.front().id;
        findings.back().remedy = fmt::format("pointed at {}, the first area", quote(world.start));
    }
    for (Bag& bag : world.bags) {
        if (!bag.area.empty() && world.find_zone(bag.area) == kNotFound) {
            findings.push_back({fmt::format("player {} is in {}, which is no area's id",
                                            quote(bag.player), quote(std::exchange(bag.area, ""))),
                                "moved to the start"});
        }
    }
}

void check_length(Zone& zone, Findings& findings) {
    if (const int missing = std::exchange(zone.missing_cells, 0); missing > 0) {
        const int floor = (static_cast<int>(zone.cells.size()) - missing) / zone.floor_cells();
        findings.push_back({fmt::format("area {} is {} short, from floor {} on", quote(zone.name),
                                        count_of(missing, "cell"), floor),
                            "filled with air"});
    }
}

}  // namespace

void check_places(World& world, const Gait& gait, Findings& findings) {
    check_start(world, findings);
    std::vector<Ground> grounds;
    grounds.reserve(world.zones.size());
    for (const Zone& zone : world.zones) {
        grounds.emplace_back(zone, gait.collision);
    }
    for (std::size_t index = 0; index < grounds.size(); ++index) {
        Zone& zone = world.zones[index];
        check_length(zone, findings);
        check_standing(grounds[index], zone.spawn, &Ground::fits_hero, "the spawn", findings);
        for (Entity& entity : zone.entities) {
            if (is_npc(entity.kind)) {
                check_standing(grounds[index], entity.at, &Ground::fits_npc,
                               "NPC " + quote(entity.id), findings);
            }
        }
        for (Portal& portal : zone.portals) {
            const std::string title =
                fmt::format("portal {} of area {}", quote(portal.id), quote(zone.name));
            check_area_id(world, portal.target_area, title + " dangles: it leads to", findings);
            if (const int target = world.find_zone(portal.target_area); target != kNotFound) {
                check_standing(grounds[target], portal.target, &Ground::fits_hero,
                               fmt::format("the arrival of {}", title), findings);
            }
        }
    }
}

}  // namespace tw::world
