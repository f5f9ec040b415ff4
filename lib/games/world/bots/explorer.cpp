// The explorer does all that it can in an area, nearest first, and then takes the portal that leads
// soonest to one that it has not been through.

#include <algorithm>

#include "games/world/bots/controller.hpp"
#include "games/world/bots/walker.hpp"
#include "games/world/rules/inventory.hpp"
#include "games/world/rules/npcs.hpp"
#include "games/world/rules/talk.hpp"
#include "games/world/rules/tick.hpp"

namespace tw::world {
namespace {

// How often it tries an NPC that walks off, or looks for a way to a portal.
constexpr int kTries = 3;
constexpr int kDone = kTries;

constexpr int kSlotsKeptForKeys = 3;
constexpr int kLongestTalk = 50;
constexpr int kLongestFight = 240;
constexpr int kUnreachable = std::numeric_limits<int>::max() / 2;
constexpr Fixed kFightRange = 14 * kCell;
constexpr Fixed kGreetingRange = 9 * kCell;

// Of one zone: how often each was tried.
struct Notes {
    std::vector<int> npcs;
    std::vector<int> portals;
};

class Explorer final : public Controller {
public:
    Explorer(const Realm& realm, const ExplorerProfile& profile)
        : profile_(profile), is_key_(realm.programs.size()) {
        for (const ZonePlan& zone : realm.zones) {
            notes_.push_back(
                {std::vector<int>(zone.npcs.size()), std::vector<int>(zone.portals.size())});
            for (const PortalPlan& portal : zone.portals) {
                if (portal.key != kNotFound) {
                    is_key_[portal.key] = true;
                }
            }
        }
    }

    Intent think(const Play& play, const Hero& hero) override {
        if (hero.fade > 0) {
            return {};
        }
        if (hero.talk.is_open()) {
            return converse(play, hero);
        }
        talk_ticks_ = 0;
        if (const std::optional<Intent> blow = fight(play, hero)) {
            walker_.stop();
            goal_ = {};
            return *blow;
        }
        if (!walker_.is_under_way()) {
            if (arrive(play, hero)) {
                return {.deed = Deed::Interact};
            }
            if (!plan_chore(play, hero) && !plan_journey(play, hero)) {
                return {.deed = Deed::Leave};
            }
        }
        return walker_.is_under_way() ? walker_.step() : Intent{};
    }

    void archive(Archive& archive) override {
        constexpr Archive::Range kTicks = {0, kLongestFight};
        walker_.archive(archive);
        archive.number("goal_sort", goal_.sort, {0, static_cast<int>(Target::Sort::Npc)});
        archive.number("goal", goal_.index, {0, kMaxRecords});
        archive.number("talk_ticks", talk_ticks_, kTicks);
        archive.number("fight_ticks", fight_ticks_, kTicks);
        archive.each("notes", notes_, [&](Notes& notes) {
            archive.numbers("npcs", notes.npcs, {0, kDone});
            archive.numbers("portals", notes.portals, {0, kDone});
        });
    }

private:
    bool needs_key(const Play& play, const Hero& hero, int item) const {
        const int original = play.realm->programs[item].original;
        return is_key_[original] && slot_of(play, hero, original) == kNoSlot &&
               free_slot(hero) != kNoSlot;
    }

    // It asks every merchant for the wares, since one of them may be a key.
    Intent converse(const Play& play, const Hero& hero) {
        talk_ticks_ = std::min(talk_ticks_ + 1, kLongestTalk);
        if (talk_ticks_ < kLongestTalk && !hero.talk.trading) {
            const std::vector<DialogOption>& options = current_line(play, hero).options;
            const auto trade = std::ranges::find(options, Reply::Trade, &DialogOption::reply);
            return {
                .deed = Deed::Choose,
                .number = trade == options.end() ? 0 : static_cast<int>(trade - options.begin())};
        }
        const std::vector<Offer>& wares = partner_of(play, hero).wares;
        for (int ware = 0; ware < std::ssize(wares) && talk_ticks_ < kLongestTalk; ++ware) {
            if (wares[ware].price <= hero.gold && needs_key(play, hero, wares[ware].item)) {
                return {.deed = Deed::Buy, .number = ware};
            }
        }
        return {.deed = Deed::Interact};
    }

    static int best_weapon(const Play& play, const Hero& hero) {
        const auto damage = [&](const Gear& gear) {
            return gear.empty() ? 0 : play.item(gear.item).properties.damage;
        };
        const auto* const best = std::ranges::max_element(hero.slots, {}, damage);
        return damage(*best) > 0 ? static_cast<int>(best - hero.slots.begin()) : kNoSlot;
    }

    // It loses patience with a foe that it cannot get at, until it is clear of all.
    std::optional<Intent> fight(const Play& play, const Hero& hero) {
        const int foe =
            profile_.fight ? nearest_npc(play.site_of(hero), hero.at, kFightRange) : kNotFound;
        if (foe == kNotFound) {
            fight_ticks_ = 0;
            return std::nullopt;
        }
        const int weapon = best_weapon(play, hero);
        if (play.plan_of(hero).npcs[foe].kind != Kind::Hostile || weapon == kNoSlot ||
            fight_ticks_ == kLongestFight) {
            return std::nullopt;
        }
        ++fight_ticks_;
        if (hero.held != weapon) {
            return Intent{.deed = Deed::Select, .number = weapon};
        }
        if (const Direction way = aim_at(play, hero, hero.at, foe); way != Direction::None) {
            return Intent{.use = true, .face = way};
        }
        const Place& there = play.site_of(hero).npcs[foe].at;
        const Fixed x = there.x - hero.at.x;
        const Fixed y = there.y - hero.at.y;
        return Intent{std::abs(x) > std::abs(y) ? Heading{x < 0 ? -1 : 1, 0}
                                                : Heading{0, y < 0 ? -1 : 1}};
    }

