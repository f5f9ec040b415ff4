// An item: a sprite, a few properties, and the rules that program it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/enum_names.hpp"
#include "games/world/model/presets.hpp"
#include "games/world/model/rule.hpp"
#include "games/world/model/sprite.hpp"

namespace tw::world {

enum class Rarity : std::uint8_t { Common, Uncommon, Rare, Epic, Legendary };

constexpr auto kRarities = enum_names(Rarity::Common, Rarity::Legendary,
                                      {"common", "uncommon", "rare", "epic", "legendary"});

// An element has no effect other than to choose the particle of a hit.
constexpr NameTable<Particle, 5> kElements = {{{"neutral", Particle::Sparks},
                                               {"fire", Particle::Fire},
                                               {"ice", Particle::Ice},
                                               {"poison", Particle::Poison},
                                               {"lightning", Particle::Lightning}}};

constexpr int kDefaultDurability = 100;

struct ItemProperties {
    int damage = 0;
    int range = 1;
    double speed = 1;
    int durability = kDefaultDurability;  // 0 for an item that never wears out.
    int uses_left = kDefaultDurability;
    Particle element = Particle::Sparks;
    Rarity rarity = Rarity::Common;

    // Stored items may name presets that do not exist.
    std::string sound{kDefaultSound};
    std::string particle{kNoParticle};
};

// Overwrites those properties that `json` has. The keys are ManaVoxel's.
void change_properties(ItemProperties& properties, JsonView json, const Warn& warn);
Json properties_json(const ItemProperties& properties);

struct Item {
    std::string id;
    std::string name;
    std::string copy_of;  // A copy counts as its original, also as a key.
    ItemProperties properties;
    std::vector<Json> rules;
    Sprite sprite = Sprite::blank();
    Json extra_fields = Json::object();  // ManaVoxel's other fields, kept for export.
};

Item read_item(JsonView json);
Json item_json(const Item& item);

// Names a rule for messages: index 1 gives `rule 2 of "Fire Wand"`.
std::string rule_title(const Item& item, int rule);

// Parses the item's rules. Fails, naming the item and the rule, if one cannot be run.
std::vector<ItemRule> rules_of(const Item& item);

// Returns the items that every world can use without defining them, such as wares and loot.
std::span<const Item> stock_items();

}  // namespace tw::world
