#include "games/world/rules/behavior.hpp"

#include <algorithm>

#include "json/writer.hpp"

namespace tw::world {
namespace {

constexpr int kMostActionsInATick = 1000;
constexpr std::size_t kMostDelays = 1000;
constexpr Fixed kTouchRange = 8 * kCell;

// In screen units.
constexpr int kLeastEffectReach = 10;
constexpr int kEffectReachPerRange = 3;

bool is_truthy(const Json* value) {
    return value != nullptr && !value->is_null() && *value != Json(false) && *value != Json("") &&
           *value != Json(0);
}

std::string variable_text(const Play& play, const std::string& name) {
    const Json* value = play.variables.find(name);
    return fmt::format("{} is {}", name, value != nullptr ? json_text(*value) : "not set");
}

bool condition_holds(const Play& play, const Hero& hero, const Clause& condition) {
    switch (condition.verb) {
        case Verb::HpAbove:
            return hero.hp > condition.numbers[0];
        case Verb::HpBelow:
            return hero.hp < condition.numbers[0];
        case Verb::HasVariable:
            return is_truthy(play.variables.find(condition.texts[0]));
        case Verb::VariableEquals: {
            const Json* value = play.variables.find(condition.texts[0]);
            return value != nullptr && *value == condition.value;
        }
        default:
            return true;
    }
}

std::string why_not(const Play& play, const Hero& hero, const Clause& condition) {
    if (condition.texts.empty()) {
        return fmt::format("{} {} fails: HP is {}", condition.type, condition.numbers[0], hero.hp);
    }
    const std::string wanted = condition.verb == Verb::VariableEquals
                                   ? fmt::format(" {}", json_text(condition.value))
                                   : "";
    return fmt::format("{} {}{} fails: {}", condition.type, condition.texts[0], wanted,
                       variable_text(play, condition.texts[0]));
}

bool trigger_fits(const Clause& trigger, const Signal& signal) {
    if (trigger.verb == Verb::OnHpBelow) {
        return signal.hp_after < trigger.numbers[0] && trigger.numbers[0] <= signal.hp_before;
    }
    return trigger.texts.empty() || trigger.texts[0].empty() || trigger.texts[0] == signal.name;
}

std::string why_not(const Clause& trigger, const Signal& signal) {
    return trigger.verb == Verb::OnHpBelow
               ? fmt::format("HP went from {} to {}, which does not cross {}", signal.hp_before,
                             signal.hp_after, trigger.numbers[0])
               : fmt::format("it waits for {}, not {}", quote(trigger.texts[0]),
                             quote(signal.name));
}

// Each rule once, from the first that is running twice if there is one.
std::string running_rules(const Play& play) {
    const std::vector<RunningRule>& all = play.running;
    const auto repeats = [&](const RunningRule& rule) { return std::ranges::count(all, rule) > 1; };
    const auto loop = std::ranges::find_if(all, repeats);
    std::vector<std::string> titles;
    for (auto rule = loop == all.end() ? all.begin() : loop; rule != all.end(); ++rule) {
        if (std::ranges::find(all, *rule) == rule) {
            titles.push_back(rule_title(play.item(rule->item), rule->rule));
        }
    }
    return join(titles, ", ");
}

// One rule of one piece of gear.
class RuleRun {
public:
    RuleRun(Play& play, Hero& hero, Gear& gear, int index)
        : play_(play),
          hero_(hero),
          gear_(gear),
          index_(index),
          rule_(play.realm->programs[gear.item].rules[index]) {}

    bool answer(const Signal& signal) {
        if (!trigger_fits(rule_.trigger, signal)) {
            trace("skipped", [&] { return why_not(rule_.trigger, signal); });
            return false;
        }
        return fire();
    }

    bool fire() {
        for (const Clause& condition : rule_.conditions) {
            if (!condition_holds(play_, hero_, condition)) {
                trace("skipped", [&] { return why_not(play_, hero_, condition); });
                return false;
            }
        }
        trace("fired", [&] { return rule_.conditions.empty() ? "" : "its conditions hold"; });
        act_from(0);
        return true;
    }

    void resume(int action) {
        trace("resumed", [] { return ""; });
        act_from(action);
    }

private:
    template <typename Why>
    void trace(const char* outcome, Why why) {
        play_.report("rule", hero_.seat, [&] {
            return Json::object({{"item", play_.item(gear_.item).id},
                                 {"rule", index_ + 1},
                                 {"trigger", rule_.trigger.type},
                                 {"outcome", outcome},
                                 {"why", why()},
                                 {"depth", play_.running.size()}});
        });
    }

    void act_from(int first) {
        play_.running.push_back({gear_.item, index_});
        if (play_.running.size() > kDeepestEvents) {
            stop(fmt::format("events are nested more than {} deep", kDeepestEvents));
        }
        int next = first;
        while (next < std::ssize(rule_.actions) && play_.fault.empty() && act(next)) {
            ++next;
        }
        play_.running.pop_back();
    }

    // Gives whether the rule goes on.
    bool act(int index) {
        const Clause& action = rule_.actions[index];
        if (++hero_.actions > kMostActionsInATick) {
            stop(fmt::format("more than {} actions ran in one tick", kMostActionsInATick));
            return false;
        }
        if (action.verb == Verb::Wait && action.numbers[0] > 0) {
            hero_.delays.push_back(
                {hero_.clock + action.numbers[0], gear_.serial, index_, index + 1});
            if (hero_.delays.size() > kMostDelays) {
                hero_.delays.pop_back();
                stop(fmt::format("more than {} rules are waiting", kMostDelays));
            }
            trace("waits",
                  [&] { return fmt::format("for {}", count_of(action.numbers[0], "tick")); });
            return false;
        }
        if (action.verb == Verb::GetVariable && !is_truthy(play_.variables.find(action.texts[0]))) {
            trace("stopped", [&] { return variable_text(play_, action.texts[0]); });
            return false;
        }
        perform_action(play_, hero_, gear_, action);
        return true;
    }

