// The rules of one battle round: two to four bombers on a bomb field until one is left.
//
// Everyone acts at once. In a tick bombers move, the field runs, those on a deadly tile die, the
// others pick up items, and bombs are placed where their owners stood when the tick began.
#pragma once

#include <span>
#include <vector>

#include "games/bomber/arena.hpp"
#include "games/bomber/pressure.hpp"
#include "games/bomber/rules.hpp"
#include "games/bomber/walker.hpp"

namespace tw::bomber {

// What a person's hands, or a bot, ask for in one tick.
struct Intent {
    Direction move = Direction::None;
    bool bomb = false;
};

using Intents = std::array<Intent, kMaxBombers>;

struct Record {
    int kills = 0;
    int suicides = 0;  // Burnt by no flame but its own.
    int crushed = 0;
    int bombs = 0;
    int items = 0;
};

struct Bomber {
    Walker position;
    Kit kit;
    Tick died_at = kNever;
    Record record;

    bool alive() const { return died_at == kNever; }
};

class Battle {
public:
    // Fails if the arena has too few starts.
    Battle(const Arena& arena, const BattleRules& rules, int bomber_count, Mirroring spiral = {});

    void step(const Intents& intents);

    bool finished() const { return survivors_ <= 1 || field_.now() >= rules_.round; }
    int survivors() const { return survivors_; }

    // 1, plus the bombers who lived longer.
    int rank(int seat) const;

    const BombField& field() const { return field_; }
    std::span<const Bomber> bombers() const { return bombers_; }
    std::uint64_t hash() const;

private:
    // Where each seat wants a bomb, or kNowhere.
    using BombSpots = std::array<Spot, kMaxBombers>;

    void settle_deaths();
    void credit_flames(int victim);
    void collect_items();
    void improve(Kit& kit, PowerUp item) const;
    void place_bombs(BombSpots spots);
    void drop_pressure_block();

    BattleRules rules_;
    BombField field_;
    std::vector<Bomber> bombers_;
    int survivors_;
    std::vector<Spot> spiral_;  // Still to fall, with the next one last.
    Tick next_drop_;
};

}  // namespace tw::bomber
