// A spatial index of the living attackers, in which defenders find their targets. Hundreds of
// attackers share a few tiles, so a defender looks at tiles and not at units.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "games/nodeworld/base/geometry.hpp"
#include "games/nodeworld/base/rules.hpp"
#include "games/nodeworld/siege/number_sets.hpp"
#include "grid/plane.hpp"

namespace tw::nodeworld {

// The attackers that one shot strikes, nearest first.
class NearestAttackers {
public:
    explicit NearestAttackers(int most) : most_(most) {}

    int size() const { return count_; }
    int operator[](int rank) const { return static_cast<int>(keys_[rank] % kKeyBase); }

    // Keeps the attacker if it is among the nearest so far, and returns whether it is.
    bool offer(int distance, int attacker) {
        const unsigned key = distance * kKeyBase + attacker;
        if (count_ == most_ && key > keys_[count_ - 1]) {
            return false;
        }
        int rank = count_ == most_ ? count_ - 1 : count_++;
        for (; rank > 0 && keys_[rank - 1] > key; --rank) {
            keys_[rank] = keys_[rank - 1];
        }
        keys_[rank] = key;
        return true;
    }

    // The greatest squared distance at which an offer could still be kept.
    int max_distance(int reach) const {
        return count_ == most_ ? static_cast<int>(keys_[count_ - 1] / kKeyBase) : reach;
    }

private:
    static constexpr unsigned kKeyBase = std::bit_ceil(unsigned{kMaxUnits});

    int most_;
    int count_ = 0;
    std::array<unsigned, kMaxTargets> keys_{};
};

class AttackerIndex {
public:
    AttackerIndex(const PlaneLayout& field, int max_attackers)
        : field_(field), members_(sets_of(field), max_attackers), counts_(sets_of(field)) {}

    // Returns whether the tile had no ground attacker before, or for a flyer no flying one.
    bool add(int attacker, Coord position, bool flying) {
        const int set = set_of(position, flying);
        members_.insert(set, attacker);
        if (counts_[set]++ > 0) {
            return false;
        }
        occupied_.push_back({position, set, flying});
        return true;
    }

    void remove(int attacker, Coord position, bool flying) {
        const int set = set_of(position, flying);
        members_.erase(set, attacker);
        if (--counts_[set] == 0) {
            *std::ranges::find(occupied_, set, &OccupiedTile::set) = occupied_.back();
            occupied_.pop_back();
        }
    }

    // The attackers that one shot of the weapon would hit. Of those equally near, the first to land
    // is taken.
    NearestAttackers nearest(const Rect& from, const Weapon& weapon) const {
        NearestAttackers victims(weapon.targets);
        int max_distance = squared(weapon.range);
        for (const OccupiedTile& tile : occupied_) {
            const int distance = distance_squared(from, tile.position);
            if (distance <= max_distance && can_hit(weapon.hits, tile.flying)) {
                members_.visit_while(
                    tile.set, [&](int attacker) { return victims.offer(distance, attacker); });
                max_distance = victims.max_distance(max_distance);
            }
        }
        return victims;
    }

private:
    struct OccupiedTile {
        Coord position;
        int set = 0;
        bool flying = false;
    };

    // Each tile has one set for the ground and one for the air.
    static int sets_of(const PlaneLayout& field) { return 2 * field.size(); }
    int set_of(Coord position, bool flying) const {
        return 2 * field_.index_of(position) + (flying ? 1 : 0);
    }

    PlaneLayout field_;
    NumberSets members_;
    std::vector<std::int16_t> counts_;
    std::vector<OccupiedTile> occupied_;
};

}  // namespace tw::nodeworld
