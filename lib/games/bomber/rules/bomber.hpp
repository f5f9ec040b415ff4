// One player's figure in a round, and what the player asks of it.
#pragma once

#include "games/bomber/rules/rules.hpp"
#include "games/bomber/rules/walker.hpp"

namespace tw::bomber {

// The input of one player, or bot, for one tick. Its alignment lets it travel in a register.
struct alignas(std::int32_t) Intent {
    Direction move = Direction::None;
    bool bomb = false;
    bool action = false;  // Punches the bomb ahead, if it can; else fires the remote.

    bool operator==(const Intent&) const = default;
};

using Intents = std::array<Intent, kMaxBombers>;

// One bomber's statistics.
struct Record {
    int kills = 0;
    int suicides = 0;  // Burnt by no flame but its own.
    int crushed = 0;
    int bombs = 0;
    int items = 0;
    int kicks = 0;
    int punches = 0;
    int triggers = 0;

    void add(const Record& other);
    void archive(Archive& archive);
    Json json() const;
};

struct Bomber {
    Walker position;
    Kit kit;
    int team = 0;   // Without teams, each has its own.
    int speed = 0;  // The kit's, unless a disease changes it.
    Tick died_at = kNever;
    Tick shielded_until = 0;
    Tick stunned_until = 0;
    Disease disease = Disease::None;
    Tick cured_at = 0;
    Record record;

    bool alive() const { return died_at == kNever; }
    Spot spot() const { return position.spot(); }

    // Returns how many of its bombs may be on the field at once.
    int bomb_limit() const {
        const int limit = disease == Disease::Weak ? 1 : kMaxBombs;
        return disease == Disease::NoBombs ? 0 : std::min(kit.bombs, limit);
    }

    Charge charge() const {
        return {disease == Disease::Weak ? 1 : kit.reach, kit.pierce, kit.remote};
    }

    void archive(Archive& archive, const BitGrid& grid);
};

}  // namespace tw::bomber
