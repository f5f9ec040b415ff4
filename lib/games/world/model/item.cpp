#include "games/world/model/item.hpp"

#include "core/data.hpp"
#include "json/parser.hpp"

namespace tw::world {
namespace {

constexpr int kLongestRange = 100;
constexpr double kSlowestUse = 0.01;
constexpr double kFastestUse = 1000;

Json stored_rule(JsonView json) {
    if (const std::string* text = json.json().get_if<std::string>()) {
        return json.locate([&] { return parse_rule(*text); });
    }
    return json.json();
}

}  // namespace

void change_properties(Properties& properties, JsonView json, const Warn& warn) {
    json.warn_of_others({"damage", "range", "speed", "durabilityMax", "durabilityCurrent",
                         "element", "rarity", "sound", "particle"},
                        warn);
    const auto change = [&](std::string_view key, int& number, int highest) {
        if (const std::optional<JsonView> given = json.find(key)) {
            number = given->integer(0, highest);
        }
    };
    change("damage", properties.damage, kMostItemPoints);
    change("range", properties.range, kLongestRange);
    change("durabilityMax", properties.durability, kMostItemPoints);
    change("durabilityMax", properties.uses_left, kMostItemPoints);
    change("durabilityCurrent", properties.uses_left, kMostItemPoints);
    if (const std::optional<JsonView> speed = json.find("speed")) {
        properties.speed = speed->number(kSlowestUse, kFastestUse);
    }
    if (const std::optional<JsonView> element = json.find("element")) {
        properties.element = element->choice(kElements, "element");
    }
    if (const std::optional<JsonView> rarity = json.find("rarity")) {
        properties.rarity = rarity->choice(kRarities, "rarity");
    }
    properties.sound = json.text_of("sound", properties.sound);
    properties.particle = json.text_of("particle", properties.particle);
}

Json properties_json(const Properties& properties) {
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
        change_properties(item.properties, *properties, refuse_warning);
    }
    for (const JsonView rule : json.items_of("rules")) {
        item.rules.push_back(stored_rule(rule));
    }
    if (const std::optional<JsonView> sprite = json.find("sprite")) {
        item.sprite = read_sprite(*sprite);
    }
    item.record = json.object_of("record");
    return item;
}

Json item_json(const Item& item) {
    Json json = Json::object({{"id", item.id}, {"name", item.name}});
    if (!item.copy_of.empty()) {
        json.set("copy_of", item.copy_of);
    }
    json.set("properties", properties_json(item.properties));
    json.set_unless_empty("rules", Json::array_of(item.rules, shortest_form));
    if (item.sprite != Sprite::blank()) {
        json.set("sprite", sprite_json(item.sprite));
    }
    return json.set_unless_empty("record", item.record);
}

std::string rule_title(const Item& item, int rule) {
    return fmt::format("rule {} of {}", rule + 1, quote(item.name));
}

std::vector<Rule> rules_of(const Item& item) {
    std::vector<Rule> rules;
    rules.reserve(item.rules.size());
    for (const Json& rule : item.rules) {
        rules.push_back(at_place(rule_title(item, static_cast<int>(rules.size())),
                                 [&] { return read_rule(JsonView(rule)); }));
    }
    return rules;
}

std::span<const Item> stock_items() {
    static const std::vector<Item> items = [] {
        const Json list = parse_json(data_file("world/items.json"));
        std::vector<Item> all;
        for (const JsonView item : JsonView(list).items()) {
            all.push_back(read_item(item));
        }
        return all;
    }();
    return items;
}

}  // namespace tw::world
