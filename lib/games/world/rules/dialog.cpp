#include "games/world/rules/dialog.hpp"

#include <algorithm>
#include <cassert>

#include "games/world/rules/inventory.hpp"

namespace tw::world {
namespace {

void show_line(WorldState& state, PlayerState& player, int line) {
    if (line >= std::ssize(dialog_npc(state, player).dialogs[player.dialog.variant])) {
        close_dialog(state, player);
        return;
    }
    player.dialog.line = line;
    state.log("said", player.seat, "npc", dialog_npc(state, player).id, "text",
              current_line(state, player).text);
}

// Returns half the price, reduced in proportion to the item's wear.
int resale_value(const WorldState& state, const CarriedItem& carried, int price) {
    const std::int64_t full = state.item(carried.item).properties.durability;
    return static_cast<int>(full == 0 ? price / 2
                                      : price * std::min<std::int64_t>(carried.uses_left, full) /
                                            (2 * full));
}

}  // namespace

void open_dialog(WorldState& state, PlayerState& player, int npc) {
    const auto dialogs = static_cast<int>(state.area_spec(player).npcs[npc].dialogs.size());
    player.dialog = {npc, state.random.below(dialogs)};
    ++player.stats.talks;
    state.log_sound(player, Sound::Pickup);
    show_line(state, player, 0);
}

void close_dialog(WorldState& state, PlayerState& player) {
    if (player.dialog.is_open()) {
        state.log("parted", player.seat, "npc", dialog_npc(state, player).id);
        player.dialog = {};
    }
}

const NpcSpec& dialog_npc(const WorldState& state, const PlayerState& player) {
    assert(player.dialog.is_open());
    return state.area_spec(player).npcs[player.dialog.npc];
}

const DialogLine& current_line(const WorldState& state, const PlayerState& player) {
    return dialog_npc(state, player).dialogs[player.dialog.variant][player.dialog.line];
}

void choose_option(WorldState& state, PlayerState& player, int option) {
    if (!player.dialog.is_open() || player.dialog.trading) {
        return state.refuse(player, "there is nothing to choose");
    }
    const std::vector<DialogOption>& options = current_line(state, player).options;
    if (options.empty() && option == 0) {
        show_line(state, player, player.dialog.line + 1);
    } else if (option >= std::ssize(options)) {
        state.refuse(player, "there is no such option");
    } else if (options[option].action == DialogAction::Next) {
        show_line(state, player, options[option].next);
    } else if (options[option].action == DialogAction::Trade) {
        player.dialog.trading = true;
    } else {
        close_dialog(state, player);
    }
}

void buy_ware(WorldState& state, PlayerState& player, int ware) {
    if (!player.dialog.trading) {
        return state.refuse(player, "nobody is trading");
    }
    const std::vector<WareSpec>& wares = dialog_npc(state, player).wares;
    if (ware >= std::ssize(wares)) {
        return state.refuse(player, "there is no such ware");
    }
    const auto [item, price] = wares[ware];
    if (price > player.gold || free_slot(player) == kNoSlot) {
        return state.refuse(
            player, price > player.gold ? "there is not enough gold" : "the inventory is full");
    }
    player.gold -= price;
    state.log("bought", player.seat, "item", state.item(item).id, "price", price);
    player.held = receive_item(state, player, item, state.item(item).properties.durability);
}

void sell_slot(WorldState& state, PlayerState& player, int slot) {
    if (!player.dialog.trading || slot >= kSlots || player.slots[slot].empty()) {
        return state.refuse(player,
                            player.dialog.trading ? "the slot is empty" : "nobody is trading");
    }
    const CarriedItem& carried = player.slots[slot];
    const std::vector<WareSpec>& wares = dialog_npc(state, player).wares;
    const auto offer = std::ranges::find_if(wares, [&](const WareSpec& ware) {
        return ware.item == carried.item || ware.item == state.item_spec(carried.item).original;
    });
    if (offer == wares.end()) {
        return state.refuse(player, "a merchant buys back only its own wares");
    }
    const int price = resale_value(state, carried, offer->price);
    player.gold = std::min(player.gold + price, kMaxGold);
    state.log("sold", player.seat, "item", state.item(carried.item).id, "price", price);
    remove_from_slot(state, player, slot);
}

}  // namespace tw::world
