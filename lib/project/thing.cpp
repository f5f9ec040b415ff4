#include "project/thing.hpp"

#include <algorithm>

#include "project/players.hpp"

namespace tw {
namespace {

constexpr double kMaxThingCoordinate = 1e7;
constexpr double kMinThingSize = 0.01;
constexpr int kThingPlaces = 4;

Point read_pair(JsonView json, double lowest) {
    const std::vector<JsonView> pair = json.items(2);
    return {pair[0].number(lowest, kMaxThingCoordinate),
            pair[1].number(lowest, kMaxThingCoordinate)};
}

Json pair_json(Point point) {
    return Json::array(
        {round_decimal(point.x, kThingPlaces), round_decimal(point.y, kThingPlaces)});
}

}  // namespace

void sort_for_drawing(std::vector<Thing>& things) {
    std::ranges::stable_sort(things, {}, [](const Thing& thing) {
        return std::pair(-thing.size.x * thing.size.y, thing.at.y);
    });
}

Thing read_thing(JsonView json) {
    json.allow_only({"kind", "at", "size", "seat", "health", "level", "label", "color", "traits"});
    Thing thing{json["kind"].text(), read_pair(json["at"], -kMaxThingCoordinate)};
    if (const std::optional<JsonView> size = json.find("size")) {
        thing.size = read_pair(*size, kMinThingSize);
    }
    if (const std::optional<JsonView> seat = json.find("seat")) {
        thing.seat = seat->integer(1, kMaxPlayers) - 1;
    }
    if (const std::optional<JsonView> health = json.find("health")) {
        thing.health = health->integer(0, kFullHealth);
    }
    if (const std::optional<JsonView> level = json.find("level")) {
        thing.level = level->integer(0, kMaxLevel);
    }
    if (const std::optional<JsonView> traits = json.find("traits")) {
        thing.traits = traits->json();
    }
    if (const std::optional<JsonView> color = json.find("color")) {
        const std::string& text = color->text();
        thing.color = color->locate([&] { return parse_tint(text); });
    }
    thing.label = json.text_of("label");
    return thing;
}

Json thing_json(const Thing& thing) {
    Json json = Json::object({{"kind", thing.kind}, {"at", pair_json(thing.at)}});
    if (thing.size != Thing().size) {
        json.set("size", pair_json(thing.size));
    }
    if (thing.seat != kNoSeat) {
        json.set("seat", thing.seat + 1);
    }
    if (thing.health) {
        json.set("health", *thing.health);
    }
    if (thing.level) {
        json.set("level", *thing.level);
    }
    if (!thing.label.empty()) {
        json.set("label", thing.label);
    }
    if (thing.color) {
        json.set("color", tint_text(*thing.color));
    }
    json.set_unless_empty("traits", thing.traits);
    return json;
}

}  // namespace tw
