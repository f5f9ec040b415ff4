#include "json/view.hpp"

#include <algorithm>
#include <cmath>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "json/writer.hpp"

namespace tw {
namespace {

std::string pointer_step(std::string_view key) {
    return fmt::format("/{}", fill_placeholders(key, {{"~", "~0"}, {"/", "~1"}}));
}

std::optional<std::string> pointer_to(const Json& target, const Json& from) {
    if (&from == &target) {
        return "";
    }
    if (const auto* items = from.get_if<Json::Array>()) {
        for (const Json& item : *items) {
            if (const auto rest = pointer_to(target, item)) {
                return fmt::format("/{}{}", &item - items->data(), *rest);
            }
        }
    } else if (const auto* members = from.get_if<Json::Object>()) {
        for (const Json::Member& member : *members) {
            if (const auto rest = pointer_to(target, member.value)) {
                return pointer_step(member.key) + *rest;
            }
        }
    }
    return std::nullopt;
}

std::string describe(const Json& json) {
    if (const auto* text = json.get_if<std::string>()) {
        return quote(*text);
    }
    if (json.get_if<Json::Array>() != nullptr) {
        return "a list";
    }
    return json.get_if<Json::Object>() != nullptr ? "an object" : json_text(json);
}

std::optional<double> as_number(const Json& json) {
    if (const auto* integer = json.get_if<std::int64_t>()) {
        return static_cast<double>(*integer);
    }
    if (const auto* decimal = json.get_if<Json::Decimal>()) {
        return decimal->value;
    }
    return std::nullopt;
}

}  // namespace

template <typename Type>
const Type& JsonView::expect(std::string_view expectation) const {
    const Type* value = node_->get_if<Type>();
    if (value == nullptr) {
        refuse_type(expectation);
    }
    return *value;
}

JsonView JsonView::operator[](std::string_view key) const {
    const Json* member = object().find(key);
    if (member == nullptr) {
        refuse(fmt::format("{} is missing", quote(key)));
    }
    return {root_, member};
}

std::optional<JsonView> JsonView::find(std::string_view key) const {
    const Json* member = object().find(key);
    if (member == nullptr || member->is_null()) {
        return std::nullopt;
    }
    return JsonView(root_, member);
}

std::vector<JsonView> JsonView::items() const {
    return map_to_vector(expect<Json::Array>("a list"),
                         [this](const Json& item) { return JsonView(root_, &item); });
}

std::vector<JsonView> JsonView::items(std::size_t exact_count) const {
    std::vector<JsonView> views = items();
    if (views.size() != exact_count) {
        refuse(fmt::format("expected a list of {}, found one of {}", exact_count, views.size()));
    }
    return views;
}

std::vector<JsonView::Member> JsonView::members() const {
    return map_to_vector(expect<Json::Object>("an object"), [this](const Json::Member& member) {
        return Member{member.key, {root_, &member.value}};
    });
}

std::vector<std::string> JsonView::keys() const {
    return map_to_vector(expect<Json::Object>("an object"), &Json::Member::key);
}

std::vector<JsonView> JsonView::items_of(std::string_view key) const {
    const std::optional<JsonView> list = find(key);
    return list ? list->items() : std::vector<JsonView>();
}

std::vector<JsonView::Member> JsonView::members_of(std::string_view key) const {
    const std::optional<JsonView> object = find(key);
    return object ? object->members() : std::vector<Member>();
}

void JsonView::allow_only(std::initializer_list<std::string_view> keys) const {
    for (const Json::Member& member : expect<Json::Object>("an object")) {
        if (std::ranges::find(keys, member.key) == keys.end()) {
            const std::vector<std::string> choices(keys.begin(), keys.end());
            refuse(unknown_name("key", member.key, choices));
        }
    }
}

void JsonView::warn_of_unknown_keys(std::initializer_list<std::string_view> keys,
                                    const Warn& warn) const {
    for (const Json::Member& member : expect<Json::Object>("an object")) {
        if (std::ranges::find(keys, member.key) == keys.end()) {
            warn(fmt::format("{}: unknown key; it is left out",
                             pointer_to(member.value, *root_).value_or("")));
        }
    }
}

const Json& JsonView::object() const {
    expect<Json::Object>("an object");
    return *node_;
}

Json JsonView::object_of(std::string_view key) const {
    const std::optional<JsonView> member = find(key);
    return member ? member->object() : Json::object();
}

bool JsonView::boolean() const {
    return expect<bool>("true or false");
}

const std::string& JsonView::text() const {
    return expect<std::string>("text in quotes");
}

std::string JsonView::text_of(std::string_view key, std::string_view fallback) const {
    const std::optional<JsonView> member = find(key);
    return member ? member->text() : std::string(fallback);
}

Color JsonView::color() const {
    const std::string& digits = text();
    return locate([&] { return parse_color(digits); });
}

double JsonView::number(double lowest, double highest) const {
    const std::optional<double> value = as_number(*node_);
    if (!value || *value < lowest || *value > highest) {
        refuse_type(fmt::format("a number from {} to {}", lowest, highest));
    }
    return *value;
}

std::int64_t JsonView::long_integer(std::int64_t lowest, std::int64_t highest) const {
    const std::optional<double> value = as_number(*node_);
    if (!value || *value != std::floor(*value) || *value < static_cast<double>(lowest) ||
        *value > static_cast<double>(highest)) {
        refuse_type(fmt::format("a whole number from {} to {}", lowest, highest));
    }
    return static_cast<std::int64_t>(*value);
}

int JsonView::integer(int lowest, int highest) const {
    return static_cast<int>(long_integer(lowest, highest));
}

void JsonView::refuse(std::string_view cause) const {
    const std::string pointer = pointer_to(*node_, *root_).value_or("");
    throw Error(pointer.empty() ? std::string(cause) : fmt::format("{}: {}", pointer, cause));
}

void JsonView::refuse_type(std::string_view expectation) const {
    refuse(fmt::format("expected {}, found {}", expectation, describe(*node_)));
}

}  // namespace tw
