// Checks that a player can get from the start to every area, portal, NPC and item, with the keys
// that are to be had on the way.

#include <algorithm>
#include <set>

#include "games/world/check/check.hpp"
#include "games/world/rules/dialog.hpp"
#include "games/world/rules/inventory.hpp"
#include "grid/distances.hpp"

namespace tw::world {
namespace {

struct Arrival {
    int area = 0;
    Position at;

    auto key() const { return std::tuple(area, at.x, at.y, at.floor); }
};

// What has been reached in one area. Its goals are its portals, followed by its entities.
struct AreaReach {
    CellMap cell_map;
    std::vector<bool> reached;
    bool is_entered = false;
};

class ReachSearch {
public:
    ReachSearch(const World& world, const Rules& rules) : world_(world), rules_(rules) {
        for (const WorldArea& area : world.areas) {
            progress_.push_back({CellMap(area, rules.movement.collision),
                                 std::vector<bool>(area.portals.size() + area.entities.size())});
        }
        for (const Inventory& inventory : world.inventories) {
            std::ranges::for_each(inventory.slots, [this](const std::string& id) { obtain(id); });
        }
    }

    void search_from(std::string_view area_id) {
        if (const int area = world_.find_area(area_id); area != kNotFound) {
            arrive({area, world_.areas[area].spawn});
        }
        while (!waiting_.empty()) {
            for (const Arrival& arrival : std::exchange(waiting_, {})) {
                walk_from(arrival);
            }
            open_portals();
        }
    }

    void report(Findings& findings) const {
        for (const AreaReach& progress : progress_) {
            const std::string area_name = quote(progress.cell_map.area().name);
            if (progress.is_entered) {
                report_goals(progress, area_name, findings);
            } else {
                findings.push_back(
                    {fmt::format("area {} cannot be reached from the start{}", area_name, caveat()),
                     "", has_wall_bypass_});
            }
        }
    }

private:
    const char* caveat() const { return has_wall_bypass_ ? ", unless by an item's rule" : ""; }

    void arrive(const Arrival& arrival) {
        if (tried_.insert(arrival.key()).second) {
            waiting_.push_back(arrival);
        }
    }

    // Marks an item as obtainable, along with all that its rules can give.
    void obtain(const std::string& id) {
        const auto is_new = [&](const std::string& item) {
            return known_item(world_, item) != nullptr && obtained_.insert(item).second;
        };
        if (!is_new(id)) {
            return;
        }
        breadth_first(
            std::vector{known_item(world_, id)}, [&](const Item* item, const auto& reach) {
                obtained_.insert(item->copy_of);
                for (const ItemRule& rule : readable_rules(*item)) {
                    for (const Clause& action : rule.actions) {
                        has_wall_bypass_ |= can_pass_walls(action.kind);
                        if (action.kind == ClauseKind::GiveItem && is_new(action.texts[0])) {
                            reach(known_item(world_, action.texts[0]));
                        }
                    }
                }
            });
    }

    static bool can_pass_walls(ClauseKind action) {
        return action == ClauseKind::DeletePixel || action == ClauseKind::SetPixel ||
               action == ClauseKind::Teleport;
    }

    // Obtains all that an entity offers. check_items has reported properties that cannot be read.
    void obtain_from(const Entity& entity) {
        try {
            if (entity.kind == EntityKind::Item) {
                obtain(item_of(entity));
                return;
            }
            const NpcProperties traits = npc_properties(entity);
            const std::vector<Ware> usual =
                entity.kind == EntityKind::Merchant ? rules_.wares : std::vector<Ware>();
            std::ranges::for_each(traits.wares.value_or(usual),
                                  [this](const Ware& ware) { obtain(ware.item); });
            std::ranges::for_each(rules_.loot_tables[static_cast<int>(entity.kind)].drops,
                                  [this](const LootDrop& drop) { obtain(drop.item); });
        } catch (const Error&) {
            return;
        }
    }

    static bool is_goal(const Entity& entity) {
        return is_npc(entity.kind) || entity.kind == EntityKind::Item;
    }

