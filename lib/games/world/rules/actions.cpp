// What the actions of rules do.

#include "games/world/rules/behavior.hpp"
#include "games/world/rules/inventory.hpp"

namespace tw::world {
namespace {

constexpr int kShakeTicks = 15;

void warn_of(Play& play, const Hero& hero, const char* what, std::string_view name) {
    play.report("warning", hero.seat, [&] {
        return Json::object({{"text", fmt::format("there is no {} {}", what, quote(name))}});
    });
}

void send_event(Play& play, Hero& hero, Gear& gear, const Clause& action) {
    const Signal signal{Verb::OnCustomEvent, action.texts[0]};
    if (signal.name.empty()) {
        return;
    }
    play.tell("sent", hero.seat, "name", signal.name);
    if (action.texts[1] == "all") {
        raise_for_all(play, hero, signal);
    } else {
        raise(play, hero, gear, signal);
    }
}

void set_variable(Play& play, const Hero& hero, const Clause& action) {
    if (!action.texts[0].empty()) {
        play.variables.set(action.texts[0], action.value);
        play.report("variable", hero.seat, [&] {
            return Json::object({{"name", action.texts[0]}, {"value", action.value}});
        });
    }
}

void give_copy(Play& play, Hero& hero, const std::string& id) {
    const int item = play.realm->world.find_item(id);
    if (item == kNotFound) {
        warn_of(play, hero, "item", id);
    } else {
        receive(play, hero, item, play.item(item).properties.durability);
    }
}

void toggle_light(Play& play, const Hero& hero, Gear& gear, const Clause& action) {
    gear.glow_color = action.numbers[0];
    gear.glow_radius = gear.glow_radius > 0 ? 0 : action.numbers[1];
    play.report("light", hero.seat, [&] { return Json::object({{"on", gear.glow_radius > 0}}); });
}

void teleport_hero(Play& play, Hero& hero, const Clause& action) {
    hero.at = play.site_of(hero).ground.kept_inside(
        {action.numbers[0], action.numbers[1], hero.at.floor});
    play.report("teleported", hero.seat,
                [&] { return Json::object({{"at", place_json(hero.at)}}); });
}

void shake_camera(Play& play, Hero& hero, const Clause& action) {
    hero.shake = cell_of(action.numbers[0] + kCell / 2);
    hero.shake_until = play.tick + kShakeTicks;
    play.report("shake", hero.seat, [&] { return Json::object({{"intensity", hero.shake}}); });
}

}  // namespace

void play_sound(Play& play, const Hero& hero, std::string_view name) {
    if (const std::optional<Sound> sound = preset_called(kSounds, name)) {
        play.sound(hero, *sound);
    } else {
        warn_of(play, hero, "sound", name);
    }
}

void spawn_particles(Play& play, const Hero& hero, const Place& at, std::string_view name) {
    if (const std::optional<Particle> particle = preset_called(kParticles, name)) {
        play.burst(hero, at, *particle);
    } else if (name != kNoParticle) {
        warn_of(play, hero, "particle", name);
    }
}

void paint_cells(Play& play, const Hero& hero, const Place& at, int radius, MaterialId material) {
    const int changed = play.site_of(hero).ground.fill_diamond(at, radius, material);
    play.report("cells", hero.seat, [&] {
        return Json::object({{"material", material_name(play.zone_of(hero).materials, material)},
                             {"x", cell_of(at.x)},
                             {"y", cell_of(at.y)},
                             {"changed", changed}});
    });
}

void perform_action(Play& play, Hero& hero, Gear& gear, const Clause& action) {
    const Place at = effect_point(play, hero, gear.item);
    switch (action.verb) {
        case Verb::Damage:
            return change_hp(play, hero, -action.numbers[0]);
        case Verb::Heal:
            return change_hp(play, hero, action.numbers[0]);
        case Verb::Particle:
            return spawn_particles(play, hero, at, action.texts[0]);
        case Verb::Sound:
            return play_sound(play, hero, action.texts[0]);
        case Verb::SetPixel:
            return paint_cells(play, hero, at, cell_of(action.numbers[1]),
                               static_cast<MaterialId>(action.numbers[0]));
        case Verb::DeletePixel:
            return paint_cells(play, hero, at, cell_of(action.numbers[0]), Air);
        case Verb::Teleport:
            return teleport_hero(play, hero, action);
        case Verb::Message:
            return action.texts[0].empty() ? void() : play.say(hero, action.texts[0]);
        case Verb::SetVariable:
            return set_variable(play, hero, action);
        case Verb::SendEvent:
            return send_event(play, hero, gear, action);
        case Verb::CameraShake:
            return shake_camera(play, hero, action);
        case Verb::GiveItem:
            return give_copy(play, hero, action.texts[0]);
        case Verb::Light:
            return toggle_light(play, hero, gear, action);
        case Verb::Unknown:
            return warn_of(play, hero, "action", action.type);
        default:
            return;
    }
}

}  // namespace tw::world