    void stop(const std::string& cause) {
        play_.halt(fmt::format("endless event loop through {}: {}; add a condition or a wait",
                               running_rules(play_), cause));
    }

    Play& play_;
    Hero& hero_;
    Gear& gear_;
    int index_;
    const Rule& rule_;
};

// Calls visit(index, trigger) for each rule of the gear that waits for `verb`.
template <typename Visit>
void for_each_rule(const Play& play, const Gear& gear, Verb verb, Visit visit) {
    if (gear.empty() || !play.realm->programs[gear.item].awaits(verb)) {
        return;
    }
    const std::vector<Rule>& rules = play.realm->programs[gear.item].rules;
    for (int index = 0; index < std::ssize(rules) && play.fault.empty(); ++index) {
        if (rules[index].trigger.verb == verb) {
            visit(index, rules[index].trigger);
        }
    }
}

void resume_delays(Play& play, Hero& hero) {
    for (std::size_t index = 0; index < hero.delays.size();) {
        const Delay delay = hero.delays[index];
        auto* const gear = std::ranges::find(hero.slots, delay.serial, &Gear::serial);
        if (gear != hero.slots.end() && delay.due > hero.clock) {
            ++index;
            continue;
        }
        hero.delays.erase(hero.delays.begin() + static_cast<int>(index));
        if (gear != hero.slots.end()) {
            RuleRun(play, hero, *gear, delay.rule).resume(delay.action);
        }
    }
}

// Gives whether the contact is new.
bool note_contact(Touching& touching, const Hero& hero, bool touches) {
    const unsigned bit = 1U << hero.seat;
    const bool is_new = touches && (touching & bit) == 0;
    touching = static_cast<Touching>(touches ? touching | bit : touching & ~bit);
    return is_new;
}

bool is_item_near(const Play& play, const Hero& hero, const Clause& trigger) {
    const std::string& wanted = trigger.texts[0];
    return std::ranges::any_of(play.site_of(hero).parcels, [&](const Parcel& parcel) {
        const Item& item = play.item(parcel.item);
        return is_near(parcel.at, hero.at, trigger.numbers[0] + 1) &&
               (wanted.empty() || wanted == item.id || wanted == item.copy_of);
    });
}

}  // namespace

bool raise(Play& play, Hero& hero, Gear& gear, const Signal& signal) {
    bool fired = false;
    for_each_rule(play, gear, signal.trigger, [&](int index, const Clause& /*trigger*/) {
        fired |= RuleRun(play, hero, gear, index).answer(signal);
    });
    return fired;
}

// An item that a rule gives meanwhile was not there when it happened.
void raise_for_all(Play& play, Hero& hero, const Signal& signal) {
    const std::int64_t newest = play.serials;
    for (Gear& gear : hero.slots) {
        if (gear.serial <= newest) {
            raise(play, hero, gear, signal);
        }
    }
}

void run_timers(Play& play, Hero& hero) {
    if (hero.held != kNoSlot) {
        Gear& gear = hero.slots[hero.held];
        for_each_rule(play, gear, Verb::OnTimer, [&](int index, const Clause& trigger) {
            if (++gear.memory[index] >= trigger.numbers[0]) {
                gear.memory[index] = 0;
                RuleRun(play, hero, gear, index).fire();
            }
        });
    }
    resume_delays(play, hero);
}

void notice_surroundings(Play& play, Hero& hero) {
    Site& site = play.site_of(hero);
    int contacts = 0;
    for (Npc& npc : site.npcs) {
        contacts += note_contact(npc.touching, hero,
                                 npc.mood != Mood::Dead && is_near(npc.at, hero.at, kTouchRange))
                        ? 1
                        : 0;
    }
    for (Parcel& parcel : site.parcels) {
        contacts +=
            note_contact(parcel.touching, hero, is_near(parcel.at, hero.at, kTouchRange)) ? 1 : 0;
    }
    for (; contacts > 0; --contacts) {
        raise_for_all(play, hero, {Verb::OnTouch});
    }
    for (Gear& gear : hero.slots) {
        for_each_rule(play, gear, Verb::OnNearItem, [&](int index, const Clause& trigger) {
            const int near = is_item_near(play, hero, trigger) ? 1 : 0;
            if (std::exchange(gear.memory[index], near) < near) {
                RuleRun(play, hero, gear, index).fire();
            }
        });
    }
}

void change_hp(Play& play, Hero& hero, int change) {
    const int before = std::exchange(hero.hp, std::clamp(hero.hp + change, 0, play.rules().hp));
    if (hero.hp == before) {
        return;
    }
    play.report(hero.hp < before ? "hurt" : "healed", hero.seat, [&] {
        return Json::object({{"amount", std::abs(hero.hp - before)}, {"hp", hero.hp}});
    });
    if (hero.hp < before) {
        raise_for_all(play, hero, {Verb::OnHpBelow, "", before, hero.hp});
    }
}

Fixed effect_reach(const Play& play, const Hero& hero, int item) {
    const int units = kLeastEffectReach + kEffectReachPerRange * play.item(item).properties.range;
    return units * kCell / play.zone_of(hero).units_per_cell();
}

Place effect_point(const Play& play, const Hero& hero, int item) {
    return hero.at.moved(hero.facing, effect_reach(play, hero, item));
}

}  // namespace tw::world
