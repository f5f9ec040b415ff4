#include "games/nodeworld/base/siting.hpp"

#include <limits>

namespace tw::nodeworld {
namespace {

// Penalties are on the scale of a squared distance from the capital.
constexpr int kCoreDepth = 2;          // Rings round the capital that are kept for defences.
constexpr int kCorePenalty = 1000;     // For anything else in those rings.
constexpr int kTurretSpacing = 25;     // Nearer than this, turrets of one kind crowd each other.
constexpr int kCapitalWallReward = 4;  // For a wall that shields the capital.
constexpr int kTurretWallReward = 12;  // For the first wall that shields a turret.
constexpr int kDefenceWhim = 5;
constexpr int kOutskirtsWhim = 12;

class Surveyor {
public:
    Surveyor(const Base& base, BuildingKind kind, const Rules& rules)
        : kind_(kind), wall_reach_(squared(rules.combat.wall_range)) {
        const Building* capital = base.find(BuildingKind::Capital);
        const BuildingRules& size = rules.buildings[BuildingKind::Capital];
        const Spot middle{(base.side - size.width) / 2, (base.side - size.height) / 2};
        capital_ = capital != nullptr ? capital->ground
                                      : rules.footprint(BuildingKind::Capital, middle, false);
        for (const Building& building : base.buildings) {
            if (kind == BuildingKind::ShieldWall && is_turret(building.kind)) {
                turrets_.push_back(
                    {building.ground, kTurretWallReward / (1 + walls(base, building))});
            } else if (is_turret(kind) && building.kind == kind) {
                turrets_.push_back({building.ground});
            }
        }
    }

    int penalty(const Footprint& site) const {
        if (kind_ == BuildingKind::Capital) {
            return distance_squared(site.first, capital_.first) * 2;
        }
        const int distance = capital_.distance_squared_to(site);
        if (kind_ == BuildingKind::ShieldWall) {
            return distance - wall_reward(site);
        }
        if (is_turret(kind_)) {
            return 2 * distance + crowding(site);
        }
        return distance + (capital_.widened(kCoreDepth).overlaps(site) ? kCorePenalty : 0);
    }

    // No site that is so many rings from the capital has a lower penalty.
    int least_penalty(int ring) const {
        return squared(ring) - (kind_ == BuildingKind::ShieldWall ? wall_reward_at_best() : 0);
    }

    // The corners of the sites of this size that are within so many rings of the capital.
    Footprint corners_within(int ring, Spot size) const {
        const Spot first{capital_.first.x - size.x + 1, capital_.first.y - size.y + 1};
        return Footprint{first, capital_.last}.widened(ring);
    }

private:
    struct Turret {
        Footprint ground;
        int reward = 0;  // For one more wall.
    };

    int walls(const Base& base, const Building& turret) const {
        return static_cast<int>(std::ranges::count_if(base.buildings, [&](const Building& other) {
            return other.kind == BuildingKind::ShieldWall &&
                   other.ground.distance_squared_to(turret.ground) <= wall_reach_;
        }));
    }

    int wall_reward(const Footprint& site) const {
        int reward = capital_.distance_squared_to(site) <= wall_reach_ ? kCapitalWallReward : 0;
        for (const Turret& turret : turrets_) {
            reward += turret.ground.distance_squared_to(site) <= wall_reach_ ? turret.reward : 0;
        }
        return reward;
    }

    int wall_reward_at_best() const {
        int reward = kCapitalWallReward;
        for (const Turret& turret : turrets_) {
            reward += turret.reward;
        }
        return reward;
    }

    int crowding(const Footprint& site) const {
        int nearest = kTurretSpacing;
        for (const Turret& turret : turrets_) {
            nearest = std::min(nearest, turret.ground.distance_squared_to(site));
        }
        return kTurretSpacing - nearest;
    }

    BuildingKind kind_;
    int wall_reach_;
    Footprint capital_;
    std::vector<Turret> turrets_;
};

}  // namespace

std::optional<Footprint> choose_site(const Base& base, BuildingKind kind, const Rules& rules,
                                     Random* whim) {
    const Surveyor surveyor(base, kind, rules);
    const Occupancy occupancy(base);
    const int leeway = is_defensive(kind) ? kDefenceWhim : kOutskirtsWhim;
    std::optional<Footprint> best;
    int least = std::numeric_limits<int>::max();
    const auto survey = [&](int ring, Spot size) {
        const auto consider = [&](Spot corner) {
            const Footprint site = Footprint::of(corner, size.x, size.y);
            if (!occupancy.is_free(site)) {
                return;
            }
            const int penalty =
                surveyor.penalty(site) + (whim != nullptr ? whim->below(leeway) : 0);
            if (penalty < least) {
                least = penalty;
                best = site;
            }
        };
        const Footprint corners = surveyor.corners_within(ring, size);
        ring == 0 ? corners.for_each_spot(consider) : corners.for_each_on_rim(consider);
    };
    const BuildingRules& size = rules.buildings[kind];
    for (int ring = 0; ring < base.side && surveyor.least_penalty(ring) < least; ++ring) {
        survey(ring, {size.width, size.height});
        if (size.width != size.height) {
            survey(ring, {size.height, size.width});
        }
    }
    return best;
}

}  // namespace tw::nodeworld
