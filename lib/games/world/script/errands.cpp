#include "games/world/script/errands.hpp"

#include <algorithm>

#include "games/world/rules/behavior.hpp"
#include "games/world/rules/inventory.hpp"
#include "games/world/rules/talk.hpp"
#include "games/world/rules/tick.hpp"

namespace tw::world {
namespace {

using Next = std::optional<Intent>;

constexpr int kLongestErrand = 10 * 60 * kFramesPerSecond;

template <typename Records>
int index_called(const Records& records, std::string_view id, const char* what) {
    std::vector<std::string> ids;
    for (const auto& record : records) {
        if (record.id == id) {
            return static_cast<int>(ids.size());
        }
        ids.push_back(record.id);
    }
    if (ids.empty()) {
        fail("there is no {} in this area", what);
    }
    throw Error(unknown_name(what, id, ids));
}

// "90", or "1.5s".
int parse_ticks(std::string_view text) {
    if (!text.ends_with('s')) {
        return static_cast<int>(checked_integer(text, 0, kLongestWalk));
    }
    text.remove_suffix(1);
    return static_cast<int>(std::lround(
        kFramesPerSecond * checked_number(text, 0, 1.0 * kLongestWalk / kFramesPerSecond)));
}

Errand keep_doing(const Intent& intent, int ticks) {
    return [=](const Doing& doing) { return doing.done++ < ticks ? Next(intent) : std::nullopt; };
}

void check_no_dialog(const Hero& hero) {
    if (hero.talk.is_open()) {
        fail("a dialog is open; close it with interact");
    }
}

Errand keep_moving(const Intent& intent, int ticks) {
    return [move = keep_doing(intent, ticks)](const Doing& doing) {
        check_no_dialog(doing.hero);
        return move(doing);
    };
}

// choose(doing) gives the one intent.
template <typename Choose>
Errand once(const Choose& choose) {
    return
        [=](const Doing& doing) { return doing.done++ == 0 ? Next(choose(doing)) : std::nullopt; };
}

int carried_slot(const Doing& doing, int item) {
    const int slot = slot_of(doing.play, doing.hero, item);
    if (slot == kNoSlot) {
        fail("the player does not have it");
    }
    return slot;
}

void check_hand(const Hero& hero) {
    if (hero.held == kNoSlot) {
        fail("the player holds nothing");
    }
}

void spend_patience(const Doing& doing) {
    if (++doing.done > kLongestErrand) {
        fail("gave up after {}", count_of(kLongestErrand, "tick"));
    }
}

// The next step to a place within `range` that suits; nothing once the player is at one.
template <typename Suits>
Next approach(const Doing& doing, const Place& around, Fixed range, Suits suits) {
    const Hero& hero = doing.hero;
    spend_patience(doing);
    if (hero.talk.is_open()) {
        return Intent{.deed = Deed::Interact};
    }
    if (is_near(hero.at, around, range) && suits(hero.at)) {
        doing.walker.stop();
        return std::nullopt;
    }
    if (!doing.walker.is_under_way()) {
        Wayfinder& finder = doing.walker.search(doing.play, hero);
        finder.mark(0, around, range, suits);
        if (!finder.next_goal()) {
            fail("there is no way from {} to {}", place_text(hero.at), place_text(around));
        }
        doing.walker.take_route();
    }
    return doing.walker.step();
}

struct Destination {
    Target target;
    Place at;
    Fixed range;
};

// Walks to what find(doing) names, which may move meanwhile, and interacts with it.
template <typename Find>
Errand visit_and_interact(const Find& find) {
    return [=](const Doing& doing) -> Next {
        if (doing.done == kArrived) {
            return std::nullopt;
        }
        const Destination goal = find(doing);
        const auto reaches_it = [&](const Place& from) {
            return target_from(doing.play, doing.hero, from) == goal.target;
        };
        if (const Next step = approach(doing, goal.at, goal.range, reaches_it)) {
            return step;
        }
        doing.done = kArrived;
        return Intent{.deed = Deed::Interact};
    };
}

Errand prepare_goto(const Statement& statement, const Realm& realm) {
    const Place wanted = parse_place(statement.words[0]);
    const int floor = statement.integer_setting("floor", 0, kMaxFloors - 1, kNotFound);
    // Some whole number of steps always ends within this of any place.
    const Fixed range = realm.rules.gait.speed * 3 / 4;
    return [=](const Doing& doing) {
        const Place there{wanted.x, wanted.y, floor == kNotFound ? doing.hero.at.floor : floor};
        return approach(doing, there, range, [](const Place& /*from*/) { return true; });
    };
}

Errand prepare_enter(const Statement& statement, const Realm& /*realm*/) {
    return visit_and_interact([id = statement.words[0]](const Doing& doing) {
        const std::vector<Portal>& portals = doing.play.zone_of(doing.hero).portals;
        const int portal = index_called(portals, id, "portal");
        return Destination{{Target::Sort::Portal, portal}, portals[portal].at, kPortalRange};
    });
}

Errand prepare_take(const Statement& statement, const Realm& /*realm*/) {
    return visit_and_interact([id = statement.words[0]](const Doing& doing) {
        const std::vector<Parcel>& parcels = doing.play.site_of(doing.hero).parcels;
        const int parcel = index_called(parcels, id, "item on the ground");
        if (free_slot(doing.hero) == kNoSlot) {
            fail("the inventory is full");
        }
        return Destination{{Target::Sort::Parcel, parcel}, parcels[parcel].at, kPickupRange};
    });
}

Errand prepare_talk(const Statement& statement, const Realm& /*realm*/) {
    return visit_and_interact([id = statement.words[0]](const Doing& doing) {
        const ZonePlan& plan = doing.play.plan_of(doing.hero);
        const int index = npc_called(plan, id);
        const Npc& npc = doing.play.site_of(doing.hero).npcs[index];
        if (npc.mood == Mood::Dead || plan.npcs[index].kind == Kind::Hostile) {
            fail("it is {}", npc.mood == Mood::Dead ? "dead" : "hostile");
        }
        return Destination{{Target::Sort::Npc, index}, npc.at, kTalkRange};
    });
}

Errand prepare_attack(const Statement& statement, const Realm& /*realm*/) {
    return [id = statement.words[0]](const Doing& doing) -> Next {
        const Play& play = doing.play;
        const Hero& hero = doing.hero;
        const int index = npc_called(play.plan_of(hero), id);
        const Npc& npc = play.site_of(hero).npcs[index];
        if (npc.mood == Mood::Dead) {
            return std::nullopt;
        }
        check_hand(hero);
        const int item = hero.slots[hero.held].item;
        if (play.item(item).properties.damage == 0) {
            fail("the held item does no damage");
        }
        const Fixed range =
            effect_reach(play, hero, item) + play.item(item).properties.range * kCell;
        const auto can_hit = [&](const Place& from) {
            return aim_at(play, hero, from, index) != Direction::None;
        };
        const Next step = approach(doing, npc.at, range + kCell, can_hit);
        return step ? step : Intent{.use = true, .face = aim_at(play, hero, hero.at, index)};
    };
}

Errand prepare_use(const Statement& statement, const Realm& /*realm*/) {
    const auto times =
        statement.words.empty() ? 1 : checked_integer(statement.words[0], 1, kLongestWalk);
    return [=](const Doing& doing) -> Next {
        if (doing.done >= times) {
            return std::nullopt;
        }
        check_hand(doing.hero);
        check_no_dialog(doing.hero);
        doing.done += doing.hero.cooldown == 0 ? 1 : 0;
        return Intent{.use = true};
    };
}

Errand prepare_hold(const Statement& statement, const Realm& realm) {
    const int item =
        statement.words.empty() ? kNotFound : realm.world.item_called(statement.words[0]);
    return [=](const Doing& doing) -> Next {
        const int slot = item == kNotFound ? kNoSlot : carried_slot(doing, item);
        if (doing.hero.held == slot) {
            return std::nullopt;
        }
        return Intent{.deed = Deed::Select, .number = slot == kNoSlot ? doing.hero.held : slot};
    };
}

template <Deed WithIt>
Errand prepare_parting(const Statement& statement, const Realm& realm) {
    return once([item = realm.world.item_called(statement.words[0])](const Doing& doing) {
        return Intent{.deed = WithIt, .number = carried_slot(doing, item)};
    });
}

Errand prepare_choose(const Statement& statement, const Realm& /*realm*/) {
    return once([wanted = statement.words[0]](const Doing& doing) {
        if (!doing.hero.talk.is_open()) {
            fail("no dialog is open");
        }
        if (doing.hero.talk.trading) {
            fail("the wares are shown; buy, sell, or close the dialog with interact");
        }
        std::vector<std::string> labels;
        for (const DialogOption& option : current_line(doing.play, doing.hero).options) {
            if (equal_ignoring_case(option.label, wanted)) {
                return Intent{.deed = Deed::Choose, .number = static_cast<int>(labels.size())};
            }
            labels.push_back(option.label);
        }
        if (!parse_integer(wanted)) {
            throw Error(unknown_name("option", wanted, labels));
        }
        const std::int64_t number =
            checked_integer(wanted, 1, std::max<std::int64_t>(std::ssize(labels), 1));
        return Intent{.deed = Deed::Choose, .number = static_cast<int>(number) - 1};
    });
}

Errand prepare_buy(const Statement& statement, const Realm& realm) {
    return once([item = realm.world.item_called(statement.words[0])](const Doing& doing) {
        if (!doing.hero.talk.trading) {
            fail("nobody is trading; talk to a merchant, and choose to see the wares");
        }
        const std::vector<Offer>& wares = partner_of(doing.play, doing.hero).wares;
        const auto ware = std::ranges::find(wares, item, &Offer::item);
        if (ware == wares.end()) {
            fail("it is not for sale here");
        }
        return Intent{.deed = Deed::Buy, .number = static_cast<int>(ware - wares.begin())};
    });
}

Errand prepare_walk(const Statement& statement, const Realm& /*realm*/) {
    return keep_moving({require_named(kHeadings, statement.words[0], "direction").value},
                       parse_ticks(statement.words[1]));
}

Errand prepare_face(const Statement& statement, const Realm& /*realm*/) {
    return keep_moving({.face = require_named(kFacings, statement.words[0], "direction").value}, 1);
}

Errand prepare_wait(const Statement& statement, const Realm& /*realm*/) {
    return keep_doing({}, parse_ticks(statement.words[0]));
}

template <Deed Pressed>
Errand prepare_key(const Statement& /*statement*/, const Realm& /*realm*/) {
    return keep_doing({.deed = Pressed}, 1);
}

constexpr std::array<ErrandCommand, 16> kErrands = {{
    {"walk",
     {"DIRECTION TICKS", 2, 2, "Hold a direction, such as up or down-left; 2s is 120 ticks"},
     prepare_walk},
    {"face", {"DIRECTION", 1, 1, "Turn up, right, down or left"}, prepare_face},
    {"wait", {"TICKS", 1, 1, "Do nothing"}, prepare_wait},
    {"interact",
     {"", 0, 0, "Use the portal, item or NPC at hand, or close a dialog"},
     prepare_key<Deed::Interact>},
    {"floor", {"", 0, 0, "Go up a floor, or from the top to the ground"}, prepare_key<Deed::Floor>},
    {"hold", {"[ITEM]", 0, 1, "Take a carried item in hand, or empty the hand"}, prepare_hold},
    {"use", {"[TIMES]", 0, 1, "Use the held item as soon as it is ready"}, prepare_use},
    {"drop", {"ITEM", 1, 1, "Lay a carried item on the ground"}, prepare_parting<Deed::Drop>},
    {"goto", {"X,Y [floor=N]", 1, 1, "Find a way to within a step of there"}, prepare_goto},
    {"enter", {"PORTAL", 1, 1, "Walk to a portal, and try to go through"}, prepare_enter},
    {"take", {"ID", 1, 1, "Walk to an item on the ground, and pick it up"}, prepare_take},
    {"talk", {"NPC", 1, 1, "Walk to an NPC, and open its dialog"}, prepare_talk},
    {"attack", {"NPC", 1, 1, "Fight an NPC with the held item until it is dead"}, prepare_attack},
    {"choose", {"LABEL|N", 1, 1, "Answer in a dialog"}, prepare_choose},
    {"buy", {"ITEM", 1, 1, "Try to buy a ware"}, prepare_buy},
    {"sell", {"ITEM", 1, 1, "Try to sell a carried item"}, prepare_parting<Deed::Sell>},
}};

}  // namespace

std::span<const ErrandCommand> errand_commands() {
    return kErrands;
}

int npc_called(const ZonePlan& plan, std::string_view id) {
    return index_called(plan.npcs, id, "NPC");
}

}  // namespace tw::world
