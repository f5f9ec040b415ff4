#include "games/world/model/rule.hpp"

#include <algorithm>

#include "games/world/model/material.hpp"
#include "games/world/model/vocabulary.hpp"
#include "json/writer.hpp"

namespace tw::world {
namespace {

constexpr double kMaxSeconds = 86'400;

std::string one_of(const std::string& text, const std::vector<std::string>& choices,
                   const char* what) {
    if (!text.empty() && std::ranges::count(choices, to_lower(text)) == 0) {
        throw Error(unknown_name(what, text, choices));
    }
    return to_lower(text);
}

void add_parameter(Clause& clause, ParameterType type, const std::string& text) {
    const auto add = [&](auto number) { clause.numbers.push_back(static_cast<int>(number)); };
    switch (type) {
        case ParameterType::Points:
            return add(std::lround(checked_number(text, 0, kMaxPoints)));
        case ParameterType::Length:
            return add(from_cells(checked_number(text, -kMaxCoordinate, kMaxCoordinate)));
        case ParameterType::Radius:
            return add(from_cells(checked_number(text, 0, kMaxRadius)));
        case ParameterType::Seconds:
            return add(std::lround(kTicksPerSecond * checked_number(text, 0, kMaxSeconds)));
        case ParameterType::Material:
            return add(require_material(default_materials(), text));
        case ParameterType::Color:
            return add(color_number(parse_color(text)));
        case ParameterType::Phase:
            return clause.texts.push_back(one_of(text, {"day", "night"}, "phase"));
        case ParameterType::Scope:
            return clause.texts.push_back(one_of(text, {"self", "all"}, "scope"));
        case ParameterType::Text:
        case ParameterType::Value:
            return clause.texts.push_back(text);
    }
}

Clause read_clause(JsonView json, ClauseRole role) {
    Clause clause{.type = json["type"].text()};
    const RuleWord* word = find_named(rule_words(role), clause.type);
    if (word == nullptr) {
        return clause;
    }
    clause.kind = word->kind;
    const std::optional<JsonView> parameters = json.find("params");
    for (const RuleParameter& parameter : word->parameters) {
        const std::optional<JsonView> given =
            parameters ? parameters->find(parameter.name) : std::nullopt;
        if (parameter.type == ParameterType::Value) {
            clause.value = given ? given->json() : Json();
        } else if (given) {
            // ManaVoxel's editor stores text that looks like a number as a number.
            const std::string text = read_word(*given);
            given->locate([&] { add_parameter(clause, parameter.type, text); });
        } else if (!parameter.name.empty()) {
            add_parameter(clause, parameter.type, std::string(parameter.fallback));
        }
    }
    return clause;
}

}  // namespace

ItemRule read_rule(JsonView json) {
    const auto clauses = [&](std::string_view key, ClauseRole role) {
        return map_to_vector(json.items_of(key),
                             [&](JsonView one) { return read_clause(one, role); });
    };
    return {read_clause(json["trigger"], ClauseRole::Trigger),
            clauses("conditions", ClauseRole::Condition), clauses("actions", ClauseRole::Action)};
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
