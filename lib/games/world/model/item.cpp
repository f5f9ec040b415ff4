#include "games/world/model/item.hpp"

#include "core/data.hpp"
#include "json/fields.hpp"
#include "json/parser.hpp"

namespace tw::world {
namespace {

constexpr int kMaxItemRange = 100;
constexpr double kMinItemSpeed = 0.01;
constexpr double kMaxItemSpeed = 1000;

Json stored_rule(JsonView json) {
    if (const std::string* text = json.json().get_if<std::string>()) {
        return json.locate([&] { return parse_rule(*text); });
    }
    return json.json();
}

}  // namespace

void change_properties(ItemProperties& properties, JsonView json, const Warn& warn) {
    json.warn_of_unknown_keys({"damage", "range", "speed", "durabilityMax", "durabilityCurrent",
                               "element", "rarity", "sound", "particle"},
                              warn);
    read_optional(json, "damage", properties.damage, 0, kMaxPoints);
    read_optional(json, "range", properties.range, 0, kMaxItemRange);
    read_optional(json, "durabilityMax", properties.durability, 0, kMaxPoints);
    read_optional(json, "durabilityMax", properties.uses_left, 0, kMaxPoints);
    read_optional(json, "durabilityCurrent", properties.uses_left, 0, kMaxPoints);
    read_optional(json, "speed", properties.speed, kMinItemSpeed, kMaxItemSpeed);
    read_optional(json, "element", properties.element, kElements, "element");
    read_optional(json, "rarity", properties.rarity, kRarities, "rarity");
    properties.sound = json.text_of("sound", properties.sound);
    properties.particle = json.text_of("particle", properties.particle);
}

Json properties_json(const ItemProperties& properties) {
    const auto whole_speed = static_cast<int>(properties.speed);
    return Json::object(
        {{"damage", properties.damage},
         {"range", properties.range},
         {"speed", whole_speed == properties.speed ? Json(whole_speed) : Json(properties.speed)},
         {"durabilityMax", properties.durability},
         {"durabilityCurrent", properties.uses_left},
         {"element", name_of(kElements, properties.element)},
         {"rarity", name_of(kRarities, properties.rarity)},
         {"sound", properties.sound},
         {"particle", properties.particle}});
}

Item read_item(JsonView json) {
    json.allow_only({"id", "name", "copy_of", "properties", "rules", "sprite", "record"});
    Item item{json["id"].text(), json.text_of("name", json["id"].text()), json.text_of("copy_of")};
    if (const std::optional<JsonView> properties = json.find("properties")) {
        change_properties(item.properties, *properties, fail_on_warning);
    }
    item.rules = map_to_vector(json.items_of("rules"), stored_rule);
    read_optional(json, "sprite", item.sprite, read_sprite);
    item.extra_fields = json.object_of("record");
    return item;
}

Json item_json(const Item& item) {
    Json json = Json::object({{"id", item.id}, {"name", item.name}});
    write_optional(json, "copy_of", item.copy_of);
    json.set("properties", properties_json(item.properties));
    json.set_unless_empty("rules", Json::array_of(item.rules, shortest_form));
    if (item.sprite != Sprite::blank()) {
        json.set("sprite", sprite_json(item.sprite));
    }
    return json.set_unless_empty("record", item.extra_fields);
}

std::string rule_title(const Item& item, int rule) {
    return fmt::format("rule {} of {}", rule + 1, quote(item.name));
}

std::vector<ItemRule> rules_of(const Item& item) {
    return map_to_vector(item.rules, [&](const Json& rule) {
        return at_place(rule_title(item, static_cast<int>(&rule - item.rules.data())),
                        [&] { return read_rule(JsonView(rule)); });
    });
}

std::span<const Item> stock_items() {
    static const std::vector<Item> items = [] {
        const Json list = parse_json(data_file("world/items.json"));
        return map_to_vector(JsonView(list).items(), read_item);
    }();
    return items;
}

}  // namespace tw::world
