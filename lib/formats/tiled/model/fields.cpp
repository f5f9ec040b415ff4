#include "formats/tiled/model/fields.hpp"

#include "formats/tiled/model/limits.hpp"

namespace tw::tiled {

int integer_of(JsonView owner, std::string_view key, int lowest, int highest) {
    const std::optional<JsonView> value = owner.find(key);
    return value ? value->integer(lowest, highest) : 0;
}

double pixels_of(JsonView owner, std::string_view key) {
    const std::optional<JsonView> value = owner.find(key);
    return value ? value->number(-kMaxPixelCoordinate, kMaxPixelCoordinate) : 0;
}

bool flag_of(JsonView owner, std::string_view key, bool fallback) {
    const std::optional<JsonView> value = owner.find(key);
    if (!value) {
        return fallback;
    }
    return value->json().is_number() ? value->integer(0, 1) == 1 : value->boolean();
}

std::optional<Color> color_of(JsonView owner, std::string_view key) {
    constexpr std::size_t kDigitsWithAlpha = 8;
    std::string digits = owner.text_of(key);
    if (digits.empty()) {
        return std::nullopt;
    }
    digits.erase(0, digits.starts_with('#') ? 1 : 0);
    if (digits.size() == kDigitsWithAlpha) {
        std::ranges::rotate(digits, digits.begin() + 2);
    }
    return owner[key].locate([&] { return parse_tint(fmt::format("#{}", digits)); });
}

std::string class_of(JsonView owner) {
    const std::string type = owner.text_of("type");
    return type.empty() ? owner.text_of("class") : type;
}

Properties read_properties(JsonView owner) {
    Properties properties;
    const std::optional<JsonView> list = owner.find("properties");
    if (list && list->json().get_if<Json::Object>() != nullptr) {
        // Before Tiled 1.2, properties were an object.
        for (const auto& [name, value] : list->members()) {
            properties[name] = value.json();
        }
        return properties;
    }
    for (const JsonView property : owner.items_of("properties")) {
        const std::optional<JsonView> value = property.find("value");
        properties[property["name"].text()] = value ? value->json() : Json();
    }
    return properties;
}

Json property_json(std::string_view name, Json value) {
    std::string_view type = "string";
    if (value.get_if<bool>() != nullptr) {
        type = "bool";
    } else if (value.is_number()) {
        type = value.get_if<std::int64_t>() != nullptr ? "int" : "float";
    } else if (value.get_if<Json::Object>() != nullptr) {
        type = "class";
    }
    return Json::object({{"name", name}, {"type", type}}).set("value", std::move(value));
}

Json property_list(JsonView properties) {
    const auto* members = properties.json().get_if<Json::Object>();
    const auto entry = [](const Json::Member& old) { return property_json(old.key, old.value); };
    return members != nullptr ? Json::array_of(*members, entry) : properties.json();
}

std::string text_property(const Properties& properties, std::string_view name) {
    const auto found = properties.find(name);
    const std::string* text =
        found != properties.end() ? found->second.get_if<std::string>() : nullptr;
    return text != nullptr ? *text : "";
}

}  // namespace tw::tiled
