#include "games/world/model/vocabulary.hpp"

namespace tw::world {
namespace {

constexpr Parameter kVariableName = {"name"};
constexpr Parameter kVariableValue = {"value", Quantity::Value};
constexpr Parameter kSecondsParameter = {"seconds", Quantity::Seconds, "1"};
constexpr Parameter kAmountParameter = {"amount", Quantity::Points, "10"};

constexpr std::array<RuleWord, 10> kTriggerWords = {{
    {"onUse", Verb::OnUse, {}},
    {"onTouch", Verb::OnTouch, {}},
    {"onPickup", Verb::OnPickup, {}},
    {"onDrop", Verb::OnDrop, {}},
    {"onTimer", Verb::OnTimer, {kSecondsParameter}},
    {"onHpBelow", Verb::OnHpBelow, {{{"threshold", Quantity::Points, "50"}}}},
    {"onAreaEnter", Verb::OnAreaEnter, {}},
    {"onCustomEvent", Verb::OnCustomEvent, {{{"eventName"}}}},
    {"onNearItem", Verb::OnNearItem, {{{"radius", Quantity::Radius, "10"}, {"itemId"}}}},
    {"onDayNight", Verb::OnDayNight, {{{"phase", Quantity::Phase}}}},
}};

constexpr std::array<RuleWord, 4> kConditionWords = {{
    {"hpAbove", Verb::HpAbove, {{{"threshold", Quantity::Points, "0"}}}},
    {"hpBelow", Verb::HpBelow, {{{"threshold", Quantity::Points, "100"}}}},
    {"hasVariable", Verb::HasVariable, {kVariableName}, 1},
    {"variableEquals", Verb::VariableEquals, {kVariableName, kVariableValue}, 2},
}};

constexpr std::array<RuleWord, 15> kActionWords = {{
    {"damage", Verb::Damage, {kAmountParameter}},
    {"heal", Verb::Heal, {kAmountParameter}},
    {"particle", Verb::Particle, {{{"type", Quantity::Text, "sparks"}}}},
    {"sound", Verb::Sound, {{{"name", Quantity::Text, "hit_default"}}}},
    {"setPixel",
     Verb::SetPixel,
     {{{"material", Quantity::Material, "1"}, {"radius", Quantity::Radius, "1"}}}},
    {"deletePixel", Verb::DeletePixel, {{{"radius", Quantity::Radius, "2"}}}},
    {"teleport", Verb::Teleport, {{{"x", Quantity::Length, "0"}, {"y", Quantity::Length, "0"}}}, 2},
    {"message", Verb::Message, {{{"text"}}}, 1},
    {"setVariable", Verb::SetVariable, {kVariableName, kVariableValue}, 2},
    {"sendEvent", Verb::SendEvent, {{{"eventName"}, {"scope", Quantity::Scope}}}, 1},
    {"cameraShake", Verb::CameraShake, {{{"intensity", Quantity::Radius, "3"}}}},
    {"wait", Verb::Wait, {kSecondsParameter}},
    {"giveItem", Verb::GiveItem, {{{"itemId"}}}, 1},
    {"light",
     Verb::Light,
     {{{"color", Quantity::Color, "#ffd54f"}, {"radius", Quantity::Radius, "10"}}}},
    {"getVariable", Verb::GetVariable, {kVariableName}, 1},
}};

std::string usage_of(const RuleWord& word) {
    std::string usage(word.name);
    for (int index = 0; index < std::ssize(word.parameters); ++index) {
        const Parameter& parameter = word.parameters[index];
        if (index < word.required) {
            usage += fmt::format(" {}", parameter.name);
        } else if (!parameter.fallback.empty()) {
            usage += fmt::format(" [{}: {}]", parameter.name, parameter.fallback);
        } else if (!parameter.name.empty()) {
            usage += fmt::format(" [{}]", parameter.name);
        }
    }
    return usage;
}

}  // namespace

std::span<const RuleWord> rule_words(Role role) {
    const std::array<std::span<const RuleWord>, kRoles.size()> all = {
        kTriggerWords, kConditionWords, kActionWords};
    return all[static_cast<int>(role)];
}

std::string_view verb_name(Verb verb) {
    for (const Named<Role>& role : kRoles) {
        for (const RuleWord& word : rule_words(role.value)) {
            if (word.verb == verb) {
                return word.name;
            }
        }
    }
    return "unknown";
}

std::string describe_rule_words() {
    std::string lines;
    for (const Named<Role>& role : kRoles) {
        for (const RuleWord& word : rule_words(role.value)) {
            lines += fmt::format("{:<10} {}\n", role.name, usage_of(word));
        }
    }
    return lines;
}

}  // namespace tw::world
