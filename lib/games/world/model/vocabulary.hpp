// The words that rules are made of, and the parameters of each.
#pragma once

#include <array>
#include <span>

#include "games/world/model/rule.hpp"

namespace tw::world {

enum class Role : std::uint8_t { Trigger, Condition, Action };

constexpr NameTable<Role, 3> kRoles = {
    {{"trigger", Role::Trigger}, {"condition", Role::Condition}, {"action", Role::Action}}};

enum class Quantity : std::uint8_t {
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

struct Parameter {
    std::string_view name;  // Empty past the last one.
    Quantity quantity = Quantity::Text;
    std::string_view fallback;
};

struct RuleWord {
    std::string_view name;
    Verb verb;
    std::array<Parameter, 2> parameters;
    int required = 0;  // How many of them the text form must give.
};

std::span<const RuleWord> rule_words(Role role);

}  // namespace tw::world
