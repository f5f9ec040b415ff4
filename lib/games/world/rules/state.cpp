#include "games/world/rules/state.hpp"

#include <algorithm>

namespace tw::world {
namespace {

constexpr int kMessageTicks = 180;

void load_inventory(WorldState& state, const Inventory& inventory, PlayerState& player) {
    for (int slot = 0; slot < kSlots; ++slot) {
        if (!inventory.slots[slot].empty()) {
            const int item = state.spec->item_with_id(inventory.slots[slot]);
            player.slots[slot] =
                state.new_carried_item(item, state.item(item).properties.uses_left);
        }
    }
    player.held = inventory.held != kNoSlot && !player.slots[inventory.held].empty()
                      ? inventory.held
                      : kNoSlot;
    player.gold = inventory.gold;
    player.hp = std::min(inventory.hp.value_or(player.hp), player.hp);
    if (!inventory.area_id.empty() && !state.rules().start) {
        player.area = state.spec->world.require_area(inventory.area_id);
        player.at = inventory.at;
    }
}

PlayerState new_player(WorldState& state, int seat) {
    const WorldSpec& spec = *state.spec;
    PlayerState player{.seat = seat,
                       .area = spec.start,
                       .at = spec.world.areas[spec.start].spawn,
                       .hp = spec.rules.hp};
    if (seat < std::ssize(spec.world.inventories)) {
        const Inventory& inventory = spec.world.inventories[seat];
        at_place("the inventory of " + quote(inventory.player),
                 [&] { load_inventory(state, inventory, player); });
    }
    player.at = state.cells_of(player).clamp_inside(player.at);
    player.visited.resize(spec.floors);
    state.mark_visited(player);
    return player;
}

}  // namespace

WorldState::WorldState(const WorldSpec& its_spec, int seats, Seed its_seed)
    : spec(&its_spec),
      seed(its_seed),
      random(its_seed),
      time(its_spec.rules.time),
      variables(its_spec.world.variables) {
    for (const WorldArea& area : spec->world.areas) {
        AreaState& area_state =
            areas.emplace_back(AreaState{CellMap(area, rules().movement.collision)});
        reset_npcs(static_cast<int>(areas.size()) - 1);
        for (const Entity& entity : area.entities) {
            if (entity.kind == EntityKind::Item) {
                const int index = spec->item_with_id(item_of(entity));
                area_state.ground_items.push_back(
                    {entity.id, index, item(index).properties.uses_left, entity.at, ++serials});
            }
        }
    }
    for (int seat = 0; seat < seats; ++seat) {
        players.push_back(new_player(*this, seat));
        order.push_back(seat);
    }
}

// A script may have more to say once its player is dead.
bool WorldState::is_over() const {
    return tick >= rules().ticks || !fault.empty() ||
           (rules().scripted ? players.front().left
                             : std::ranges::none_of(players, &PlayerState::is_present));
}

void WorldState::add_burst(const PlayerState& player, const Position& at, Particle particle) {
    ++burst_count;
    bursts[burst_count % kKeptBursts] = {burst_count, tick, player.area, at, particle};
    log("particle", player.seat, "name", name_of(kParticles, particle));
}

void WorldState::show_message(PlayerState& player, std::string text) {
    log("message", player.seat, "text", text);
    player.message = std::move(text);
    player.message_until = tick + kMessageTicks;
}

void WorldState::halt(std::string why) {
    if (fault.empty()) {
        fault = std::move(why);
        log<Weight::KeyMoment>("fault", kNoSeat, "text", fault);
    }
}

void WorldState::reset_npcs(int area) {
    areas[area].npcs = map_to_vector(spec->areas[area].npcs, [](const NpcSpec& npc) {
        const bool patrols = npc.kind == EntityKind::Hostile || npc.kind == EntityKind::Guard;
        return NpcState{npc.home, npc.hp, patrols ? NpcMode::Patrol : NpcMode::Idle};
    });
}

bool WorldState::has_visited(const PlayerState& player, int area) const {
    const auto first = player.visited.begin() + spec->areas[area].first_floor;
    return std::count(first, first + spec->world.areas[area].floors, 1) > 0;
}

CarriedItem WorldState::new_carried_item(int index, int uses_left) {
    return {index, uses_left, ++serials, 0, 0, std::vector<int>(item(index).rules.size())};
}

std::string_view shown_message(const WorldState& state, const PlayerState& player) {
    return state.tick < player.message_until ? std::string_view(player.message) : "";
}

}  // namespace tw::world
