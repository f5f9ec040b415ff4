#include "games/world/rules/inventory.hpp"

#include <algorithm>
#include <cassert>

#include "games/world/rules/item_rules.hpp"

namespace tw::world {
namespace {

constexpr int kShortestCooldown = 5;
constexpr double kBaseCooldown = 30;

// An item without rules breaks cells if it is strong enough.
constexpr int kLeastBreakingDamage = 20;
constexpr int kDamagePerRadius = 30;
constexpr int kMaxBreakRadius = 3;

bool check_full(WorldState& state, const PlayerState& player, int slot) {
    const bool is_full = slot < kSlots && !player.slots[slot].empty();
    if (!is_full) {
        state.refuse(player, "the slot is empty");
    }
    return is_full;
}

// Uses an item that has no rules, and returns whether that did anything.
bool act_by_properties(WorldState& state, const PlayerState& player, int item) {
    const ItemProperties& properties = state.item(item).properties;
    const bool has_particle = properties.particle != kNoParticle;
    if (properties.damage <= 0 && !has_particle) {
        return false;
    }
    const Position at = effect_point(state, player, item);
    play_sound(state, player, properties.sound);
    spawn_particles(state, player, at,
                    has_particle ? properties.particle : name_of(kParticles, properties.element));
    if (properties.damage >= kLeastBreakingDamage) {
        paint_cells(state, player, at,
                    std::min(kMaxBreakRadius, properties.damage / kDamagePerRadius), Air);
    }
    return true;
}

void wear_out(WorldState& state, PlayerState& player, int slot) {
    CarriedItem& carried = player.slots[slot];
    const Item& item = state.item(carried.item);
    if (item.properties.durability == 0 || --carried.uses_left > 0) {
        return;
    }
    state.log_sound(player, Sound::Break);
    state.add_burst(player, player.at, Particle::Shatter);
    state.log<Weight::KeyMoment>("broke", player.seat, "item", item.id);
    state.show_message(player, fmt::format("{} broke!", item.name));
    remove_from_slot(state, player, slot);
}

}  // namespace

int free_slot(const PlayerState& player) {
    const auto* const slot = std::ranges::find_if(player.slots, &CarriedItem::empty);
    return slot == player.slots.end() ? kNoSlot : static_cast<int>(slot - player.slots.begin());
}

int slot_of(const WorldState& state, const PlayerState& player, int item) {
    const auto* const slot = std::ranges::find_if(player.slots, [&](const CarriedItem& carried) {
        return !carried.empty() &&
               (carried.item == item || state.item_spec(carried.item).original == item);
    });
    return slot == player.slots.end() ? kNoSlot : static_cast<int>(slot - player.slots.begin());
}

int receive_item(WorldState& state, PlayerState& player, int item, int uses_left) {
    const int slot = free_slot(player);
    if (slot == kNoSlot) {
        state.log("dropped", player.seat, "item", state.item(item).id);
        add_ground_item(state, player.area, player.at, item, uses_left);
        return slot;
    }
    player.slots[slot] = state.new_carried_item(item, uses_left);
    ++player.stats.pickups;
    state.log<Weight::KeyMoment>("got", player.seat, "item", state.item(item).id);
    raise_event(state, player, player.slots[slot], {ClauseKind::OnPickup});
    return slot;
}

void add_ground_item(WorldState& state, int area, const Position& at, int item, int uses_left) {
    std::vector<GroundItem>& ground_items = state.areas[area].ground_items;
    if (ground_items.size() >= kMaxRecords) {
        state.halt(fmt::format("area {} is full: {} lie on its ground",
                               quote(state.spec->world.areas[area].name),
                               count_of(kMaxRecords, "item")));
        return;
    }
    ground_items.push_back({state.item(item).id, item, uses_left, at, ++state.serials});
}

int item_in_reach(const AreaState& area_state, const Position& at) {
    return nearest_index(area_state.ground_items, at, kPickupRange + 1,
                         [](const GroundItem&) { return true; });
}

void pick_up(WorldState& state, PlayerState& player, int ground_item) {
    std::vector<GroundItem>& ground_items = state.area_state(player).ground_items;
    const GroundItem taken = ground_items[ground_item];
    ground_items.erase(ground_items.begin() + ground_item);
    state.log_sound(player, Sound::Pickup);
    receive_item(state, player, taken.item, taken.uses_left);
}

CarriedItem remove_from_slot(WorldState& state, PlayerState& player, int slot) {
    assert(!player.slots[slot].empty());
    CarriedItem carried = std::exchange(player.slots[slot], {});
    player.held = player.held == slot ? kNoSlot : player.held;
    raise_event(state, player, carried, {ClauseKind::OnDrop});
    return carried;
}

void select_slot(WorldState& state, PlayerState& player, int slot) {
    if (check_full(state, player, slot)) {
        player.held = player.held == slot ? kNoSlot : slot;
    }
}

void drop_slot(WorldState& state, PlayerState& player, int slot) {
    if (check_full(state, player, slot)) {
        const CarriedItem& carried = player.slots[slot];
        state.log("dropped", player.seat, "item", state.item(carried.item).id);
        add_ground_item(state, player.area, player.at, carried.item, carried.uses_left);
        remove_from_slot(state, player, slot);
    }
}

void use_held(WorldState& state, PlayerState& player) {
    assert(player.held != kNoSlot);
    CarriedItem& carried = player.slots[player.held];
    const Item& item = state.item(carried.item);
    player.cooldown = std::max(
        kShortestCooldown, static_cast<int>(std::lround(kBaseCooldown / item.properties.speed)));
    ++player.stats.uses;
    state.log("used", player.seat, "item", item.id);
    const bool worked = item.rules.empty()
                            ? act_by_properties(state, player, carried.item)
                            : raise_event(state, player, carried, {ClauseKind::OnUse});
    if (item.properties.damage > 0) {
        player.swing = {carried.item, effect_point(state, player, carried.item)};
    }
    if (worked) {
        wear_out(state, player, player.held);
    }
}

}  // namespace tw::world
