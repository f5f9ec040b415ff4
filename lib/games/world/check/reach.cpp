// Whether a player can get from the start to every area, portal, NPC and item, with the keys that
// are to be had on the way.

#include <algorithm>
#include <set>

#include "games/world/check/check.hpp"
#include "games/world/rules/inventory.hpp"
#include "games/world/rules/talk.hpp"

namespace tw::world {
namespace {

struct Arrival {
    int zone = 0;
    Place at;

    auto key() const { return std::tuple(zone, at.x, at.y, at.floor); }
};

// Of one zone. The goals are its portals, then its entities.
struct Progress {
    Ground ground;
    std::vector<bool> reached;
    bool is_entered = false;
};

class Expedition {
public:
    Expedition(const World& world, const Rules& rules) : world_(world), rules_(rules) {
        for (const Zone& zone : world.zones) {
            progress_.push_back({Ground(zone, rules.gait.collision),
                                 std::vector<bool>(zone.portals.size() + zone.entities.size())});
        }
        for (const Bag& bag : world.bags) {
            std::ranges::for_each(bag.slots, [this](const std::string& id) { obtain(id); });
        }
    }

    void set_out_from(std::string_view zone_id) {
        if (const int zone = world_.find_zone(zone_id); zone != kNotFound) {
            arrive({zone, world_.zones[zone].spawn});
        }
        while (!waiting_.empty()) {
            for (const Arrival& arrival : std::exchange(waiting_, {})) {
                walk_from(arrival);
            }
            open_portals();
        }
    }

    void report(Findings& findings) const {
        for (const Progress& progress : progress_) {
            const std::string area = quote(progress.ground.zone().name);
            if (progress.is_entered) {
                report_goals(progress, area, findings);
            } else {
                findings.push_back(
                    {fmt::format("area {} cannot be reached from the start{}", area, excuse()), "",
                     can_cheat_walls_});
            }
        }
    }

private:
    const char* excuse() const { return can_cheat_walls_ ? ", unless by an item's rule" : ""; }

    void arrive(const Arrival& arrival) {
        if (tried_.insert(arrival.key()).second) {
            waiting_.push_back(arrival);
        }
    }

    // With all that its rules give.
    void obtain(const std::string& id) {
        const Item* item = known_item(world_, id);
        if (item == nullptr || !obtained_.insert(id).second) {
            return;
        }
        std::vector<const Item*> unread = {item};
        while (!unread.empty()) {
            const Item& next = *unread.back();
            unread.pop_back();
            obtained_.insert(next.copy_of);
            for (const Rule& rule : readable_rules(next)) {
                std::ranges::for_each(rule.actions,
                                      [&](const Clause& action) { consider(action, unread); });
            }
        }
    }

    void consider(const Clause& action, std::vector<const Item*>& unread) {
        can_cheat_walls_ |= action.verb == Verb::DeletePixel || action.verb == Verb::SetPixel ||
                            action.verb == Verb::Teleport;
        const Item* gift =
            action.verb == Verb::GiveItem ? known_item(world_, action.texts[0]) : nullptr;
        if (gift != nullptr && obtained_.insert(gift->id).second) {
            unread.push_back(gift);
        }
    }

    // Properties that cannot be read have been reported.
    void meet(const Entity& entity) {
        try {
            if (entity.kind == Kind::Item) {
                obtain(item_of(entity));
                return;
            }
            const NpcTraits traits = npc_traits(entity);
            const std::vector<Ware> usual =
                entity.kind == Kind::Merchant ? rules_.wares : std::vector<Ware>();
            std::ranges::for_each(traits.wares.value_or(usual),
                                  [this](const Ware& ware) { obtain(ware.item); });
            std::ranges::for_each(rules_.bounties[static_cast<int>(entity.kind)].drops,
                                  [this](const Drop& drop) { obtain(drop.item); });
        } catch (const Error&) {
            return;
        }
    }

    static bool is_goal(const Entity& entity) {
        return is_npc(entity.kind) || entity.kind == Kind::Item;
    }

