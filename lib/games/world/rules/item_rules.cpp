#include "games/world/rules/item_rules.hpp"

#include <algorithm>

#include "json/writer.hpp"

namespace tw::world {
namespace {

constexpr int kMaxActionsPerTick = 1000;
constexpr std::size_t kMaxWaitingRules = 1000;
constexpr Fixed kTouchRange = 8 * kCell;

// In screen units.
constexpr int kLeastEffectReach = 10;
constexpr int kEffectReachPerRange = 3;

bool is_truthy(const Json* value) {
    return value != nullptr && !value->is_null() && *value != Json(false) && *value != Json("") &&
           *value != Json(0);
}

std::string variable_text(const WorldState& state, const std::string& name) {
    const Json* value = state.variables.find(name);
    return fmt::format("{} is {}", name, value != nullptr ? json_text(*value) : "not set");
}

bool condition_holds(const WorldState& state, const PlayerState& player, const Clause& condition) {
    switch (condition.kind) {
        case ClauseKind::HpAbove:
            return player.hp > condition.numbers[0];
        case ClauseKind::HpBelow:
            return player.hp < condition.numbers[0];
        case ClauseKind::HasVariable:
            return is_truthy(state.variables.find(condition.texts[0]));
        case ClauseKind::VariableEquals: {
            const Json* value = state.variables.find(condition.texts[0]);
            return value != nullptr && *value == condition.value;
        }
        default:
            return true;
    }
}

std::string skip_reason(const WorldState& state, const PlayerState& player,
                        const Clause& condition) {
    if (condition.texts.empty()) {
        return fmt::format("{} {} fails: HP is {}", condition.type, condition.numbers[0],
                           player.hp);
    }
    const std::string wanted = condition.kind == ClauseKind::VariableEquals
                                   ? fmt::format(" {}", json_text(condition.value))
                                   : "";
    return fmt::format("{} {}{} fails: {}", condition.type, condition.texts[0], wanted,
                       variable_text(state, condition.texts[0]));
}

bool trigger_matches(const Clause& trigger, const TriggerEvent& event) {
    if (trigger.kind == ClauseKind::OnHpBelow) {
        return event.hp_after < trigger.numbers[0] && trigger.numbers[0] <= event.hp_before;
    }
    return trigger.texts.empty() || trigger.texts[0].empty() || trigger.texts[0] == event.name;
}

std::string skip_reason(const Clause& trigger, const TriggerEvent& event) {
    return trigger.kind == ClauseKind::OnHpBelow
               ? fmt::format("HP went from {} to {}, which does not cross {}", event.hp_before,
                             event.hp_after, trigger.numbers[0])
               : fmt::format("it waits for {}, not {}", quote(trigger.texts[0]), quote(event.name));
}

// Lists the running rules once each, starting from the first that is running twice, if any.
std::string running_rules(const WorldState& state) {
    const std::vector<RunningRule>& all = state.running;
    const auto repeats = [&](const RunningRule& rule) { return std::ranges::count(all, rule) > 1; };
    const auto loop = std::ranges::find_if(all, repeats);
    std::vector<std::string> titles;
    for (auto rule = loop == all.end() ? all.begin() : loop; rule != all.end(); ++rule) {
        if (std::ranges::find(all, *rule) == rule) {
            titles.push_back(rule_title(state.item(rule->item), rule->rule));
        }
    }
    return join(titles, ", ");
}

// Runs one rule of one carried item.
class RuleRun {
public:
    RuleRun(WorldState& state, PlayerState& player, CarriedItem& carried, int index)
        : state_(state),
          player_(player),
          carried_(carried),
          index_(index),
          rule_(state.item_spec(carried.item).rules[index]) {}

    bool handle(const TriggerEvent& event) {
        if (!trigger_matches(rule_.trigger, event)) {
            trace("skipped", [&] { return skip_reason(rule_.trigger, event); });
            return false;
        }
        return fire();
    }

