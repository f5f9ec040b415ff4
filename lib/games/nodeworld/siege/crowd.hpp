// The living attackers, by where they stand. Hundreds of them share a few tiles, so a defender
// looks at tiles and not at units.
#pragma once

#include <span>
#include <vector>

#include "games/nodeworld/base/rules.hpp"
#include "games/nodeworld/siege/field.hpp"
#include "games/nodeworld/siege/number_sets.hpp"

namespace tw::nodeworld {

// The attackers that one shot strikes, nearest first.
class Victims {
public:
    explicit Victims(int most) : most_(most) {}

    int size() const { return count_; }
    int operator[](int place) const { return static_cast<int>(keys_[place] % kKeyBase); }

    // False if enough better ones are known.
    bool offer(int distance, int attacker) {
        const unsigned key = distance * kKeyBase + attacker;
        if (count_ == most_ && key > keys_[count_ - 1]) {
            return false;
        }
        int place = count_ == most_ ? count_ - 1 : count_++;
        for (; place > 0 && keys_[place - 1] > key; --place) {
            keys_[place] = keys_[place - 1];
        }
        keys_[place] = key;
        return true;
    }

    // Nothing farther than this can be taken.
    int horizon(int reach) const {
        return count_ == most_ ? static_cast<int>(keys_[count_ - 1] / kKeyBase) : reach;
    }

private:
    static constexpr unsigned kKeyBase = std::bit_ceil(unsigned{kMostUnits});

    int most_;
    int count_ = 0;
    std::array<unsigned, kMostTargets> keys_{};
};

class Crowd {
public:
    Crowd(const Field& field, int most_attackers)
        : field_(field), members_(sets_of(field), most_attackers), counts_(sets_of(field)) {}

    // True if it is the first of its sort on the tile.
    bool add(int attacker, Spot spot, bool flying) {
        const int set = set_of(spot, flying);
        members_.insert(set, attacker);
        if (counts_[set]++ > 0) {
            return false;
        }
        stacks_.push_back({spot, set, flying});
        return true;
    }

    void remove(int attacker, Spot spot, bool flying) {
        const int set = set_of(spot, flying);
        members_.erase(set, attacker);
        if (--counts_[set] == 0) {
            *std::ranges::find(stacks_, set, &Stack::set) = stacks_.back();
            stacks_.pop_back();
        }
    }

    Victims nearest(const Footprint& from, const Weapon& weapon) const {
        Victims victims(weapon.targets);
        int horizon = squared(weapon.range);
        for (const Stack& stack : stacks_) {
            const int distance = from.distance_squared_to(stack.spot);
            if (distance <= horizon && can_hit(weapon.hits, stack.flying)) {
                members_.visit_while(
                    stack.set, [&](int attacker) { return victims.offer(distance, attacker); });
                horizon = victims.horizon(horizon);
            }
        }
        return victims;
    }

private:
    struct Stack {
        Spot spot;
        int set = 0;
        bool flying = false;
    };

    // Each tile has one for the ground and one for the air.
    static int sets_of(const Field& field) { return 2 * field.size(); }
    int set_of(Spot spot, bool flying) const { return 2 * field_.index(spot) + (flying ? 1 : 0); }

    Field field_;
    NumberSets members_;
    std::vector<std::int16_t> counts_;
    std::vector<Stack> stacks_;
};

}  // namespace tw::nodeworld
