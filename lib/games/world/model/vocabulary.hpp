// The words that rules are made of, and the parameters of each.
#pragma once

#include <array>
#include <span>

#include "core/enum_names.hpp"
#include "games/world/model/rule.hpp"

namespace tw::world {

enum class ClauseRole : std::uint8_t { Trigger, Condition, Action };

constexpr auto kRoles =
    enum_names(ClauseRole::Trigger, ClauseRole::Action, {"trigger", "condition", "action"});

enum class ParameterType : std::uint8_t {
    Points,
    Length,
    Radius,
    Seconds,
    Material,
    Color,
    Text,
    Phase,
    Scope,
    Value
};

struct RuleParameter {
    std::string_view name;  // Empty past the last one.
    ParameterType type = ParameterType::Text;
    std::string_view fallback;  // The default value, as text.
};

struct RuleWord {
    std::string_view name;
    ClauseKind kind;
    std::array<RuleParameter, 2> parameters;
    int required = 0;  // How many of them the text form must give.
};

std::span<const RuleWord> rule_words(ClauseRole role);

}  // namespace tw::world