    bool fire() {
        for (const Clause& condition : rule_.conditions) {
            if (!condition_holds(state_, player_, condition)) {
                trace("skipped", [&] { return skip_reason(state_, player_, condition); });
                return false;
            }
        }
        trace("fired", [&] { return rule_.conditions.empty() ? "" : "its conditions hold"; });
        run_actions_from(0);
        return true;
    }

    void resume(int action) {
        trace("resumed", [] { return ""; });
        run_actions_from(action);
    }

private:
    template <typename Why>
    void trace(const char* outcome, Why why) {
        if (state_.logs_events) {
            state_.log("rule", player_.seat, "item", state_.item(carried_.item).id, "rule",
                       index_ + 1, "trigger", rule_.trigger.type, "outcome", outcome, "why", why(),
                       "depth", state_.running.size());
        }
    }

    void run_actions_from(int first) {
        state_.running.push_back({carried_.item, index_});
        if (state_.running.size() > kMaxEventDepth) {
            stop(fmt::format("events are nested more than {} deep", kMaxEventDepth));
        }
        int next = first;
        while (next < std::ssize(rule_.actions) && state_.fault.empty() && run_action(next)) {
            ++next;
        }
        state_.running.pop_back();
    }

    // Runs one action, and returns whether the rule goes on.
    bool run_action(int index) {
        const Clause& action = rule_.actions[index];
        if (++player_.actions > kMaxActionsPerTick) {
            stop(fmt::format("more than {} actions ran in one tick", kMaxActionsPerTick));
            return false;
        }
        if (action.kind == ClauseKind::Wait && action.numbers[0] > 0) {
            player_.waiting_rules.push_back(
                {player_.clock + action.numbers[0], carried_.serial, index_, index + 1});
            if (player_.waiting_rules.size() > kMaxWaitingRules) {
                player_.waiting_rules.pop_back();
                stop(fmt::format("more than {} rules are waiting", kMaxWaitingRules));
            }
            trace("waits",
                  [&] { return fmt::format("for {}", count_of(action.numbers[0], "tick")); });
            return false;
        }
        if (action.kind == ClauseKind::GetVariable &&
            !is_truthy(state_.variables.find(action.texts[0]))) {
            trace("stopped", [&] { return variable_text(state_, action.texts[0]); });
            return false;
        }
        perform_action(state_, player_, carried_, action);
        return true;
    }

    void stop(const std::string& cause) {
        state_.halt(fmt::format("endless event loop through {}: {}; add a condition or a wait",
                                running_rules(state_), cause));
    }