    Fixed range_of(const Entity& entity) const {
        if (entity.kind == Kind::Item) {
            return kPickupRange;
        }
        return entity.kind == Kind::Hostile ? std::max(rules_.npc.reach, kPickupRange) : kTalkRange;
    }

    void walk_from(const Arrival& arrival) {
        Progress& progress = progress_[arrival.zone];
        const Zone& zone = progress.ground.zone();
        const auto portals = static_cast<int>(zone.portals.size());
        progress.is_entered = true;
        finder_.begin(progress.ground, rules_.gait, arrival.at);
        for (int goal = 0; goal < std::ssize(progress.reached); ++goal) {
            if (progress.reached[goal]) {
                continue;
            }
            if (goal < portals) {
                finder_.mark(goal, zone.portals[goal]);
            } else if (const Entity& entity = zone.entities[goal - portals]; is_goal(entity)) {
                finder_.mark(goal, entity.at, range_of(entity));
            }
        }
        while (const std::optional<int> goal = finder_.next_goal()) {
            progress.reached[*goal] = true;
            if (*goal >= portals) {
                meet(zone.entities[*goal - portals]);
            }
        }
    }

    bool can_open(const Portal& portal) const {
        return portal.key.empty() || obtained_.contains(portal.key);
    }

    void open_portals() {
        for (const Progress& progress : progress_) {
            const std::vector<Portal>& portals = progress.ground.zone().portals;
            for (std::size_t index = 0; index < portals.size(); ++index) {
                const int target = progress.reached[index] && can_open(portals[index])
                                       ? world_.find_zone(portals[index].target_area)
                                       : kNotFound;
                if (target != kNotFound) {
                    arrive({target, portals[index].target});
                }
            }
        }
    }

    void report_lock(const Portal& portal, const std::string& area, Findings& findings) const {
        const bool exists = known_item(world_, portal.key) != nullptr;
        const std::string cause =
            exists ? fmt::format("cannot be had before it{}", excuse()) : "is no item's id";
        findings.push_back({fmt::format("portal {} of area {} stays locked: its key {} {}",
                                        quote(portal.id), area, quote(portal.key), cause),
                            "", exists && can_cheat_walls_});
    }

    void report_goals(const Progress& progress, const std::string& area, Findings& findings) const {
        const Zone& zone = progress.ground.zone();
        const auto report_cut_off = [&](std::string_view what, const std::string& id,
                                        const Place& at) {
            const std::string floor = zone.floors > 1 ? fmt::format(" on floor {}", at.floor) : "";
            findings.push_back({fmt::format("{} {} at {}{} of area {} cannot be reached{}", what,
                                            quote(id), place_text(at), floor, area, excuse()),
                                "", can_cheat_walls_});
        };
        std::size_t goal = 0;
        for (const Portal& portal : zone.portals) {
            if (!progress.reached[goal++]) {
                report_cut_off("portal", portal.id, portal.at);
            } else if (!can_open(portal)) {
                report_lock(portal, area, findings);
            }
        }
        for (const Entity& entity : zone.entities) {
            if (!progress.reached[goal++] && is_goal(entity)) {
                report_cut_off(is_npc(entity.kind) ? "NPC" : "item", entity.id, entity.at);
            }
        }
    }

    const World& world_;
    const Rules& rules_;
    std::vector<Progress> progress_;
    std::vector<Arrival> waiting_;
    std::set<std::tuple<int, Fixed, Fixed, int>> tried_;
    std::set<std::string> obtained_;
    bool can_cheat_walls_ = false;
    Wayfinder finder_;
};

}  // namespace

void check_reach(const World& world, const Rules& rules, Findings& findings) {
    Expedition expedition(world, rules);
    expedition.set_out_from(rules.start ? world.zones[world.zone_called(*rules.start)].id
                                        : world.start);
    for (const Json& other : world.other_worlds) {
        const Json* start = other.find("startAreaId");
        if (const auto* id = start != nullptr ? start->get_if<std::string>() : nullptr) {
            expedition.set_out_from(*id);
        }
    }
    expedition.report(findings);
}

}  // namespace tw::world
