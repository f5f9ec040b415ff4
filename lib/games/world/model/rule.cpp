#include "games/world/model/rule.hpp"

#include <algorithm>

#include "games/world/model/material.hpp"
#include "games/world/model/vocabulary.hpp"
#include "json/writer.hpp"

namespace tw::world {
namespace {

constexpr int kMostPoints = 1'000'000;
constexpr double kWidestRadius = 200;
constexpr double kLongestSeconds = 86'400;

// ManaVoxel's editor stores text that looks like a number as a number, and its engine takes either.
std::string parameter_text(JsonView json) {
    return json.json().is_number() ? json_text(json.json()) : json.text();
}

std::string one_of(const std::string& text, const std::vector<std::string>& choices,
                   const char* what) {
    if (!text.empty() && std::ranges::count(choices, to_lower(text)) == 0) {
        throw Error(unknown_name(what, text, choices));
    }
    return to_lower(text);
}

void add_parameter(Clause& clause, Quantity quantity, const std::string& text) {
    const auto add = [&](auto number) { clause.numbers.push_back(static_cast<int>(number)); };
    switch (quantity) {
        case Quantity::Points:
            return add(std::lround(checked_number(text, 0, kMostPoints)));
        case Quantity::Length:
            return add(from_cells(checked_number(text, -kFarthestCell, kFarthestCell)));
        case Quantity::Radius:
            return add(from_cells(checked_number(text, 0, kWidestRadius)));
        case Quantity::Seconds:
            return add(std::lround(kFramesPerSecond * checked_number(text, 0, kLongestSeconds)));
        case Quantity::Material:
            return add(material_called(usual_materials(), text));
        case Quantity::Color:
            return add(color_number(parse_color(text)));
        case Quantity::Phase:
            return clause.texts.push_back(one_of(text, {"day", "night"}, "phase"));
        case Quantity::Scope:
            return clause.texts.push_back(one_of(text, {"self", "all"}, "scope"));
        case Quantity::Text:
        case Quantity::Value:
            return clause.texts.push_back(text);
    }
}

Clause read_clause(JsonView json, Role role) {
    Clause clause{.type = json["type"].text()};
    const RuleWord* word = find_named(rule_words(role), clause.type);
    if (word == nullptr) {
        return clause;
    }
    clause.verb = word->verb;
    const std::optional<JsonView> parameters = json.find("params");
    for (const Parameter& parameter : word->parameters) {
        const std::optional<JsonView> given =
            parameters ? parameters->find(parameter.name) : std::nullopt;
        if (parameter.quantity == Quantity::Value) {
            clause.value = given ? given->json() : Json();
        } else if (given) {
            const std::string text = parameter_text(*given);
            given->locate([&] { add_parameter(clause, parameter.quantity, text); });
        } else if (!parameter.name.empty()) {
            add_parameter(clause, parameter.quantity, std::string(parameter.fallback));
        }
    }
    return clause;
}

}  // namespace

Rule read_rule(JsonView json) {
    Rule rule{read_clause(json["trigger"], Role::Trigger)};
    for (const JsonView condition : json.items_of("conditions")) {
        rule.conditions.push_back(read_clause(condition, Role::Condition));
    }
    for (const JsonView action : json.items_of("actions")) {
        rule.actions.push_back(read_clause(action, Role::Action));
    }
    return rule;
}

Json variable_value(std::string_view text) {
    if (text == "true" || text == "false") {
        return text == "true";
    }
    if (const std::optional<std::int64_t> whole = parse_integer(text)) {
        return *whole;
    }
    const std::optional<double> number = parse_number(text);
    return number ? Json(*number) : Json(text);
}

}  // namespace tw::world