    WorldState& state_;
    PlayerState& player_;
    CarriedItem& carried_;
    int index_;
    const ItemRule& rule_;
};

// Calls visit(index, trigger) for each rule of the item whose trigger is of this kind.
template <typename Visit>
void for_each_rule(const WorldState& state, const CarriedItem& carried, ClauseKind kind,
                   Visit visit) {
    if (carried.empty() || !state.item_spec(carried.item).awaits(kind)) {
        return;
    }
    const std::vector<ItemRule>& rules = state.item_spec(carried.item).rules;
    for (int index = 0; index < std::ssize(rules) && state.fault.empty(); ++index) {
        if (rules[index].trigger.kind == kind) {
            visit(index, rules[index].trigger);
        }
    }
}

void resume_waiting_rules(WorldState& state, PlayerState& player) {
    for (std::size_t index = 0; index < player.waiting_rules.size();) {
        const WaitingRule waiting = player.waiting_rules[index];
        auto* const carried = std::ranges::find(player.slots, waiting.serial, &CarriedItem::serial);
        if (carried != player.slots.end() && waiting.due > player.clock) {
            ++index;
            continue;
        }
        player.waiting_rules.erase(player.waiting_rules.begin() + static_cast<int>(index));
        if (carried != player.slots.end()) {
            RuleRun(state, player, *carried, waiting.rule).resume(waiting.action);
        }
    }
}

// Updates the player's bit. Returns 1 if the contact is new, and 0 otherwise.
int note_contact(SeatMask& touching, const PlayerState& player, bool touches) {
    const unsigned bit = 1U << player.seat;
    const bool is_new = touches && (touching & bit) == 0;
    touching = static_cast<SeatMask>(touches ? touching | bit : touching & ~bit);
    return is_new ? 1 : 0;
}

bool is_item_near(const WorldState& state, const PlayerState& player, const Clause& trigger) {
    const std::string& wanted = trigger.texts[0];
    return std::ranges::any_of(
        state.area_state(player).ground_items, [&](const GroundItem& ground_item) {
            const Item& item = state.item(ground_item.item);
            return is_near(ground_item.at, player.at, trigger.numbers[0] + 1) &&
                   (wanted.empty() || wanted == item.id || wanted == item.copy_of);
        });
}

}  // namespace

bool raise_event(WorldState& state, PlayerState& player, CarriedItem& carried,
                 const TriggerEvent& event) {
    bool fired = false;
    for_each_rule(state, carried, event.trigger, [&](int index, const Clause& /*trigger*/) {
        fired |= RuleRun(state, player, carried, index).handle(event);
    });
    return fired;
}

// An item that a rule gives meanwhile was not there when it happened.
void raise_for_all_items(WorldState& state, PlayerState& player, const TriggerEvent& event) {
    const std::int64_t newest = state.serials;
    for (CarriedItem& carried : player.slots) {
        if (carried.serial <= newest) {
            raise_event(state, player, carried, event);
        }
    }
}

void run_timers(WorldState& state, PlayerState& player) {
    if (player.held != kNoSlot) {
        CarriedItem& carried = player.slots[player.held];
        for_each_rule(state, carried, ClauseKind::OnTimer, [&](int index, const Clause& trigger) {
            if (++carried.memory[index] >= trigger.numbers[0]) {
                carried.memory[index] = 0;
                RuleRun(state, player, carried, index).fire();
            }
        });
    }
    resume_waiting_rules(state, player);
}

void check_proximity(WorldState& state, PlayerState& player) {
    AreaState& area_state = state.area_state(player);
    int contacts = 0;
    for (NpcState& npc : area_state.npcs) {
        const bool touches = npc.mode != NpcMode::Dead && is_near(npc.at, player.at, kTouchRange);
        contacts += note_contact(npc.touching, player, touches);
    }
    for (GroundItem& ground_item : area_state.ground_items) {
        contacts += note_contact(ground_item.touching, player,
                                 is_near(ground_item.at, player.at, kTouchRange));
    }
    for (; contacts > 0; --contacts) {
        raise_for_all_items(state, player, {ClauseKind::OnTouch});
    }
    for (CarriedItem& carried : player.slots) {
        for_each_rule(state, carried, ClauseKind::OnNearItem,
                      [&](int index, const Clause& trigger) {
                          const int near = is_item_near(state, player, trigger) ? 1 : 0;
                          if (std::exchange(carried.memory[index], near) < near) {
                              RuleRun(state, player, carried, index).fire();
                          }
                      });
    }
}

void change_hp(WorldState& state, PlayerState& player, int change) {
    const int before =
        std::exchange(player.hp, std::clamp(player.hp + change, 0, state.rules().hp));
    if (player.hp == before) {
        return;
    }
    state.log(player.hp < before ? "hurt" : "healed", player.seat, "amount",
              std::abs(player.hp - before), "hp", player.hp);
    if (player.hp < before) {
        raise_for_all_items(state, player, {ClauseKind::OnHpBelow, "", before, player.hp});
    }
}

Fixed effect_reach(const WorldState& state, const PlayerState& player, int item) {
    const int units = kLeastEffectReach + kEffectReachPerRange * state.item(item).properties.range;
    return units * kCell / state.area_of(player).units_per_cell();
}

Position effect_point(const WorldState& state, const PlayerState& player, int item) {
    return player.at.moved(player.facing, effect_reach(state, player, item));
}

}  // namespace tw::world
