// What stands in an area: NPCs, items on the ground, lights, and portals to other areas.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/enum_names.hpp"
#include "games/world/model/position.hpp"

namespace tw::world {

// The kinds of NPC come first. A spawn is only a marker, and does nothing in play.
enum class EntityKind : std::uint8_t { Hostile, Guard, Passive, Merchant, Item, Light, Spawn };

constexpr auto kNpcKinds = enum_names(EntityKind::Hostile, EntityKind::Merchant,
                                      {"hostile", "guard", "passive", "merchant"});

constexpr auto kEntityKinds =
    enum_names(EntityKind::Hostile, EntityKind::Spawn,
               {"hostile", "guard", "passive", "merchant", "item", "light", "spawn"});

constexpr bool is_npc(EntityKind kind) {
    return kind <= EntityKind::Merchant;
}

struct Entity {
    std::string id;
    EntityKind kind = EntityKind::Passive;
    Position at;
    Json properties = Json::object();  // Read by the functions below.
    std::string sprite;
};

// Returns an NPC with the default HP and damage of its kind.
Entity new_npc(std::string id, EntityKind kind, const Position& at);
Entity new_ground_item(std::string id, const std::string& item, const Position& at);

// Returns the item id that an entity of EntityKind::Item refers to.
std::string item_of(const Entity& entity);

enum class DialogAction : std::uint8_t { Close, Trade, Next };

struct DialogOption {
    std::string label;
    DialogAction action = DialogAction::Close;
    int next = 0;  // The line that DialogAction::Next leads to. Past the last, the dialog ends.
};

struct DialogLine {
    std::string speaker;
    std::string text;
    std::vector<DialogOption> options;
};

// Reads an array of lines. One that is plain text, or names no speaker, gets `speaker`.
std::vector<DialogLine> read_dialog(JsonView json, std::string_view speaker);

struct Ware {
    std::string item;
    int price = 0;
};

std::vector<Ware> read_wares(JsonView json);

struct NpcProperties {
    int hp = 0;
    int damage = 0;
    std::vector<DialogLine> dialog;          // If empty, the NPC uses the dialogs of its kind.
    std::optional<std::vector<Ware>> wares;  // If given, these replace the default wares.
};

// This and light_of parse an entity's properties, and fail if one is malformed.
NpcProperties npc_properties(const Entity& entity);

struct PointLight {
    static constexpr Fixed kDefaultRadius = 10 * kCell;
    static constexpr double kDefaultIntensity = 0.9;
    static constexpr Color kDefaultColor = rgb(0xffd54f);

    Position at;
    Fixed radius = kDefaultRadius;
    Color color = kDefaultColor;
    double intensity = kDefaultIntensity;
};

PointLight light_of(const Entity& entity);

// A one-way door to a position in an area.
struct Portal {
    std::string id;
    Position at;
    std::string target_area;
    Position target;
    std::string key;  // The id of an item that must be carried, if any.

    // Returns whether the middle of a player at this position is within a cell of the portal.
    bool is_under(const Position& player) const;
};

}  // namespace tw::world
