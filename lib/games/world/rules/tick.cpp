#include "games/world/rules/tick.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "games/world/rules/daylight.hpp"
#include "games/world/rules/dialog.hpp"
#include "games/world/rules/inventory.hpp"
#include "games/world/rules/item_rules.hpp"
#include "games/world/rules/npcs.hpp"

namespace tw::world {
namespace {

// 1 / sqrt(2), in hundred-thousandths.
constexpr std::int64_t kDiagonalShare = 70'711;
constexpr std::int64_t kWholeShare = 100'000;

// A player who walks diagonally faces up or down.
Direction facing_of(Coord heading) {
    if (heading.y != 0) {
        return heading.y < 0 ? Direction::Up : Direction::Down;
    }
    return heading.x < 0 ? Direction::Left : Direction::Right;
}

void walk(WorldState& state, PlayerState& player) {
    PlayerInput& input = player.input;
    const auto [x, y] = input.move;
    if (x == 0 && y == 0) {
        player.facing = input.face == Direction::None ? player.facing : input.face;
        return;
    }
    player.facing = facing_of(input.move);
    const std::int64_t share = x != 0 && y != 0 ? kDiagonalShare : kWholeShare;
    const auto step =
        static_cast<Fixed>((state.rules().movement.speed * share + kWholeShare / 2) / kWholeShare);
    player.at = state.cells_of(player).slide(player.at, x * step, y * step, &CellMap::fits_player);
    if (input.ticks == 1) {
        input.move = {};
    }
    input.ticks = std::max(input.ticks - 1, 0);
}

void enter_portal(WorldState& state, PlayerState& player, int index) {
    const Portal& portal = state.area_of(player).portals[index];
    const PortalSpec& spec = state.area_spec(player).portals[index];
    if (spec.target == kNotFound) {
        state.refuse(player, "the portal leads nowhere");
    } else if (!has_key_to(state, player, player.area, index)) {
        state.log("locked", player.seat, "portal", portal.id, "needs", portal.key);
        state.show_message(
            player, fmt::format("Locked. It needs: {}",
                                spec.key == kNotFound ? portal.key : state.item(spec.key).name));
    } else {
        close_dialog(state, player);
        player.portal = index;
        player.fade = 2 * kFadeTicks;
    }
}

void pass_through_portal(WorldState& state, PlayerState& player) {
    if (--player.fade != kFadeTicks) {
        return;
    }
    const int portal = std::exchange(player.portal, 0);
    move_to(state, player, state.area_spec(player).portals[portal].target,
            state.area_of(player).portals[portal].target);
    state.log<Weight::KeyMoment>("entered", player.seat, "area", state.area_of(player).id);
    raise_for_all_items(state, player, {ClauseKind::OnAreaEnter});
}

void interact(WorldState& state, PlayerState& player) {
    const InteractTarget target = target_from(state, player, player.at);
    if (target.kind == TargetKind::Portal) {
        enter_portal(state, player, target.index);
    } else if (player.dialog.is_open()) {
        close_dialog(state, player);
    } else if (target.kind == TargetKind::GroundItem) {
        pick_up(state, player, target.index);
    } else if (target.kind == TargetKind::Npc) {
        open_dialog(state, player, target.index);
    } else {
        const bool sees_item = item_in_reach(state.area_state(player), player.at) != kNotFound;
        state.refuse(player, sees_item ? "the inventory is full" : "nothing is within reach");
    }
}

void change_floor(WorldState& state, PlayerState& player) {
    const int floors = state.area_of(player).floors;
    if (floors == 1 || player.dialog.is_open()) {
        state.refuse(player, floors == 1 ? "the area has only one floor" : "a dialog is open");
    } else if (state.rules().movement.needs_stairs &&
               !state.cells_of(player).has_stairs_under(player.at)) {
        state.refuse(player, "there are no stairs here");
    } else {
        player.at.floor = (player.at.floor + 1) % floors;
        state.mark_visited(player);
        state.log("floor", player.seat, "floor", player.at.floor);
    }
}

void press_button(WorldState& state, PlayerState& player, Button button, int number) {
    switch (button) {
        case Button::Interact:
            return interact(state, player);
        case Button::Floor:
            return change_floor(state, player);
        case Button::Select:
            return select_slot(state, player, number);
        case Button::Drop:
            return drop_slot(state, player, number);
        case Button::Choose:
            return choose_option(state, player, number);
        case Button::Buy:
            return buy_ware(state, player, number);
        case Button::Sell:
            return sell_slot(state, player, number);
        case Button::None:
        case Button::Leave:
            return;
    }
}

void update_player(WorldState& state, PlayerState& player) {
    const Button button = std::exchange(player.input.button, Button::None);
    const int number = std::exchange(player.input.number, 0);
    player.actions = 0;
    if (player.fade > 0) {
        pass_through_portal(state, player);
        return;
    }
    player.clock += player.is_active() ? 1 : 0;
    if (!player.dialog.is_open()) {
        walk(state, player);
    }
    press_button(state, player, button, number);
    if (!player.is_active()) {
        return;
    }
    if (player.input.use && player.cooldown == 0 && player.held != kNoSlot) {
        use_held(state, player);
    }
    run_timers(state, player);
}

void run_occupied_areas(WorldState& state) {
    for (auto player = state.players.begin(); player != state.players.end(); ++player) {
        const auto is_there = [&](const PlayerState& other) {
            return other.area == player->area && other.is_active();
        };
        if (std::ranges::find_if(state.players, is_there) == player) {
            run_npcs(state, player->area);
        }
    }
}

template <typename Visit>
void for_each_present(WorldState& state, Visit visit) {
    for (const int seat : state.order) {
        if (state.players[seat].is_present()) {
            visit(state.players[seat]);
        }
    }
}

// Time passes only while somebody is outdoors.
void run_clock(WorldState& state) {
    const auto is_outdoors = [&](const PlayerState& player) {
        return player.is_present() && state.area_of(player).type == AreaType::Street;
    };
    if (std::ranges::none_of(state.players, is_outdoors)) {
        return;
    }
    state.time = (state.time + 1) % kDayTicks;
    const Phase phase = phase_at(state.time);
    if (static_cast<int>(phase) != state.time) {
        return;
    }
    const TriggerEvent event{ClauseKind::OnDayNight, name_of(kPhases, phase)};
    state.log("phase", kNoSeat, "name", event.name, "time", time_text(state.time));
    if (phase == Phase::Day || phase == Phase::Night) {
        for_each_present(state,
                         [&](PlayerState& player) { raise_for_all_items(state, player, event); });
    }
}

// Death is decided only at the end of the tick, so that a rule has had its chance to heal.
void finish_tick(WorldState& state, PlayerState& player) {
    player.cooldown = std::max(player.cooldown - 1, 0);
    if (player.hp == 0) {
        close_dialog(state, player);
        player.dead = true;
        player.died_at = state.tick;
        player.fade = 0;
        state.log<Weight::KeyMoment>("died", player.seat, "area", state.area_of(player).id);
    }
}

}  // namespace

void run_tick(WorldState& state) {
    assert(!state.is_over());
    ++state.tick;
    std::iota(state.order.begin(), state.order.end(), 0);
    state.random.shuffle(std::span(state.order));
    for_each_present(state, [&](PlayerState& player) { update_player(state, player); });
    run_occupied_areas(state);
    for_each_present(state, [&](PlayerState& player) {
        if (player.is_active()) {
            check_proximity(state, player);
        }
        resolve_swing(state, player);
    });
    run_clock(state);
    for_each_present(state, [&](PlayerState& player) { finish_tick(state, player); });
}

void set_input(WorldState& state, PlayerState& player, const PlayerInput& input) {
    player.input = input;
    if (input.button == Button::Leave && !std::exchange(player.left, true)) {
        state.log("left", player.seat);
    }
}

InteractTarget target_from(const WorldState& state, const PlayerState& player, const Position& at) {
    const std::vector<Portal>& portals = state.area_of(player).portals;
    const auto portal =
        std::ranges::find_if(portals, [&](const Portal& one) { return one.is_under(at); });
    if (portal != portals.end()) {
        return {TargetKind::Portal, static_cast<int>(portal - portals.begin())};
    }
    const AreaState& area_state = state.area_state(player);
    const int item = item_in_reach(area_state, at);
    if (item != kNotFound && free_slot(player) != kNoSlot) {
        return {TargetKind::GroundItem, item};
    }
    const int npc = nearest_npc(area_state, at, kTalkRange);
    const bool talks =
        npc != kNotFound && state.area_spec(player).npcs[npc].kind != EntityKind::Hostile;
    return talks ? InteractTarget{TargetKind::Npc, npc} : InteractTarget{};
}

void move_to(WorldState& state, PlayerState& player, int area, const Position& at) {
    close_dialog(state, player);
    const auto others = static_cast<SeatMask>(~(1U << player.seat));
    AreaState& old = state.area_state(player);
    std::ranges::for_each(old.npcs, [&](NpcState& npc) { npc.touching &= others; });
    std::ranges::for_each(old.ground_items, [&](GroundItem& item) { item.touching &= others; });
    const auto is_there = [&](const PlayerState& other) {
        return other.area == area && other.is_present();
    };
    if (std::ranges::none_of(state.players, is_there)) {
        state.reset_npcs(area);
    }
    player.area = area;
    player.at = state.cells_of(player).clamp_inside(at);
    state.mark_visited(player);
}

bool has_key_to(const WorldState& state, const PlayerState& player, int area, int portal) {
    return state.spec->world.areas[area].portals[portal].key.empty() ||
           slot_of(state, player, state.spec->areas[area].portals[portal].key) != kNoSlot;
}

}  // namespace tw::world
