#include "games/bomber/rules/rules.hpp"

#include <cmath>

#include "games/bomber/rules/walker.hpp"
#include "json/writer.hpp"

namespace tw::bomber {
namespace {

constexpr double kSlowestSpeed = 0.125;
constexpr double kFastestSpeed = double{kMaxSpeed} / kPixel;

int walker_length(double pixels) {
    return static_cast<int>(std::lround(pixels * kPixel));
}

KitLevels read_levels(JsonView bombs, JsonView reach, JsonView speed) {
    return {bombs.integer(0, kMaxBombs), reach.integer(1, kMaxReach), read_speed(speed)};
}

std::vector<Pickup> read_power_ups(JsonView list) {
    std::vector<Pickup> items;
    for (const std::string& name : read_words(list)) {
        items.push_back(list.locate([&] { return require_named(kPowerUps, name, "item").value; }));
    }
    return items;
}

// Reads which items burn: true for all, false for none, or a list of names.
std::array<bool, kItemKinds> read_burning(JsonView choice) {
    std::array<bool, kItemKinds> burns{};
    if (choice.json().get_if<bool>() != nullptr) {
        burns.fill(choice.boolean());
    } else {
        for (const Pickup item : read_power_ups(choice)) {
            burns[static_cast<int>(item)] = true;
        }
    }
    burns[static_cast<int>(Pickup::Door)] = false;
    return burns;
}

FieldRules read_field_rules(JsonView rules) {
    return {.fuse = rules["fuse_ticks"].integer(1, kOneMinute),
            .flame = rules["flame_ticks"].integer(1, kOneMinute),
            .chain_delay = rules["chain_delay_ticks"].integer(0, kOneMinute),
            .slide = rules["slide_ticks"].integer(1, kOneMinute),
            .punch_tiles = rules["punch_tiles"].integer(1, kMaxReach),
            .flight = rules["flight_ticks"].integer(1, kOneMinute),
            .hop = rules["hop_ticks"].integer(1, kOneMinute),
            .burns = read_burning(rules["items_burn"])};
}

Kit read_starting_kit(JsonView rules, const UpgradeRules& upgrades) {
    Kit kit{read_levels(rules["start_bombs"], rules["start_reach"], rules["start_speed"])};
    for (const Pickup item : read_power_ups(rules["start_items"])) {
        if (item == Pickup::Invincible || item == Pickup::Skull) {
            rules["start_items"].refuse(
                fmt::format("{} wears off, so it cannot be in a kit", item_name(item)));
        }
        kit.improve(item, upgrades);
    }
    return kit;
}

}  // namespace

int read_speed(JsonView pixels_a_tick) {
    return walker_length(pixels_a_tick.number(kSlowestSpeed, kFastestSpeed));
}

int read_chance(JsonView share) {
    return static_cast<int>(std::lround(share.number(0, 1) * Random::kCertain));
}

std::vector<std::string> read_words(JsonView list) {
    const auto word_of = [](JsonView item) {
        return item.json().is_number() ? json_text(item.json()) : item.text();
    };
    std::vector<std::string> words;
    if (list.json().get_if<Json::Array>() != nullptr) {
        for (const JsonView item : list.items()) {
            words.push_back(word_of(item));
        }
        return words;
    }
    const std::string text = word_of(list);
    for (const std::string_view word : split(text, ',')) {
        if (!trim(word).empty()) {
            words.emplace_back(trim(word));
        }
    }
    return words;
}

RoundRules read_round_rules(JsonView rules) {
    const UpgradeRules upgrades{
        read_levels(rules["max_bombs"], rules["max_reach"], rules["max_speed"]),
        walker_length(rules["speed_step"].number(0, kFastestSpeed))};
    return {.field = read_field_rules(rules),
            .starting_kit = read_starting_kit(rules, upgrades),
            .upgrades = upgrades,
            .disease = {.length = rules["disease_ticks"].integer(1, kOneDay),
                        .slow_speed = read_speed(rules["slow_speed"]),
                        .fast_speed = read_speed(rules["fast_speed"]),
                        .drop_interval = rules["auto_drop_ticks"].integer(1, kOneMinute)},
            .own_damage = rules["own_damage"].boolean(),
            .team_damage = rules["team_damage"].boolean(),
            .invincibility = rules["invincible_ticks"].integer(1, kOneDay),
            .stun = rules["stun_ticks"].integer(0, kOneMinute)};
}

}  // namespace tw::bomber
