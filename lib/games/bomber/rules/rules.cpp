#include "games/bomber/rules/rules.hpp"

#include "games/bomber/rules/walker.hpp"
#include "json/writer.hpp"

namespace tw::bomber {
namespace {

constexpr double kSlowestSpeed = 0.125;
constexpr double kFastestSpeed = double{kMaxSpeed} / kPixel;

KitLevels read_levels(JsonView bombs, JsonView reach, JsonView speed) {
    return {bombs.integer(0, kMaxBombs), reach.integer(1, kMaxReach), read_speed(speed)};
}

std::vector<Pickup> read_power_ups(JsonView list) {
    return map_to_vector(read_words(list), [&](const std::string& name) {
        return list.locate([&] { return require_named(kPowerUps, name, "item").value; });
    });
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
    return read_fixed_point(pixels_a_tick, kSlowestSpeed, kFastestSpeed, kPixel);
}

int read_chance(JsonView share) {
    return read_fixed_point(share, 0, 1, Random::kCertain);
}

std::vector<std::string> read_words(JsonView list) {
    if (list.json().get_if<Json::Array>() != nullptr) {
        return map_to_vector(list.items(), read_word);
    }
    std::vector<std::string> words;
    const std::string text = read_word(list);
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
        read_fixed_point(rules["speed_step"], 0, kFastestSpeed, kPixel)};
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
