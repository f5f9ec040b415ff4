#include "games/world/model/entity.hpp"

#include "games/world/model/item.hpp"
#include "json/fields.hpp"

namespace tw::world {
namespace {

constexpr int kHostileHp = 30;
constexpr int kHostileDamage = 5;
constexpr int kPeacefulHp = 50;

constexpr NameTable<DialogAction, 3> kDialogActions = {
    {{"close", DialogAction::Close}, {"trade", DialogAction::Trade}, {"next", DialogAction::Next}}};

DialogOption read_option(JsonView json, int following) {
    const std::optional<JsonView> next = json.find("nextIndex");
    return {json["label"].text(), json["action"].choice(kDialogActions, "action"),
            next ? next->integer(0, kMaxPoints) : following};
}

template <typename Read>
auto read_properties(const Entity& entity, Read read) {
    return at_place(fmt::format("the properties of {}", quote(entity.id)),
                    [&] { return read(JsonView(entity.properties)); });
}

}  // namespace

Entity new_npc(std::string id, EntityKind kind, const Position& at) {
    const bool is_hostile = kind == EntityKind::Hostile;
    return {std::move(id), kind, at,
            Json::object({{"hp", is_hostile ? kHostileHp : kPeacefulHp},
                          {"damage", is_hostile ? kHostileDamage : 0}})};
}

Entity new_ground_item(std::string id, const std::string& item, const Position& at) {
    return {std::move(id), EntityKind::Item, at, Json::object({{"itemId", item}})};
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
    return map_to_vector(json.items(), [](JsonView ware) {
        ware.allow_only({"item", "price"});
        return Ware{ware["item"].text(), ware["price"].integer(0, kMaxPoints)};
    });
}

NpcProperties npc_properties(const Entity& entity) {
    return read_properties(entity, [&](JsonView json) {
        NpcProperties traits{kHostileHp, kHostileDamage};
        read_optional(json, "hp", traits.hp, 1, kMaxPoints);
        read_optional(json, "damage", traits.damage, 0, kMaxPoints);
        if (const std::optional<JsonView> dialog = json.find("dialog")) {
            traits.dialog = read_dialog(*dialog, name_of(kEntityKinds, entity.kind));
        }
        read_optional(json, "wares", traits.wares, read_wares);
        return traits;
    });
}

PointLight light_of(const Entity& entity) {
    return read_properties(entity, [&](JsonView json) {
        PointLight light{entity.at};
        if (const std::optional<JsonView> radius = json.find("radius")) {
            light.radius = from_cells(radius->number(0, kMaxRadius));
        }
        read_optional(json, "color", light.color, &JsonView::color);
        read_optional(json, "intensity", light.intensity, 0, 1);
        return light;
    });
}

bool Portal::is_under(const Position& player) const {
    return player.floor == at.floor &&
           chebyshev_length(player_center(player).cell() - at.cell()) <= 1;
}

}  // namespace tw::world
