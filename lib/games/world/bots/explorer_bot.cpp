// The explorer does all that it can in an area, nearest first, and then takes the portal that leads
// soonest to one that it has not been through.

#include <algorithm>

#include "games/world/bots/controller.hpp"
#include "games/world/bots/route_follower.hpp"
#include "games/world/rules/dialog.hpp"
#include "games/world/rules/inventory.hpp"
#include "games/world/rules/npcs.hpp"
#include "games/world/rules/tick.hpp"

namespace tw::world {
namespace {

// An NPC or portal is done with after so many attempts, and a success counts as all of them.
constexpr int kDone = 3;

constexpr int kSlotsKeptForKeys = 3;
constexpr int kMaxDialogTicks = 50;
constexpr int kMaxFightTicks = 240;
constexpr int kUnreachable = std::numeric_limits<int>::max() / 2;
constexpr Fixed kFightRange = 14 * kCell;
constexpr Fixed kTalkApproachRange = 9 * kCell;

// How often each NPC and portal of one area has been tried.
struct Attempts {
    std::vector<int> npcs;
    std::vector<int> portals;
};

class ExplorerBot final : public SeatController {
public:
    ExplorerBot(const WorldSpec& spec, JsonView settings)
        : collects_(settings["collect"].boolean()),
          fights_(settings["fight"].boolean()),
          is_key_(spec.items.size()) {
        for (const AreaSpec& area : spec.areas) {
            attempts_.push_back(
                {std::vector<int>(area.npcs.size()), std::vector<int>(area.portals.size())});
            for (const PortalSpec& portal : area.portals) {
                if (portal.key != kNotFound) {
                    is_key_[portal.key] = true;
                }
            }
        }
    }

    PlayerInput decide(const WorldState& state, const PlayerState& player) override {
        if (player.fade > 0) {
            return {};
        }
        if (player.dialog.is_open()) {
            return answer_dialog(state, player);
        }
        talk_ticks_ = 0;
        if (const std::optional<PlayerInput> attack = fight(state, player)) {
            follower_.stop();
            goal_ = {};
            return *attack;
        }
        if (!follower_.has_route()) {
            if (arrive(state, player)) {
                return {.button = Button::Interact};
            }
            if (!plan_local_goal(state, player) && !plan_next_portal(state, player)) {
                return {.button = Button::Leave};
            }
        }
        return follower_.has_route() ? follower_.step() : PlayerInput{};
    }

    void archive(Archive& archive) override {
        constexpr Archive::Range kTicks = {0, kMaxFightTicks};
        follower_.archive(archive);
        archive.number("goal_sort", goal_.kind, {0, static_cast<int>(TargetKind::Npc)});
        archive.number("goal", goal_.index, {0, kMaxRecords});
        archive.number("talk_ticks", talk_ticks_, kTicks);
        archive.number("fight_ticks", fight_ticks_, kTicks);
        archive.each("notes", attempts_, [&](Attempts& attempts) {
            archive.numbers("npcs", attempts.npcs, {0, kDone});
            archive.numbers("portals", attempts.portals, {0, kDone});
        });
    }

private:
    bool needs_key(const WorldState& state, const PlayerState& player, int item) const {
        const int original = state.item_spec(item).original;
        return is_key_[original] && slot_of(state, player, original) == kNoSlot &&
               free_slot(player) != kNoSlot;
    }

    // It asks every merchant for the wares, since one of them may be a key.
    PlayerInput answer_dialog(const WorldState& state, const PlayerState& player) {
        talk_ticks_ = std::min(talk_ticks_ + 1, kMaxDialogTicks);
        if (talk_ticks_ < kMaxDialogTicks && !player.dialog.trading) {
            const std::vector<DialogOption>& options = current_line(state, player).options;
            const auto trade =
                std::ranges::find(options, DialogAction::Trade, &DialogOption::action);
            return {
                .button = Button::Choose,
                .number = trade == options.end() ? 0 : static_cast<int>(trade - options.begin())};
        }
        const std::vector<WareSpec>& wares = dialog_npc(state, player).wares;
        for (int ware = 0; ware < std::ssize(wares) && talk_ticks_ < kMaxDialogTicks; ++ware) {
            if (wares[ware].price <= player.gold && needs_key(state, player, wares[ware].item)) {
                return {.button = Button::Buy, .number = ware};
            }
        }
        return {.button = Button::Interact};
    }