    // Gives whether the goal is at hand.
    bool arrive(const Play& play, const Hero& hero) {
        const Target goal = std::exchange(goal_, {});
        const bool is_there =
            goal.sort != Target::Sort::Nothing && target_from(play, hero, hero.at) == goal;
        Notes& notes = notes_[hero.zone];
        if (goal.sort == Target::Sort::Npc && goal.index < std::ssize(notes.npcs)) {
            notes.npcs[goal.index] = is_there ? kDone : std::min(notes.npcs[goal.index] + 1, kDone);
        } else if (goal.sort == Target::Sort::Portal && is_there) {
            notes.portals[goal.index] = kDone;
        }
        return is_there;
    }

    void consider(Wayfinder& finder, const Play& play, const Hero& hero, const Target& target,
                  const Place& at, Fixed range) {
        finder.mark(static_cast<int>(goals_.size()), at, range,
                    [&](const Place& from) { return target_from(play, hero, from) == target; });
        goals_.push_back(target);
    }

    bool plan_chore(const Play& play, const Hero& hero) {
        const Site& site = play.site_of(hero);
        const ZonePlan& plan = play.plan_of(hero);
        Wayfinder& finder = walker_.search(play, hero);
        goals_.assign(1, {});
        for (int floor = 0; floor < play.zone_of(hero).floors; ++floor) {
            if (hero.visited[plan.first_floor + floor] == 0) {
                finder.mark_floor(0, floor);
            }
        }
        const bool has_room =
            profile_.collect && std::ranges::count_if(hero.slots, &Gear::empty) > kSlotsKeptForKeys;
        for (int index = 0; index < std::ssize(site.parcels); ++index) {
            if (has_room || needs_key(play, hero, site.parcels[index].item)) {
                consider(finder, play, hero, {Target::Sort::Parcel, index}, site.parcels[index].at,
                         kPickupRange);
            }
        }
        for (int index = 0; index < std::ssize(site.npcs); ++index) {
            if (plan.npcs[index].kind != Kind::Hostile && notes_[hero.zone].npcs[index] != kDone) {
                consider(finder, play, hero, {Target::Sort::Npc, index}, site.npcs[index].at,
                         kGreetingRange);
            }
        }
        const std::optional<int> nearest = finder.next_goal();
        if (nearest) {
            goal_ = goals_[*nearest];
            walker_.take_route();
        }
        return nearest.has_value();
    }

    // How far it is, by this portal, to something new. Less is better.
    int remoteness(const Play& play, const Hero& hero, int zone, int portal,
                   std::span<const int> by_zone) const {
        const int target = play.realm->zones[zone].portals[portal].target;
        if (target == kNotFound || !has_key_to(play, hero, zone, portal)) {
            return kUnreachable;
        }
        if (notes_[zone].portals[portal] != kDone) {
            return play.has_visited(hero, target) ? 1 : 0;
        }
        return std::min(by_zone[target] + 2, kUnreachable);
    }

    // Of each zone that it has seen, by its best portal.
    std::vector<int> remoteness_by_zone(const Play& play, const Hero& hero) const {
        std::vector<int> by_zone(notes_.size(), kUnreachable);
        for (bool improved = true; std::exchange(improved, false);) {
            for (int zone = 0; zone < std::ssize(notes_); ++zone) {
                for (int portal = 0;
                     portal < std::ssize(notes_[zone].portals) && play.has_visited(hero, zone);
                     ++portal) {
                    const int found = remoteness(play, hero, zone, portal, by_zone);
                    improved |= found < by_zone[zone];
                    by_zone[zone] = std::min(by_zone[zone], found);
                }
            }
        }
        return by_zone;
    }

    bool plan_journey(const Play& play, const Hero& hero) {
        const std::vector<int> by_zone = remoteness_by_zone(play, hero);
        const std::vector<Portal>& portals = play.zone_of(hero).portals;
        Wayfinder& finder = walker_.search(play, hero);
        goals_.clear();
        for (int portal = 0; portal < std::ssize(portals); ++portal) {
            consider(finder, play, hero, {Target::Sort::Portal, portal}, portals[portal].at,
                     kPortalRange);
        }
        int best = kUnreachable;
        std::vector<bool> is_cut_off(portals.size(), true);
        while (const std::optional<int> portal =
                   best > by_zone[hero.zone] ? finder.next_goal() : std::nullopt) {
            is_cut_off[*portal] = false;
            if (const int found = remoteness(play, hero, hero.zone, *portal, by_zone);
                found < best) {
                best = found;
                goal_ = goals_[*portal];
                walker_.take_route();
            }
        }
        for (std::size_t portal = 0; portal < portals.size() && best > by_zone[hero.zone];
             ++portal) {
            int& tries = notes_[hero.zone].portals[portal];
            tries = std::min(tries + (is_cut_off[portal] ? 1 : 0), kDone);
        }
        return best < kUnreachable;
    }

    ExplorerProfile profile_;
    std::vector<bool> is_key_;  // By item.
    std::vector<Notes> notes_;
    Walker walker_;
    Target goal_;
    std::vector<Target> goals_;  // Of the search in progress.
    int talk_ticks_ = 0;
    int fight_ticks_ = 0;
};

}  // namespace

std::unique_ptr<Controller> explorer(const Realm& realm, const ExplorerProfile& profile) {
    return std::make_unique<Explorer>(realm, profile);
}

}  // namespace tw::world
