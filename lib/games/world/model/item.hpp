// An item: a sprite, a few properties, and the rules that program it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/world/model/presets.hpp"
#include "games/world/model/rule.hpp"
#include "games/world/model/sprite.hpp"

namespace tw::world {

enum class Rarity : std::uint8_t { Common, Uncommon, Rare, Epic, Legendary };

constexpr NameTable<Rarity, 5> kRarities = {{{"common", Rarity::Common},
                                             {"uncommon", Rarity::Uncommon},
                                             {"rare", Rarity::Rare},
                                             {"epic", Rarity::Epic},
                                             {"legendary", Rarity::Legendary}}};

// All that an element does is to choose a particle.
constexpr NameTable<Particle, 5> kElements = {{{"neutral", Particle::Sparks},
                                               {"fire", Particle::Fire},
                                               {"ice", Particle::Ice},
                                               {"poison", Particle::Poison},
                                               {"lightning", Particle::Lightning}}};

constexpr int kMostItemPoints = 1'000'000;
constexpr int kUsualDurability = 100;

struct Properties {
    int damage = 0;
    int range = 1;
    double speed = 1;
    int durability = kUsualDurability;  // 0 for an item that never wears out.
    int uses_left = kUsualDurability;
    Particle element = Particle::Sparks;
    Rarity rarity = Rarity::Common;

    // Stored items may name presets that do not exist.
    std::string sound{kUsualSound};
    std::string particle{kNoParticle};

    bool operator==(const Properties&) const = default;
};

// Under ManaVoxel's names. Changes those that the object has.
void change_properties(Properties& properties, JsonView json, const Warn& warn);
Json properties_json(const Properties& properties);

struct Item {
    std::string id;
    std::string name;
    std::string copy_of;  // A copy counts as its original, also as a key.
    Properties properties;
    std::vector<Json> rules;
    Sprite sprite = Sprite::blank();
    Json record = Json::object();  // ManaVoxel's other fields, kept for it.

    bool operator==(const Item&) const = default;
};

Item read_item(JsonView json);
Json item_json(const Item& item);

// `rule 2 of "Fire Wand"`, for an index of 1.
std::string rule_title(const Item& item, int rule);

// Fails, naming the item and the rule, if one cannot be run.
std::vector<Rule> rules_of(const Item& item);

// What merchants sell and the fallen leave behind, in every world.
std::span<const Item> stock_items();

}  // namespace tw::world
