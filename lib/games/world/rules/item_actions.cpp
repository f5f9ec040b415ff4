// What the actions of rules do.

#include "games/world/rules/inventory.hpp"
#include "games/world/rules/item_rules.hpp"

namespace tw::world {
namespace {

constexpr int kShakeTicks = 15;

void warn_of_unknown(WorldState& state, const PlayerState& player, const char* what,
                     std::string_view name) {
    state.log("warning", player.seat, "text", fmt::format("there is no {} {}", what, quote(name)));
}

void send_event(WorldState& state, PlayerState& player, CarriedItem& carried,
                const Clause& action) {
    const TriggerEvent event{ClauseKind::OnCustomEvent, action.texts[0]};
    if (event.name.empty()) {
        return;
    }
    state.log("sent", player.seat, "name", event.name);
    if (action.texts[1] == "all") {
        raise_for_all_items(state, player, event);
    } else {
        raise_event(state, player, carried, event);
    }
}

void set_variable(WorldState& state, const PlayerState& player, const Clause& action) {
    if (!action.texts[0].empty()) {
        state.variables.set(action.texts[0], action.value);
        state.log("variable", player.seat, "name", action.texts[0], "value", action.value);
    }
}

void give_copy(WorldState& state, PlayerState& player, const std::string& id) {
    const int item = state.spec->world.find_item(id);
    if (item == kNotFound) {
        warn_of_unknown(state, player, "item", id);
    } else {
        receive_item(state, player, item, state.item(item).properties.durability);
    }
}

void toggle_light(WorldState& state, const PlayerState& player, CarriedItem& carried,
                  const Clause& action) {
    carried.glow_color = action.numbers[0];
    carried.glow_radius = carried.glow_radius > 0 ? 0 : action.numbers[1];
    state.log("light", player.seat, "on", carried.glow_radius > 0);
}

void teleport_player(WorldState& state, PlayerState& player, const Clause& action) {
    player.at = state.cells_of(player).clamp_inside(
        {action.numbers[0], action.numbers[1], player.at.floor});
    state.log("teleported", player.seat, "at", position_json(player.at));
}

void shake_camera(WorldState& state, PlayerState& player, const Clause& action) {
    player.shake = cell_of(action.numbers[0] + kCell / 2);
    player.shake_until = state.tick + kShakeTicks;
    state.log("shake", player.seat, "intensity", player.shake);
}

}  // namespace

void play_sound(WorldState& state, const PlayerState& player, std::string_view name) {
    if (const std::optional<Sound> sound = find_preset(kSounds, name)) {
        state.log_sound(player, *sound);
    } else {
        warn_of_unknown(state, player, "sound", name);
    }
}

void spawn_particles(WorldState& state, const PlayerState& player, const Position& at,
                     std::string_view name) {
    if (const std::optional<Particle> particle = find_preset(kParticles, name)) {
        state.add_burst(player, at, *particle);
    } else if (name != kNoParticle) {
        warn_of_unknown(state, player, "particle", name);
    }
}

void paint_cells(WorldState& state, const PlayerState& player, const Position& at, int radius,
                 MaterialId material) {
    const int changed = state.area_state(player).cell_map.fill_diamond(at, radius, material);
    state.log("cells", player.seat, "material",
              material_name(state.area_of(player).materials, material), "x", cell_of(at.x), "y",
              cell_of(at.y), "changed", changed);
}

void perform_action(WorldState& state, PlayerState& player, CarriedItem& carried,
                    const Clause& action) {
    const Position at = effect_point(state, player, carried.item);
    switch (action.kind) {
        case ClauseKind::Damage:
            return change_hp(state, player, -action.numbers[0]);
        case ClauseKind::Heal:
            return change_hp(state, player, action.numbers[0]);
        case ClauseKind::Particle:
            return spawn_particles(state, player, at, action.texts[0]);
        case ClauseKind::Sound:
            return play_sound(state, player, action.texts[0]);
        case ClauseKind::SetPixel:
            return paint_cells(state, player, at, cell_of(action.numbers[1]),
                               static_cast<MaterialId>(action.numbers[0]));
        case ClauseKind::DeletePixel:
            return paint_cells(state, player, at, cell_of(action.numbers[0]), Air);
        case ClauseKind::Teleport:
            return teleport_player(state, player, action);
        case ClauseKind::Message:
            return action.texts[0].empty() ? void() : state.show_message(player, action.texts[0]);
        case ClauseKind::SetVariable:
            return set_variable(state, player, action);
        case ClauseKind::SendEvent:
            return send_event(state, player, carried, action);
        case ClauseKind::CameraShake:
            return shake_camera(state, player, action);
        case ClauseKind::GiveItem:
            return give_copy(state, player, action.texts[0]);
        case ClauseKind::Light:
            return toggle_light(state, player, carried, action);
        case ClauseKind::Unknown:
            return warn_of_unknown(state, player, "action", action.type);
        default:
            return;
    }
}

}  // namespace tw::world
