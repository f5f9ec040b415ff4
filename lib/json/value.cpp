#include "json/value.hpp"

#include <cmath>
#include <stdexcept>

namespace tw {

Json::Json() = default;
Json::Json(bool value) : value_(value) {}
Json::Json(Decimal value) : value_(std::move(value)) {}
Json::Json(const char* value) : value_(std::string(value)) {}
Json::Json(std::string_view value) : value_(std::string(value)) {}
Json::Json(std::string value) : value_(std::move(value)) {}
Json::Json(Array value) : value_(std::move(value)) {}
Json::Json(Object value) : value_(std::move(value)) {}
Json::Json(std::int64_t value) : value_(value) {}

Json::Json(double value) : value_(Decimal{value, ""}) {
    if (!std::isfinite(value)) {
        throw std::logic_error("JSON cannot hold a number that is not finite");
    }
}

Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::object(std::initializer_list<Member> members) {
    return Object(members);
}

Json Json::array(std::initializer_list<Json> items) {
    return Array(items);
}

bool Json::is_number() const {
    return get_if<std::int64_t>() != nullptr || get_if<Decimal>() != nullptr;
}

bool Json::empty() const {
    if (const auto* items = get_if<Array>()) {
        return items->empty();
    }
    if (const auto* members = get_if<Object>()) {
        return members->empty();
    }
    return is_null();
}

const Json* Json::find(std::string_view key) const {
    if (const auto* members = get_if<Object>()) {
        for (const Member& member : *members) {
            if (member.key == key) {
                return &member.value;
            }
        }
    }
    return nullptr;
}

Json& Json::set(std::string_view key, Json value) {
    auto& members = std::get<Object>(value_);
    for (Member& member : members) {
        if (member.key == key) {
            member.value = std::move(value);
            return *this;
        }
    }
    members.push_back({std::string(key), std::move(value)});
    return *this;
}

Json& Json::set_unless_empty(std::string_view key, Json value) {
    return value.empty() ? *this : set(key, std::move(value));
}

Json& Json::erase(std::string_view key) {
    std::erase_if(std::get<Object>(value_),
                  [&](const Member& member) { return member.key == key; });
    return *this;
}

Json& Json::push(Json value) {
    std::get<Array>(value_).push_back(std::move(value));
    return *this;
}

bool Json::operator==(const Json& other) const {
    const auto same_number = [](const Json& whole, const Json& decimal) {
        return whole.get_if<std::int64_t>() != nullptr && decimal.get_if<Decimal>() != nullptr &&
               static_cast<double>(*whole.get_if<std::int64_t>()) ==
                   decimal.get_if<Decimal>()->value;
    };
    return value_ == other.value_ || same_number(*this, other) || same_number(other, *this);
}

}  // namespace tw
