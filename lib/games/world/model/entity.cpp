#include "games/world/model/entity.hpp"

#include "games/world/model/item.hpp"

namespace tw::world {
namespace {

constexpr int kHostileHp = 30;
constexpr int kHostileDamage = 5;
constexpr int kPeacefulHp = 50;
constexpr double kWidestLamp = 200;

constexpr NameTable<Reply, 3> kReplies = {
    {{"close", Reply::Close}, {"trade", Reply::Trade}, {"next", Reply::Next}}};

DialogOption read_option(JsonView json, int following) {
    const std::optional<JsonView> next = json.find("nextIndex");
    return {json["label"].text(), json["action"].choice(kReplies, "action"),
            next ? next->integer(0, kMostItemPoints) : following};
}

template <typename Read>
auto read_properties(const Entity& entity, Read read) {
    return at_place(fmt::format("the properties of {}", quote(entity.id)),
                    [&] { return read(JsonView(entity.properties)); });
}

}  // namespace

Entity new_npc(std::string id, Kind kind, const Place& at) {
    const bool is_hostile = kind == Kind::Hostile;
    return {std::move(id), kind, at,
            Json::object({{"hp", is_hostile ? kHostileHp : kPeacefulHp},
                          {"damage", is_hostile ? kHostileDamage : 0}})};
}

Entity new_ground_item(std::string id, const std::string& item, const Place& at) {
    return {std::move(id), Kind::Item, at, Json::object({{"itemId", item}})};
}

std::string item_of(const Entity& entity) {
    return read_properties(entity, [](JsonView json) { return json.text_of("itemId"); });
}

std::vector<DialogLine> read_dialog(JsonView json, std::string_view speaker) {
    std::vector<DialogLine> lines;
    for (const JsonView entry : json.items()) {
        if (const std::string* text = entry.json().get_if<std::string>()) {
            lines.push_back({std::string(speaker), *text});
            continue;
        }
        lines.push_back({entry.text_of("speaker", speaker), entry["text"].text()});
        for (const JsonView option : entry.items_of("options")) {
            lines.back().options.push_back(read_option(option, static_cast<int>(lines.size())));
        }
    }
    return lines;
}

std::vector<Ware> read_wares(JsonView json) {
    std::vector<Ware> wares;
    for (const JsonView ware : json.items()) {
        ware.allow_only({"item", "price"});
        wares.push_back({ware["item"].text(), ware["price"].integer(0, kMostItemPoints)});
    }
    return wares;
}

NpcTraits npc_traits(const Entity& entity) {
    return read_properties(entity, [&](JsonView json) {
        NpcTraits traits{kHostileHp, kHostileDamage};
        if (const std::optional<JsonView> hp = json.find("hp")) {
            traits.hp = hp->integer(1, kMostItemPoints);
        }
        if (const std::optional<JsonView> damage = json.find("damage")) {
            traits.damage = damage->integer(0, kMostItemPoints);
        }
        if (const std::optional<JsonView> dialog = json.find("dialog")) {
            traits.dialog = read_dialog(*dialog, name_of(kKinds, entity.kind));
        }
        if (const std::optional<JsonView> wares = json.find("wares")) {
            traits.wares = read_wares(*wares);
        }
        return traits;
    });
}

Lamp lamp_of(const Entity& entity) {
    return read_properties(entity, [&](JsonView json) {
        Lamp lamp{entity.at};
        if (const std::optional<JsonView> radius = json.find("radius")) {
            lamp.radius = from_cells(radius->number(0, kWidestLamp));
        }
        if (const std::optional<JsonView> color = json.find("color")) {
            lamp.color = color->color();
        }
        if (const std::optional<JsonView> intensity = json.find("intensity")) {
            lamp.intensity = intensity->number(0, 1);
        }
        return lamp;
    });
}

bool Portal::is_under(const Place& hero) const {
    return hero.floor == at.floor &&
           std::abs(cell_of(hero.x) + kHeroSize.width / 2 - cell_of(at.x)) <= 1 &&
           std::abs(cell_of(hero.y) + kHeroSize.height / 2 - cell_of(at.y)) <= 1;
}

}  // namespace tw::world
