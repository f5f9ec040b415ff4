// Rules as WHEN ... IF ... THEN ... AND ... text, whose parameters go by their order.

#include <algorithm>

#include "core/script.hpp"
#include "games/world/model/material.hpp"
#include "games/world/model/vocabulary.hpp"
#include "json/writer.hpp"

namespace tw::world {
namespace {

constexpr std::array<std::string_view, 4> kKeywords = {"when", "if", "then", "and"};

bool is_keyword(std::string_view word) {
    return std::ranges::count(kKeywords, to_lower(word)) > 0;
}

Json parameter_json(const RuleParameter& parameter, const std::string& word) {
    if (parameter.type == ParameterType::Material) {
        return require_material(default_materials(), word);
    }
    return parameter.type == ParameterType::Text ? Json(word) : variable_value(word);
}

class RuleParser {
public:
    explicit RuleParser(std::span<const std::string> words) : rest_(words) {}

    Json rule() {
        expect("WHEN");
        Json json = Json::object({{"trigger", clause(ClauseRole::Trigger)}});
        if (accept("IF") || accept("AND")) {
            json.set("conditions", clauses(ClauseRole::Condition));
        }
        expect("THEN");
        json.set("actions", clauses(ClauseRole::Action));
        if (!rest_.empty()) {
            expect("AND");
        }
        return json;
    }

private:
    const std::string& take() {
        const std::string& word = rest_.front();
        rest_ = rest_.subspan(1);
        return word;
    }

    bool accept(std::string_view keyword) {
        const bool is_next = !rest_.empty() && equal_ignoring_case(rest_.front(), keyword);
        rest_ = rest_.subspan(is_next ? 1 : 0);
        return is_next;
    }

    void expect(std::string_view keyword) {
        if (!accept(keyword)) {
            fail(
                "expected {}, found {}; a rule is WHEN TRIGGER [IF CONDITION] THEN ACTION "
                "[AND ACTION], with quotes around text that has spaces",
                keyword, rest_.empty() ? "the end" : quote(rest_.front()));
        }
    }

    Json clauses(ClauseRole role) {
        Json list = Json::array({clause(role)});
        while (accept("AND")) {
            list.push(clause(role));
        }
        return list;
    }

    Json clause(ClauseRole role) {
        const std::string what(name_of(kRoles, role));
        if (rest_.empty()) {
            fail("the rule ends before its {}", what);
        }
        const RuleWord& word = require_named(rule_words(role), take(), what.c_str());
        Json parameters = Json::object();
        for (int index = 0; index < std::ssize(word.parameters); ++index) {
            const RuleParameter& parameter = word.parameters[index];
            const bool is_required = index < word.required;
            if (is_required && rest_.empty()) {
                fail("{} needs its {}", word.name, parameter.name);
            }
            if (!is_required &&
                (parameter.name.empty() || rest_.empty() || is_keyword(rest_.front()))) {
                break;
            }
            parameters.set(parameter.name, parameter_json(parameter, take()));
        }
        return Json::object({{"type", word.name}, {"params", std::move(parameters)}});
    }

    std::span<const std::string> rest_;
};

std::string word_text(const Json& value) {
    const std::string* text = value.get_if<std::string>();
    if (text == nullptr) {
        return json_text(value);
    }
    if (text->size() > 1 && text->find_first_of(" \t='\"") == std::string::npos) {
        return *text;
    }
    return fmt::format("{0}{1}{0}", text->find('\'') == std::string::npos ? '\'' : '"', *text);
}

std::string clause_text(std::string_view keyword, JsonView clause) {
    std::string text = fmt::format(" {} {}", keyword, clause["type"].text());
    for (const JsonView::Member& parameter : clause.members_of("params")) {
        text += fmt::format(" {}", word_text(parameter.value.json()));
    }
    return text;
}

std::string rule_text(JsonView rule) {
    std::string text = clause_text("WHEN", rule["trigger"]).substr(1);
    for (auto [key, keyword] : {std::pair("conditions", "IF"), {"actions", "THEN"}}) {
        for (const JsonView clause : rule.items_of(key)) {
            text += clause_text(std::exchange(keyword, "AND"), clause);
        }
    }
    return text;
}

}  // namespace

Json parse_rule(std::span<const std::string> words) {
    Json rule = RuleParser(words).rule();
    read_rule(JsonView(rule));
    return rule;
}

Json parse_rule(std::string_view text) {
    const Statement statement =
        parse_statement(fmt::format("rule {}", text), "the rule").value_or(Statement());
    if (!statement.settings.empty()) {
        fail("give a rule's parameters in order, without {}=", statement.settings.front().name);
    }
    return parse_rule(statement.words);
}

Json shortest_form(const Json& rule) {
    try {
        const std::string text = rule_text(JsonView(rule));
        return parse_rule(text) == rule ? Json(text) : rule;
    } catch (const Error&) {
        return rule;
    }
}

}  // namespace tw::world
