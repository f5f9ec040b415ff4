// What stands in an area: NPCs, items on the ground, lights, and portals to other areas.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/world/model/place.hpp"

namespace tw::world {

// The NPCs come first. A spawn is only a marker.
enum class Kind : std::uint8_t { Hostile, Guard, Passive, Merchant, Item, Light, Spawn };

constexpr NameTable<Kind, 4> kNpcKinds = {{{"hostile", Kind::Hostile},
                                           {"guard", Kind::Guard},
                                           {"passive", Kind::Passive},
                                           {"merchant", Kind::Merchant}}};

constexpr NameTable<Kind, 7> kKinds = {{kNpcKinds[0],
                                        kNpcKinds[1],
                                        kNpcKinds[2],
                                        kNpcKinds[3],
                                        {"item", Kind::Item},
                                        {"light", Kind::Light},
                                        {"spawn", Kind::Spawn}}};

constexpr bool is_npc(Kind kind) {
    return kind <= Kind::Merchant;
}

struct Entity {
    std::string id;
    Kind kind = Kind::Passive;
    Place at;
    Json properties = Json::object();  // Read by the functions below.
    std::string sprite;

    bool operator==(const Entity&) const = default;
};

// With the hit points and damage that its kind usually has.
Entity new_npc(std::string id, Kind kind, const Place& at);
Entity new_ground_item(std::string id, const std::string& item, const Place& at);

// The id of the item that an entity of Kind::Item is.
std::string item_of(const Entity& entity);

enum class Reply : std::uint8_t { Close, Trade, Next };

struct DialogOption {
    std::string label;
    Reply reply = Reply::Close;
    int next = 0;  // The line that Reply::Next leads to. Past the last, the dialog ends.
};

struct DialogLine {
    std::string speaker;
    std::string text;
    std::vector<DialogOption> options;
};

// Each line may also be plain text.
std::vector<DialogLine> read_dialog(JsonView json, std::string_view speaker);

struct Ware {
    std::string item;
    int price = 0;
};

std::vector<Ware> read_wares(JsonView json);

struct NpcTraits {
    int hp = 0;
    int damage = 0;
    std::vector<DialogLine> dialog;          // Empty for that of its kind.
    std::optional<std::vector<Ware>> wares;  // In place of the usual ones.
};

NpcTraits npc_traits(const Entity& entity);

struct Lamp {
    static constexpr Fixed kUsualRadius = 10 * kCell;
    static constexpr double kUsualIntensity = 0.9;
    static constexpr Color kUsualColor = rgb(0xffd54f);

    Place at;
    Fixed radius = kUsualRadius;
    Color color = kUsualColor;
    double intensity = kUsualIntensity;

    bool operator==(const Lamp&) const = default;
};

Lamp lamp_of(const Entity& entity);

// It leads one way only.
struct Portal {
    std::string id;
    Place at;
    std::string target_area;
    Place target;
    std::string key;  // The id of an item that must be carried, if any.

    bool operator==(const Portal&) const = default;

    // Whether the middle of a player at `hero` is within a cell of it.
    bool is_under(const Place& hero) const;
};

}  // namespace tw::world
