#include "games/world/model/vocabulary.hpp"

namespace tw::world {
namespace {

constexpr RuleParameter kVariableName = {"name"};
constexpr RuleParameter kVariableValue = {"value", ParameterType::Value};
constexpr RuleParameter kSecondsParameter = {"seconds", ParameterType::Seconds, "1"};
constexpr RuleParameter kAmountParameter = {"amount", ParameterType::Points, "10"};

constexpr std::array<RuleWord, 10> kTriggerWords = {{
    {"onUse", ClauseKind::OnUse, {}},
    {"onTouch", ClauseKind::OnTouch, {}},
    {"onPickup", ClauseKind::OnPickup, {}},
    {"onDrop", ClauseKind::OnDrop, {}},
    {"onTimer", ClauseKind::OnTimer, {kSecondsParameter}},
    {"onHpBelow", ClauseKind::OnHpBelow, {{{"threshold", ParameterType::Points, "50"}}}},
    {"onAreaEnter", ClauseKind::OnAreaEnter, {}},
    {"onCustomEvent", ClauseKind::OnCustomEvent, {{{"eventName"}}}},
    {"onNearItem", ClauseKind::OnNearItem, {{{"radius", ParameterType::Radius, "10"}, {"itemId"}}}},
    {"onDayNight", ClauseKind::OnDayNight, {{{"phase", ParameterType::Phase}}}},
}};

constexpr std::array<RuleWord, 4> kConditionWords = {{
    {"hpAbove", ClauseKind::HpAbove, {{{"threshold", ParameterType::Points, "0"}}}},
    {"hpBelow", ClauseKind::HpBelow, {{{"threshold", ParameterType::Points, "100"}}}},
    {"hasVariable", ClauseKind::HasVariable, {kVariableName}, 1},
    {"variableEquals", ClauseKind::VariableEquals, {kVariableName, kVariableValue}, 2},
}};

constexpr std::array<RuleWord, 15> kActionWords = {{
    {"damage", ClauseKind::Damage, {kAmountParameter}},
    {"heal", ClauseKind::Heal, {kAmountParameter}},
    {"particle", ClauseKind::Particle, {{{"type", ParameterType::Text, "sparks"}}}},
    {"sound", ClauseKind::Sound, {{{"name", ParameterType::Text, "hit_default"}}}},
    {"setPixel",
     ClauseKind::SetPixel,
     {{{"material", ParameterType::Material, "1"}, {"radius", ParameterType::Radius, "1"}}}},
    {"deletePixel", ClauseKind::DeletePixel, {{{"radius", ParameterType::Radius, "2"}}}},
    {"teleport",
     ClauseKind::Teleport,
     {{{"x", ParameterType::Length, "0"}, {"y", ParameterType::Length, "0"}}},
     2},
    {"message", ClauseKind::Message, {{{"text"}}}, 1},
    {"setVariable", ClauseKind::SetVariable, {kVariableName, kVariableValue}, 2},
    {"sendEvent", ClauseKind::SendEvent, {{{"eventName"}, {"scope", ParameterType::Scope}}}, 1},
    {"cameraShake", ClauseKind::CameraShake, {{{"intensity", ParameterType::Radius, "3"}}}},
    {"wait", ClauseKind::Wait, {kSecondsParameter}},
    {"giveItem", ClauseKind::GiveItem, {{{"itemId"}}}, 1},
    {"light",
     ClauseKind::Light,
     {{{"color", ParameterType::Color, "#ffd54f"}, {"radius", ParameterType::Radius, "10"}}}},
    {"getVariable", ClauseKind::GetVariable, {kVariableName}, 1},
}};

std::string usage_of(const RuleWord& word) {
    std::string usage(word.name);
    for (int index = 0; index < std::ssize(word.parameters); ++index) {
        const RuleParameter& parameter = word.parameters[index];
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

std::span<const RuleWord> rule_words(ClauseRole role) {
    const std::array<std::span<const RuleWord>, kRoles.size()> all = {
        kTriggerWords, kConditionWords, kActionWords};
    return all[static_cast<int>(role)];
}

std::string describe_rule_words() {
    std::string lines;
    for (const Named<ClauseRole>& role : kRoles) {
        for (const RuleWord& word : rule_words(role.value)) {
            lines += fmt::format("{:<10} {}\n", role.name, usage_of(word));
        }
    }
    return lines;
}

}  // namespace tw::world