    Fixed range_of(const Entity& entity) const {
        if (entity.kind == EntityKind::Item) {
            return kPickupRange;
        }
        return entity.kind == EntityKind::Hostile ? std::max(rules_.npc.reach, kPickupRange)
                                                  : kTalkRange;
    }

    void walk_from(const Arrival& arrival) {
        AreaReach& progress = progress_[arrival.area];
        const WorldArea& area = progress.cell_map.area();
        const auto portals = static_cast<int>(area.portals.size());
        progress.is_entered = true;
        finder_.begin(progress.cell_map, rules_.movement, arrival.at);
        for (int goal = 0; goal < std::ssize(progress.reached); ++goal) {
            if (progress.reached[goal]) {
                continue;
            }
            if (goal < portals) {
                const Portal& portal = area.portals[goal];
                finder_.add_goal(goal, portal.at, kPortalRange,
                                 [&](const Position& at) { return portal.is_under(at); });
            } else if (const Entity& entity = area.entities[goal - portals]; is_goal(entity)) {
                finder_.add_goal(goal, entity.at, range_of(entity),
                                 [](const Position&) { return true; });
            }
        }
        while (const std::optional<int> goal = finder_.next_goal()) {
            progress.reached[*goal] = true;
            if (*goal >= portals) {
                obtain_from(area.entities[*goal - portals]);
            }
        }
    }

    bool can_open(const Portal& portal) const {
        return portal.key.empty() || obtained_.contains(portal.key);
    }

    void open_portals() {
        for (const AreaReach& progress : progress_) {
            const std::vector<Portal>& portals = progress.cell_map.area().portals;
            for (std::size_t index = 0; index < portals.size(); ++index) {
                const int target = progress.reached[index] && can_open(portals[index])
                                       ? world_.find_area(portals[index].target_area)
                                       : kNotFound;
                if (target != kNotFound) {
                    arrive({target, portals[index].target});
                }
            }
        }
    }

    void report_lock(const Portal& portal, const std::string& area_name, Findings& findings) const {
        const bool exists = known_item(world_, portal.key) != nullptr;
        const std::string cause =
            exists ? fmt::format("cannot be had before it{}", caveat()) : "is no item's id";
        findings.push_back({fmt::format("portal {} of area {} stays locked: its key {} {}",
                                        quote(portal.id), area_name, quote(portal.key), cause),
                            "", exists && has_wall_bypass_});
    }

    void report_goals(const AreaReach& progress, const std::string& area_name,
                      Findings& findings) const {
        const WorldArea& area = progress.cell_map.area();
        const auto report_unreachable = [&](std::string_view what, const std::string& id,
                                            const Position& at) {
            const std::string floor = area.floors > 1 ? fmt::format(" on floor {}", at.floor) : "";
            findings.push_back(
                {fmt::format("{} {} at {}{} of area {} cannot be reached{}", what, quote(id),
                             position_text(at), floor, area_name, caveat()),
                 "", has_wall_bypass_});
        };
        std::size_t goal = 0;
        for (const Portal& portal : area.portals) {
            if (!progress.reached[goal++]) {
                report_unreachable("portal", portal.id, portal.at);
            } else if (!can_open(portal)) {
                report_lock(portal, area_name, findings);
            }
        }
        for (const Entity& entity : area.entities) {
            if (!progress.reached[goal++] && is_goal(entity)) {
                report_unreachable(is_npc(entity.kind) ? "NPC" : "item", entity.id, entity.at);
            }
        }
    }

    const World& world_;
    const Rules& rules_;
    std::vector<AreaReach> progress_;
    std::vector<Arrival> waiting_;
    std::set<std::tuple<int, Fixed, Fixed, int>> tried_;
    std::set<std::string> obtained_;
    bool has_wall_bypass_ = false;
    RouteFinder finder_;
};

}  // namespace

void check_reach(const World& world, const Rules& rules, Findings& findings) {
    ReachSearch search(world, rules);
    search.search_from(rules.start ? world.areas[world.require_area(*rules.start)].id
                                   : world.start);
    for (const Json& other : world.other_worlds) {
        const Json* start = other.find("startAreaId");
        if (const auto* id = start != nullptr ? start->get_if<std::string>() : nullptr) {
            search.search_from(*id);
        }
    }
    search.report(findings);
}

}  // namespace tw::world
