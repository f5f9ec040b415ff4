#include "games/nodeworld/base/placement.hpp"

#include <limits>

namespace tw::nodeworld {
namespace {

// Penalties are on the scale of a squared distance from the capital.
constexpr int kCoreDepth = 2;          // Rings round the capital that are kept for defences.
constexpr int kCorePenalty = 1000;     // For anything else in those rings.
constexpr int kTurretSpacing = 25;     // Nearer than this, turrets of one kind crowd each other.
constexpr int kCapitalWallReward = 4;  // For a wall that shields the capital.
constexpr int kTurretWallReward = 12;  // For the first wall that shields a turret.
constexpr int kDefenceJitter = 5;
constexpr int kOuterJitter = 12;

// Gives a penalty to each footprint on which one kind of building could go. Lower is better.
class PlacementScorer {
public:
    PlacementScorer(const Base& base, BuildingKind kind, const Rules& rules)
        : kind_(kind), wall_reach_(squared(rules.combat.wall_range)) {
        const Building* capital = base.find(BuildingKind::Capital);
        const BuildingRules& size = rules.buildings[BuildingKind::Capital];
        const Coord middle{(base.side - size.width) / 2, (base.side - size.height) / 2};
        capital_ = capital != nullptr ? capital->footprint
                                      : rules.footprint(BuildingKind::Capital, middle, false);
        for (const Building& building : base.buildings) {
            if (kind == BuildingKind::ShieldWall && is_turret(building.kind)) {
                turrets_.push_back(
                    {building.footprint, kTurretWallReward / (1 + walls_near(base, building))});
            } else if (is_turret(kind) && building.kind == kind) {
                turrets_.push_back({building.footprint});
            }
        }
    }

    int penalty(const Rect& footprint) const {
        if (kind_ == BuildingKind::Capital) {
            return length_squared(footprint.low - capital_.low) * 2;
        }
        const int distance = distance_squared(capital_, footprint);
        if (kind_ == BuildingKind::ShieldWall) {
            return distance - wall_reward(footprint);
        }
        if (is_turret(kind_)) {
            return 2 * distance + crowding(footprint);
        }
        return distance + (capital_.grown(kCoreDepth).overlaps(footprint) ? kCorePenalty : 0);
    }

    // No footprint that is so many rings from the capital has a lower penalty.
    int least_penalty(int ring) const {
        const bool is_wall = kind_ == BuildingKind::ShieldWall;
        const int most_reward =
            is_wall ? kCapitalWallReward + sum_of(turrets_, &Turret::reward) : 0;
        return squared(ring) - most_reward;
    }

    // The corners of the footprints of this size that are within so many rings of the capital.
    Rect corners_within(int ring, Coord size) const {
        return Rect{capital_.low - size + Coord{1, 1}, capital_.high}.grown(ring);
    }

private:
    struct Turret {
        Rect footprint;
        int reward = 0;  // For one more wall.
    };

    int walls_near(const Base& base, const Building& turret) const {
        return static_cast<int>(std::ranges::count_if(base.buildings, [&](const Building& other) {
            return other.kind == BuildingKind::ShieldWall &&
                   distance_squared(other.footprint, turret.footprint) <= wall_reach_;
        }));
    }

    int wall_reward(const Rect& footprint) const {
        const auto reward_for = [&](const Turret& turret) {
            return distance_squared(turret.footprint, footprint) <= wall_reach_ ? turret.reward : 0;
        };
        return reward_for({capital_, kCapitalWallReward}) + sum_of(turrets_, reward_for);
    }

    int crowding(const Rect& footprint) const {
        int nearest = kTurretSpacing;
        for (const Turret& turret : turrets_) {
            nearest = std::min(nearest, distance_squared(turret.footprint, footprint));
        }
        return kTurretSpacing - nearest;
    }

    BuildingKind kind_;
    int wall_reach_;
    Rect capital_;
    std::vector<Turret> turrets_;
};

}  // namespace

std::optional<Rect> choose_placement(const Base& base, BuildingKind kind, const Rules& rules,
                                     Random* jitter) {
    const PlacementScorer scorer(base, kind, rules);
    const Occupancy occupancy(base);
    const int max_jitter = is_defensive(kind) ? kDefenceJitter : kOuterJitter;
    std::optional<Rect> best;
    int least = std::numeric_limits<int>::max();
    const auto search_ring = [&](int ring, Coord size) {
        const auto consider = [&](Coord corner) {
            const Rect footprint = Rect::at(corner, size.x, size.y);
            if (!occupancy.is_free(footprint)) {
                return;
            }
            const int penalty =
                scorer.penalty(footprint) + (jitter != nullptr ? jitter->below(max_jitter) : 0);
            if (penalty < least) {
                least = penalty;
                best = footprint;
            }
        };
        const Rect corners = scorer.corners_within(ring, size);
        ring == 0 ? corners.for_each(consider) : for_each_on_rim(corners, consider);
    };
    const BuildingRules& size = rules.buildings[kind];
    for (int ring = 0; ring < base.side && scorer.least_penalty(ring) < least; ++ring) {
        search_ring(ring, {size.width, size.height});
        if (size.width != size.height) {
            search_ring(ring, {size.height, size.width});
        }
    }
    return best;
}

}  // namespace tw::nodeworld
