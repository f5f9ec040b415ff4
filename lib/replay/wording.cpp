#include "replay/wording.hpp"

#include <algorithm>

#include "core/data.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"

namespace tw {
namespace {

constexpr std::string_view kCommonWording = "common";

std::optional<Json> wording_file(std::string_view name) {
    const std::span<const DataFile> files = data_files();
    const std::string path = fmt::format("wording/{}.json", name);
    const auto found = std::ranges::find(files, std::string_view(path), &DataFile::name);
    return found == files.end() ? std::nullopt : std::optional(parse_json(found->content));
}

std::string plain_value(const Json& value) {
    const auto* text = value.get_if<std::string>();
    return text != nullptr ? *text : json_text(value);
}

bool meets_term(const Json& facts, std::string_view term) {
    const std::size_t equals = term.find('=');
    const Json* value = facts.find(term.substr(0, equals));
    if (value == nullptr) {
        return false;
    }
    return equals == std::string_view::npos ? !value->empty() && *value != Json(false)
                                            : plain_value(*value) == term.substr(equals + 1);
}

// `patterns` is one pattern or a list of them, of which the first that can be filled counts.
std::optional<Sentence> first_sentence(JsonView patterns, const Json& facts) {
    const bool is_list = patterns.json().get_if<Json::Array>() != nullptr;
    for (const JsonView pattern : is_list ? patterns.items() : std::vector{patterns}) {
        if (std::optional<Sentence> sentence = fill_sentence(pattern.text(), facts)) {
            return sentence;
        }
    }
    return std::nullopt;
}

// Such as "walker: reached goal (x 3, y 5)".
Sentence plain_sentence(const Json& facts) {
    std::vector<std::string> details;
    for (const auto& [key, value] : JsonView(facts).members()) {
        if (key != "tick" && key != "type" && key != "seat" && key != "key") {
            details.push_back(fmt::format("{} {}", key, plain_value(value.json())));
        }
    }
    std::string text = JsonView(facts)["type"].text();
    std::ranges::replace(text, '-', ' ');
    Sentence sentence = fill_sentence("{@seat}: ", facts).value_or(Sentence());
    sentence.emplace_back(details.empty() ? text
                                          : fmt::format("{} ({})", text, join(details, ", ")));
    return sentence;
}

}  // namespace

bool meets_condition(const Json& facts, std::string_view condition) {
    const std::vector<std::string_view> terms = split(condition, ',');
    return (terms.front() == "*" || JsonView(facts)["type"].text() == terms.front()) &&
           std::all_of(terms.begin() + 1, terms.end(),
                       [&](std::string_view term) { return meets_term(facts, trim(term)); });
}

Wording::Wording(std::string_view game) {
    for (std::optional<Json> file = wording_file(game); file;
         file = wording_file(JsonView(files_.back()).text_of("extends"))) {
        files_.push_back(std::move(*file));
    }
    files_.push_back(wording_file(kCommonWording).value_or(Json::object()));
}

std::string Wording::about() const {
    return JsonView(files_.front()).text_of("about");
}

bool Wording::merges(std::string_view type) const {
    const std::vector<JsonView> types = JsonView(files_.front()).items_of("merged");
    return std::ranges::count(types, type, &JsonView::text) > 0;
}

Sentence Wording::event(const Json& facts) const {
    for (const Json& file : files_) {
        for (const auto& [condition, patterns] : JsonView(file).members_of("events")) {
            if (meets_condition(facts, condition)) {
                if (std::optional<Sentence> sentence = first_sentence(patterns, facts)) {
                    return std::move(*sentence);
                }
            }
        }
    }
    return plain_sentence(facts);
}

Wording::Ending Wording::ending(const Json& facts) const {
    for (const Json& file : files_) {
        for (const auto& [condition, entry] : JsonView(file).members_of("endings")) {
            if (meets_condition(facts, condition)) {
                if (std::optional<Sentence> verdict = first_sentence(entry["say"], facts)) {
                    return {std::move(*verdict),
                            map_to_vector(entry.items_of("turning"), &JsonView::text)};
                }
            }
        }
    }
    return {};
}

}  // namespace tw
