#include "games/world/rules/inventory.hpp"

#include <algorithm>

#include "games/world/rules/behavior.hpp"

namespace tw::world {
namespace {

constexpr int kShortestCooldown = 5;
constexpr double kSlowCooldown = 30;

// An item without rules breaks cells if it is strong enough.
constexpr int kLeastBreakingDamage = 20;
constexpr int kDamagePerRadius = 30;
constexpr int kWidestBreak = 3;

bool check_full(Play& play, const Hero& hero, int slot) {
    const bool is_full = slot < kSlots && !hero.slots[slot].empty();
    if (!is_full) {
        play.refuse(hero, "the slot is empty");
    }
    return is_full;
}

// Gives whether it did anything.
bool act_by_properties(Play& play, const Hero& hero, int item) {
    const Properties& properties = play.item(item).properties;
    const bool has_particle = properties.particle != kNoParticle;
    if (properties.damage <= 0 && !has_particle) {
        return false;
    }
    const Place at = effect_point(play, hero, item);
    play_sound(play, hero, properties.sound);
    spawn_particles(play, hero, at,
                    has_particle ? properties.particle : name_of(kParticles, properties.element));
    if (properties.damage >= kLeastBreakingDamage) {
        paint_cells(play, hero, at, std::min(kWidestBreak, properties.damage / kDamagePerRadius),
                    Air);
    }
    return true;
}

void wear(Play& play, Hero& hero, int slot) {
    Gear& gear = hero.slots[slot];
    const Item& item = play.item(gear.item);
    if (item.properties.durability == 0 || --gear.uses_left > 0) {
        return;
    }
    play.sound(hero, Sound::Break);
    play.burst(hero, hero.at, Particle::Shatter);
    play.tell("broke", hero.seat, "item", item.id, Weight::KeyMoment);
    play.say(hero, fmt::format("{} broke!", item.name));
    part_with(play, hero, slot);
}

}  // namespace

int free_slot(const Hero& hero) {
    const auto* const slot = std::ranges::find_if(hero.slots, &Gear::empty);
    return slot == hero.slots.end() ? kNoSlot : static_cast<int>(slot - hero.slots.begin());
}

int slot_of(const Play& play, const Hero& hero, int item) {
    const auto* const slot = std::ranges::find_if(hero.slots, [&](const Gear& gear) {
        return !gear.empty() &&
               (gear.item == item || play.realm->programs[gear.item].original == item);
    });
    return slot == hero.slots.end() ? kNoSlot : static_cast<int>(slot - hero.slots.begin());
}

int receive(Play& play, Hero& hero, int item, int uses_left) {
    const int slot = free_slot(hero);
    if (slot == kNoSlot) {
        play.tell("dropped", hero.seat, "item", play.item(item).id);
        lay_down(play, hero.zone, hero.at, item, uses_left);
        return slot;
    }
    hero.slots[slot] = play.new_gear(item, uses_left);
    ++hero.tally.pickups;
    play.tell("got", hero.seat, "item", play.item(item).id, Weight::KeyMoment);
    raise(play, hero, hero.slots[slot], {Verb::OnPickup});
    return slot;
}

void lay_down(Play& play, int zone, const Place& at, int item, int uses_left) {
    std::vector<Parcel>& parcels = play.sites[zone].parcels;
    const Zone& area = play.realm->world.zones[zone];
    if (parcels.size() >= kMaxRecords) {
        play.halt(fmt::format("area {} is full: {} lie on its ground", quote(area.name),
                              count_of(kMaxRecords, "item")));
        return;
    }
    parcels.push_back({play.item(item).id, item, uses_left, at, ++play.serials});
}

int parcel_in_reach(const Site& site, const Place& at) {
    int nearest = kNotFound;
    for (int index = 0; index < std::ssize(site.parcels); ++index) {
        const Place& there = site.parcels[index].at;
        if (is_near(at, there, kPickupRange + 1) &&
            (nearest == kNotFound ||
             squared_distance(at, there) < squared_distance(at, site.parcels[nearest].at))) {
            nearest = index;
        }
    }
    return nearest;
}

void pick_up(Play& play, Hero& hero, int parcel) {
    std::vector<Parcel>& parcels = play.site_of(hero).parcels;
    const Parcel taken = parcels[parcel];
    parcels.erase(parcels.begin() + parcel);
    play.sound(hero, Sound::Pickup);
    receive(play, hero, taken.item, taken.uses_left);
}

Gear part_with(Play& play, Hero& hero, int slot) {
    Gear gear = std::exchange(hero.slots[slot], {});
    hero.held = hero.held == slot ? kNoSlot : hero.held;
    raise(play, hero, gear, {Verb::OnDrop});
    return gear;
}

void select_slot(Play& play, Hero& hero, int slot) {
    if (check_full(play, hero, slot)) {
        hero.held = hero.held == slot ? kNoSlot : slot;
    }
}

void drop_slot(Play& play, Hero& hero, int slot) {
    if (check_full(play, hero, slot)) {
        const Gear& gear = hero.slots[slot];
        play.tell("dropped", hero.seat, "item", play.item(gear.item).id);
        lay_down(play, hero.zone, hero.at, gear.item, gear.uses_left);
        part_with(play, hero, slot);
    }
}

void use_held(Play& play, Hero& hero) {
    Gear& gear = hero.slots[hero.held];
    const Item& item = play.item(gear.item);
    hero.cooldown = std::max(kShortestCooldown,
                             static_cast<int>(std::lround(kSlowCooldown / item.properties.speed)));
    ++hero.tally.uses;
    play.tell("used", hero.seat, "item", item.id);
    const bool worked = item.rules.empty() ? act_by_properties(play, hero, gear.item)
                                           : raise(play, hero, gear, {Verb::OnUse});
    if (item.properties.damage > 0) {
        hero.swing = {gear.item, effect_point(play, hero, gear.item)};
    }
    if (worked) {
        wear(play, hero, hero.held);
    }
}

}  // namespace tw::world
