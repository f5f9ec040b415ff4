// What a bot remembers of enemy units under fog, and how it weighs one force against another.
#pragma once

#include "games/rts/bots/turn_summary.hpp"
#include "json/archive.hpp"

namespace tw::rts {

// Returns the square root of health times damage a second. By Lanchester's square law, the side
// with the greater sum of these wins a fight.
std::int64_t strength_of(const Rules& rules, UnitKind kind, int health);

// Returns the enemy's known building that is nearest to `from`, or else where one is likely.
Coord enemy_home(const SeatView& view, Coord from);

// An enemy unit as it was last seen.
struct Sighting {
    EnemyUnit unit;
    Time seen_at = 0;

    // Whether it is of a fighter that is likely to be still about there.
    bool is_threat(Time now) const;
};

class EnemyMemory {
public:
    // Notes the enemies in sight, and forgets those that must have died or were seen long ago.
    void update(const SeatView& view, const TurnSummary& summary);

    const std::vector<Sighting>& sightings() const { return sightings_; }

    // These two cover all the soldiers that it remembers, wherever they may be by now.
    int soldiers() const;
    std::int64_t army_strength(const Rules& rules) const;

    // Returns the strength of the fighters that were seen near the square in the last seconds.
    std::int64_t strength_near(const SeatView& view, Coord square, int radius) const;

    void archive(Archive& archive, const PlaneLayout& layout);

private:
    std::vector<Sighting> sightings_;
};

}  // namespace tw::rts
