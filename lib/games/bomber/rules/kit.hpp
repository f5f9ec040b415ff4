// What a bomber carries, the fourteen power-ups that change it, and the skull's diseases.
#pragma once

#include "games/bomber/field/parts.hpp"
#include "json/archive.hpp"

namespace tw::bomber {

constexpr int kMaxBombs = 64;  // For each bomber.
constexpr int kMaxLives = 999;

constexpr auto kPowerUps =
    enum_names(Pickup::Bomb, Pickup::Skull,
               {"bomb", "fire", "full-fire", "speed", "wallpass", "remote", "bombpass", "flamepass",
                "invincible", "kick", "punch", "pierce", "life", "skull"});

inline std::string_view item_name(Pickup item) {
    return item == Pickup::Door ? "door" : name_of(kPowerUps, item);
}

enum class Disease : std::uint8_t { None, Slow, Fast, AutoDrop, NoBombs, FastDrop, Weak, Reversed };

constexpr auto kDiseases =
    enum_names(Disease::Slow, Disease::Reversed,
               {"slow", "fast", "auto-drop", "no-bombs", "fast-auto-drop", "weak", "reversed"});

// The parts of a kit that items raise step by step.
struct KitLevels {
    int bombs = 0;
    int reach = 0;
    int speed = 0;  // In 256ths of a pixel for each tick.
};

struct UpgradeRules {
    KitLevels limit;  // Items improve a kit up to this.
    int speed_step = 0;
};

// Everything that items have given a bomber.
struct Kit : KitLevels {
    int lives = 0;  // Spare lives.
    bool wallpass = false;
    bool remote = false;
    bool bombpass = false;
    bool flamepass = false;
    bool kick = false;
    bool punch = false;
    bool pierce = false;

    Passes passes() const { return {wallpass, bombpass}; }

    // Applies an item. Invincibility and skulls wear off, so they are no part of a kit.
    void improve(Pickup item, const UpgradeRules& upgrades);

    void archive(Archive& archive);
};

// The power-ups that a kit either has or lacks.
constexpr std::array<std::pair<Pickup, bool Kit::*>, 7> kAbilities = {
    {{Pickup::Wallpass, &Kit::wallpass},
     {Pickup::Remote, &Kit::remote},
     {Pickup::Bombpass, &Kit::bombpass},
     {Pickup::Flamepass, &Kit::flamepass},
     {Pickup::Kick, &Kit::kick},
     {Pickup::Punch, &Kit::punch},
     {Pickup::Pierce, &Kit::pierce}}};

}  // namespace tw::bomber
