#include "sim/settings.hpp"

#include "core/json_parser.hpp"

namespace tw {
namespace {

Json json_or_text(std::string_view text) {
    try {
        return parse_json(text);
    } catch (const Error&) {
        return text;
    }
}

}  // namespace

Settings::Settings(const Json& defaults, const char* noun)
    : defaults_(&defaults), noun_(noun), values_(defaults) {}

void Settings::change(JsonView changes) {
    for (const JsonView::Member& member : changes.members()) {
        set(member.key, member.value.json());
    }
}

void Settings::change(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        fail("expected KEY=VALUE, found {}", quote(assignment));
    }
    set(trim(assignment.substr(0, equals)), json_or_text(trim(assignment.substr(equals + 1))));
}

Settings Settings::laid_over(Settings base) const {
    base.change(JsonView(given_));
    return base;
}

Json Settings::differences() const {
    Json changed = Json::object();
    for (const auto& [key, value] : view().members()) {
        if (value.json() != *defaults_->find(key)) {
            changed.set(key, value.json());
        }
    }
    return changed;
}

void Settings::set(std::string_view key, Json value) {
    const std::string name = to_lower(key);
    if (defaults_->find(name) == nullptr) {
        throw Error(unknown_name(noun_, key, JsonView(*defaults_).keys()));
    }
    given_.set(name, value);
    values_.set(name, std::move(value));
}

}  // namespace tw
