#include "sim/settings.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/limits.hpp"
#include "json/parser.hpp"

namespace tw {
namespace {

constexpr std::string_view kPatternKey = "*";

Json json_or_text(std::string_view text) {
    try {
        return parse_json(text);
    } catch (const Error&) {
        return text;
    }
}

const Json::Object* members_of(const Json& json) {
    return json.get_if<Json::Object>();
}

// An empty object is a value like any other, which users may fill as they like.
bool is_group(const Json& defaults) {
    return members_of(defaults) != nullptr && !defaults.empty();
}

Json without_patterns(const Json& defaults) {
    if (!is_group(defaults)) {
        return defaults;
    }
    Json::Object kept;
    for (const auto& [key, value] : *members_of(defaults)) {
        if (key != kPatternKey) {
            kept.push_back({key, without_patterns(value)});
        }
    }
    return kept;
}

// The defaults of one member of a group, or null if it may not have that member.
const Json* defaults_for(const Json& group, std::string_view name) {
    if (name == kPatternKey) {
        return nullptr;
    }
    const Json* own = group.find(name);
    return own != nullptr ? own : group.find(kPatternKey);
}

// `path` is that of the group, with a final dot unless it is empty.
Json merged(const Json& defaults, Json values, const Json::Object& changes, const char* noun,
            const std::string& path) {
    for (const auto& [key, change] : changes) {
        const std::string name = to_lower(key);
        const Json* usual = defaults_for(defaults, name);
        if (usual == nullptr) {
            const Json known = without_patterns(defaults);
            std::vector<std::string> names = JsonView(known).keys();
            for (std::string& choice : names) {
                choice.insert(0, path);
            }
            throw Error(unknown_name(noun, path + key, names));
        }
        if (!is_group(*usual)) {
            values.set(name, change);
        } else if (members_of(change) == nullptr) {
            fail("{} is a group; set one of its members, as {}.KEY", quote(path + key),
                 path + name);
        } else {
            const Json* present = values.find(name);
            values.set(name,
                       merged(*usual, present != nullptr ? *present : without_patterns(*usual),
                              *members_of(change), noun, fmt::format("{}{}.", path, name)));
        }
    }
    return values;
}

// `changes` have been checked against `defaults`.
Json accumulated(const Json& defaults, Json given, const Json::Object& changes) {
    for (const auto& [key, change] : changes) {
        const std::string name = to_lower(key);
        const Json& usual = *defaults_for(defaults, name);
        const Json* earlier = given.find(name);
        given.set(name, is_group(usual)
                            ? accumulated(usual, earlier != nullptr ? *earlier : Json::object(),
                                          *members_of(change))
                            : change);
    }
    return given;
}

// So that rules which were typed with 12.0 for 12 give the same results, byte for byte.
Json with_whole_numbers(const Json& json) {
    if (const auto* items = json.get_if<Json::Array>()) {
        return Json::array_of(*items, with_whole_numbers);
    }
    const auto* decimal = json.get_if<Json::Decimal>();
    if (decimal != nullptr && std::abs(decimal->value) <= kMaxSafeInteger &&
        decimal->value == std::trunc(decimal->value)) {
        return static_cast<std::int64_t>(decimal->value);
    }
    return json;
}

// Keys are sorted, so that the order in which changes were given does not show.
Json differing(const Json& defaults, const Json& given) {
    Json::Object changed;
    for (const auto& [key, value] : *members_of(given)) {
        const Json& usual = *defaults_for(defaults, key);
        const bool is_added = defaults.find(key) == nullptr;
        const Json part = is_group(usual) ? differing(usual, value) : with_whole_numbers(value);
        if (is_added || (is_group(usual) ? !part.empty() : value != usual)) {
            changed.push_back({key, part});
        }
    }
    std::ranges::sort(changed, {}, [](const auto& member) { return std::string_view(member.key); });
    return changed;
}

}  // namespace

Json completed_by_patterns(const Json& defaults) {
    if (!is_group(defaults)) {
        return defaults;
    }
    const Json* pattern = defaults.find(kPatternKey);
    Json completed = Json::object();
    for (const auto& [key, value] : *members_of(defaults)) {
        Json member = value;
        if (pattern != nullptr && is_group(*pattern) && members_of(value) != nullptr) {
            member = *pattern;
            for (const auto& [name, own] : *members_of(value)) {
                member.set(name, own);
            }
        }
        completed.set(key, completed_by_patterns(member));
    }
    return completed;
}

Settings::Settings(const Json& defaults, const char* noun)
    : defaults_(&defaults),
      noun_(noun),
      values_(std::make_shared<Json>(without_patterns(defaults))) {}

void Settings::change(JsonView changes) {
    if (changes.members().empty()) {
        return;
    }
    const Json::Object& members = *members_of(changes.json());
    values_ = std::make_shared<Json>(merged(*defaults_, *values_, members, noun_, ""));
    given_ = accumulated(*defaults_, std::move(given_), members);
}

void Settings::change(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        fail("expected KEY=VALUE, found {}", quote(assignment));
    }
    Json changes = json_or_text(trim(assignment.substr(equals + 1)));
    const std::vector<std::string_view> path = split(trim(assignment.substr(0, equals)), '.');
    for (auto key = path.rbegin(); key != path.rend(); ++key) {
        changes = Json::object({{std::string(*key), changes}});
    }
    change(JsonView(changes));
}

Settings Settings::laid_over(Settings base) const {
    base.change(JsonView(given_));
    return base;
}

Json Settings::differences() const {
    return differing(*defaults_, given_);
}

}  // namespace tw
