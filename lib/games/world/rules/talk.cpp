#include "games/world/rules/talk.hpp"

#include <algorithm>

#include "games/world/rules/inventory.hpp"

namespace tw::world {
namespace {

void turn_to_line(Play& play, Hero& hero, int line) {
    if (line >= std::ssize(partner_of(play, hero).dialogs[hero.talk.dialog])) {
        end_talk(play, hero);
        return;
    }
    hero.talk.line = line;
    play.report("said", hero.seat, [&] {
        return Json::object(
            {{"npc", partner_of(play, hero).id}, {"text", current_line(play, hero).text}});
    });
}

void report_deal(Play& play, const Hero& hero, std::string_view type, int item, int price) {
    play.report(type, hero.seat,
                [&] { return Json::object({{"item", play.item(item).id}, {"price", price}}); });
}

// Half the price, less its wear.
int resale_value(const Play& play, const Gear& gear, int price) {
    const std::int64_t full = play.item(gear.item).properties.durability;
    return static_cast<int>(
        full == 0 ? price / 2 : price * std::min<std::int64_t>(gear.uses_left, full) / (2 * full));
}

}  // namespace

void begin_talk(Play& play, Hero& hero, int npc) {
    const auto dialogs = static_cast<int>(play.plan_of(hero).npcs[npc].dialogs.size());
    hero.talk = {npc, play.random.below(dialogs)};
    ++hero.tally.talks;
    play.sound(hero, Sound::Pickup);
    turn_to_line(play, hero, 0);
}

void end_talk(Play& play, Hero& hero) {
    if (hero.talk.is_open()) {
        play.tell("parted", hero.seat, "npc", partner_of(play, hero).id);
        hero.talk = {};
    }
}

const NpcPlan& partner_of(const Play& play, const Hero& hero) {
    return play.plan_of(hero).npcs[hero.talk.npc];
}

const DialogLine& current_line(const Play& play, const Hero& hero) {
    return partner_of(play, hero).dialogs[hero.talk.dialog][hero.talk.line];
}

void choose_option(Play& play, Hero& hero, int option) {
    if (!hero.talk.is_open() || hero.talk.trading) {
        return play.refuse(hero, "there is nothing to choose");
    }
    const std::vector<DialogOption>& options = current_line(play, hero).options;
    if (options.empty() && option == 0) {
        turn_to_line(play, hero, hero.talk.line + 1);
    } else if (option >= std::ssize(options)) {
        play.refuse(hero, "there is no such option");
    } else if (options[option].reply == Reply::Next) {
        turn_to_line(play, hero, options[option].next);
    } else if (options[option].reply == Reply::Trade) {
        hero.talk.trading = true;
    } else {
        end_talk(play, hero);
    }
}

void buy_ware(Play& play, Hero& hero, int ware) {
    if (!hero.talk.trading) {
        return play.refuse(hero, "nobody is trading");
    }
    const std::vector<Offer>& wares = partner_of(play, hero).wares;
    if (ware >= std::ssize(wares)) {
        return play.refuse(hero, "there is no such ware");
    }
    const auto [item, price] = wares[ware];
    if (price > hero.gold || free_slot(hero) == kNoSlot) {
        return play.refuse(
            hero, price > hero.gold ? "there is not enough gold" : "the inventory is full");
    }
    hero.gold -= price;
    report_deal(play, hero, "bought", item, price);
    hero.held = receive(play, hero, item, play.item(item).properties.durability);
}

void sell_slot(Play& play, Hero& hero, int slot) {
    if (!hero.talk.trading || slot >= kSlots || hero.slots[slot].empty()) {
        return play.refuse(hero, hero.talk.trading ? "the slot is empty" : "nobody is trading");
    }
    const Gear& gear = hero.slots[slot];
    const std::vector<Offer>& wares = partner_of(play, hero).wares;
    const auto offer = std::ranges::find_if(wares, [&](const Offer& ware) {
        return ware.item == gear.item || ware.item == play.realm->programs[gear.item].original;
    });
    if (offer == wares.end()) {
        return play.refuse(hero, "a merchant buys back only its own wares");
    }
    const int price = resale_value(play, gear, offer->price);
    hero.gold = std::min(hero.gold + price, kMostGold);
    report_deal(play, hero, "sold", gear.item, price);
    part_with(play, hero, slot);
}

}  // namespace tw::world
