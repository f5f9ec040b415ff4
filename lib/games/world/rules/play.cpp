#include "games/world/rules/play.hpp"

#include <algorithm>

namespace tw::world {
namespace {

constexpr int kMessageTicks = 180;

void unpack(Play& play, const Bag& bag, Hero& hero) {
    for (int slot = 0; slot < kSlots; ++slot) {
        if (!bag.slots[slot].empty()) {
            const int item = play.realm->item_with_id(bag.slots[slot]);
            hero.slots[slot] = play.new_gear(item, play.item(item).properties.uses_left);
        }
    }
    hero.held = bag.held != kNoSlot && !hero.slots[bag.held].empty() ? bag.held : kNoSlot;
    hero.gold = bag.gold;
    hero.hp = std::min(bag.hp.value_or(hero.hp), hero.hp);
    if (!bag.area.empty() && !play.rules().start) {
        hero.zone = play.realm->world.zone_called(bag.area);
        hero.at = bag.at;
    }
}

Hero new_hero(Play& play, int seat) {
    const Realm& realm = *play.realm;
    Hero hero{.seat = seat,
              .zone = realm.start,
              .at = realm.world.zones[realm.start].spawn,
              .hp = realm.rules.hp};
    if (seat < std::ssize(realm.world.bags)) {
        const Bag& bag = realm.world.bags[seat];
        at_place("the inventory of " + quote(bag.player), [&] { unpack(play, bag, hero); });
    }
    hero.at = play.site_of(hero).ground.kept_inside(hero.at);
    hero.visited.resize(realm.floors);
    play.note_visit(hero);
    return hero;
}

}  // namespace

Play::Play(const Realm& its_realm, int seats, Seed its_seed)
    : realm(&its_realm),
      seed(its_seed),
      random(its_seed),
      time(its_realm.rules.time),
      variables(its_realm.world.variables) {
    for (const Zone& zone : realm->world.zones) {
        Site& site = sites.emplace_back(Site{Ground(zone, rules().gait.collision)});
        revive_npcs(static_cast<int>(sites.size()) - 1);
        for (const Entity& entity : zone.entities) {
            if (entity.kind == Kind::Item) {
                const int index = realm->item_with_id(item_of(entity));
                site.parcels.push_back(
                    {entity.id, index, item(index).properties.uses_left, entity.at, ++serials});
            }
        }
    }
    for (int seat = 0; seat < seats; ++seat) {
        heroes.push_back(new_hero(*this, seat));
        order.push_back(seat);
    }
}

// A script may have more to say once its player is dead.
bool Play::is_over() const {
    return tick >= rules().ticks || !fault.empty() ||
           (rules().scripted ? heroes.front().left
                             : std::ranges::none_of(heroes, &Hero::is_present));
}

void Play::tell(std::string_view type, int seat, const char* key, std::string_view text,
                Weight weight) {
    report(type, seat, [&] { return Json::object({{key, text}}); }, weight);
}

void Play::burst(const Hero& hero, const Place& at, Particle particle) {
    ++burst_count;
    bursts[burst_count % kKeptBursts] = {burst_count, tick, hero.zone, at, particle};
    tell("particle", hero.seat, "name", name_of(kParticles, particle));
}

void Play::say(Hero& hero, std::string text) {
    tell("message", hero.seat, "text", text);
    hero.message = std::move(text);
    hero.message_until = tick + kMessageTicks;
}

void Play::halt(std::string why) {
    if (fault.empty()) {
        fault = std::move(why);
        tell("fault", kNoSeat, "text", fault, Weight::KeyMoment);
    }
}

void Play::revive_npcs(int zone) {
    std::vector<Npc>& npcs = sites[zone].npcs;
    npcs.clear();
    for (const NpcPlan& plan : realm->zones[zone].npcs) {
        const bool patrols = plan.kind == Kind::Hostile || plan.kind == Kind::Guard;
        npcs.push_back({plan.home, plan.hp, patrols ? Mood::Patrol : Mood::Idle});
    }
}

bool Play::has_visited(const Hero& hero, int zone) const {
    const auto first = hero.visited.begin() + realm->zones[zone].first_floor;
    return std::count(first, first + realm->world.zones[zone].floors, 1) > 0;
}

Gear Play::new_gear(int index, int uses_left) {
    return {index, uses_left, ++serials,
            0,     0,         std::vector<int>(realm->programs[index].rules.size())};
}

std::string_view shown_message(const Play& play, const Hero& hero) {
    return play.tick < hero.message_until ? std::string_view(hero.message) : "";
}

}  // namespace tw::world