    static int best_weapon(const WorldState& state, const PlayerState& player) {
        const auto damage = [&](const CarriedItem& carried) {
            return carried.empty() ? 0 : state.item(carried.item).properties.damage;
        };
        const auto* const best = std::ranges::max_element(player.slots, {}, damage);
        return damage(*best) > 0 ? static_cast<int>(best - player.slots.begin()) : kNoSlot;
    }

    // It loses patience with a foe that it cannot get at, until it is clear of all.
    std::optional<PlayerInput> fight(const WorldState& state, const PlayerState& player) {
        const int enemy =
            fights_ ? nearest_npc(state.area_state(player), player.at, kFightRange) : kNotFound;
        if (enemy == kNotFound) {
            fight_ticks_ = 0;
            return std::nullopt;
        }
        const int weapon = best_weapon(state, player);
        if (state.area_spec(player).npcs[enemy].kind != EntityKind::Hostile || weapon == kNoSlot ||
            fight_ticks_ == kMaxFightTicks) {
            return std::nullopt;
        }
        ++fight_ticks_;
        if (player.held != weapon) {
            return PlayerInput{.button = Button::Select, .number = weapon};
        }
        if (const Direction way = aim_at(state, player, player.at, enemy); way != Direction::None) {
            return PlayerInput{.use = true, .face = way};
        }
        const Position& there = state.area_state(player).npcs[enemy].at;
        const Fixed x = there.x - player.at.x;
        const Fixed y = there.y - player.at.y;
        return PlayerInput{std::abs(x) > std::abs(y) ? Coord{x < 0 ? -1 : 1, 0}
                                                     : Coord{0, y < 0 ? -1 : 1}};
    }

    // Ends a walk and counts the attempt. Returns whether the goal is within reach.
    bool arrive(const WorldState& state, const PlayerState& player) {
        const InteractTarget goal = std::exchange(goal_, {});
        const bool is_there =
            goal.kind != TargetKind::Nothing && target_from(state, player, player.at) == goal;
        Attempts& attempts = attempts_[player.area];
        if (goal.kind == TargetKind::Npc && goal.index < std::ssize(attempts.npcs)) {
            attempts.npcs[goal.index] =
                is_there ? kDone : std::min(attempts.npcs[goal.index] + 1, kDone);
        } else if (goal.kind == TargetKind::Portal && is_there) {
            attempts.portals[goal.index] = kDone;
        }
        return is_there;
    }

    void add_target(RouteFinder& finder, const WorldState& state, const PlayerState& player,
                    const InteractTarget& target, const Position& at, Fixed range) {
        finder.add_goal(static_cast<int>(goals_.size()), at, range, [&](const Position& from) {
            return target_from(state, player, from) == target;
        });
        goals_.push_back(target);
    }

    bool plan_local_goal(const WorldState& state, const PlayerState& player) {
        const AreaState& area_state = state.area_state(player);
        const AreaSpec& spec = state.area_spec(player);
        RouteFinder& finder = follower_.search(state, player);
        goals_.assign(1, {});
        for (int floor = 0; floor < state.area_of(player).floors; ++floor) {
            if (player.visited[spec.first_floor + floor] == 0) {
                finder.add_floor_goal(0, floor);
            }
        }
        const bool has_room =
            collects_ &&
            std::ranges::count_if(player.slots, &CarriedItem::empty) > kSlotsKeptForKeys;
        for (int index = 0; index < std::ssize(area_state.ground_items); ++index) {
            if (has_room || needs_key(state, player, area_state.ground_items[index].item)) {
                add_target(finder, state, player, {TargetKind::GroundItem, index},
                           area_state.ground_items[index].at, kPickupRange);
            }
        }
        for (int index = 0; index < std::ssize(area_state.npcs); ++index) {
            if (spec.npcs[index].kind != EntityKind::Hostile &&
                attempts_[player.area].npcs[index] != kDone) {
                add_target(finder, state, player, {TargetKind::Npc, index},
                           area_state.npcs[index].at, kTalkApproachRange);
            }
        }
        const std::optional<int> nearest = finder.next_goal();
        if (nearest) {
            goal_ = goals_[*nearest];
            follower_.take_route();
        }
        return nearest.has_value();
    }

    // Returns how far it is through this portal to something new. Less is better.
    int portal_cost(const WorldState& state, const PlayerState& player, int area, int portal,
                    std::span<const int> costs) const {
        const int target = state.spec->areas[area].portals[portal].target;
        if (target == kNotFound || !has_key_to(state, player, area, portal)) {
            return kUnreachable;
        }
        if (attempts_[area].portals[portal] != kDone) {
            return state.has_visited(player, target) ? 1 : 0;
        }
        return std::min(costs[target] + 2, kUnreachable);
    }

    // Returns the cost of the best portal of each area that the player has visited.
    std::vector<int> costs_by_area(const WorldState& state, const PlayerState& player) const {
        std::vector<int> costs(attempts_.size(), kUnreachable);
        for (bool improved = true; std::exchange(improved, false);) {
            for (int area = 0; area < std::ssize(attempts_); ++area) {
                for (int portal = 0; portal < std::ssize(attempts_[area].portals) &&
                                     state.has_visited(player, area);
                     ++portal) {
                    const int found = portal_cost(state, player, area, portal, costs);
                    improved |= found < costs[area];
                    costs[area] = std::min(costs[area], found);
                }
            }
        }
        return costs;
    }

    bool plan_next_portal(const WorldState& state, const PlayerState& player) {
        const std::vector<int> costs = costs_by_area(state, player);
        const std::vector<Portal>& portals = state.area_of(player).portals;
        RouteFinder& finder = follower_.search(state, player);
        goals_.clear();
        for (int portal = 0; portal < std::ssize(portals); ++portal) {
            add_target(finder, state, player, {TargetKind::Portal, portal}, portals[portal].at,
                       kPortalRange);
        }
        int best = kUnreachable;
        std::vector<bool> is_cut_off(portals.size(), true);
        while (const std::optional<int> portal =
                   best > costs[player.area] ? finder.next_goal() : std::nullopt) {
            is_cut_off[*portal] = false;
            if (const int found = portal_cost(state, player, player.area, *portal, costs);
                found < best) {
                best = found;
                goal_ = goals_[*portal];
                follower_.take_route();
            }
        }
        for (std::size_t portal = 0; portal < portals.size() && best > costs[player.area];
             ++portal) {
            int& tries = attempts_[player.area].portals[portal];
            tries = std::min(tries + (is_cut_off[portal] ? 1 : 0), kDone);
        }
        return best < kUnreachable;
    }

    bool collects_;  // Whether it picks up other items than keys.
    bool fights_;
    std::vector<bool> is_key_;  // By item.
    std::vector<Attempts> attempts_;
    RouteFollower follower_;
    InteractTarget goal_;
    std::vector<InteractTarget> goals_;  // Of the search in progress.
    int talk_ticks_ = 0;
    int fight_ticks_ = 0;
};

}  // namespace

std::unique_ptr<SeatController> make_explorer_bot(const WorldSpec& spec, JsonView settings) {
    return std::make_unique<ExplorerBot>(spec, settings);
}

}  // namespace tw::world
