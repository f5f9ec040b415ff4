// Finds the units near a square. Units are kept in buckets of 8 by 8 squares, so the cost of a
// query does not depend on how many are elsewhere.
#pragma once

#include <bit>

#include "games/rts/rules/entities.hpp"

namespace tw::rts {

class SpatialIndex {
public:
    explicit SpatialIndex(const PlaneLayout& layout)
        : bounds_(layout.bounds()),
          columns_(bucket_of(layout.last()).x + 1),
          factions_(static_cast<std::size_t>(columns_) * (bucket_of(layout.last()).y + 1)),
          members_(factions_.size()) {}

    void add(const Unit& unit, Coord square) {
        const int bucket = number_of(bucket_of(square));
        members_[bucket][unit.faction].push_back(unit.id);
        factions_[bucket].set(unit.faction, true);
    }

    void remove(const Unit& unit, Coord square) {
        const int bucket = number_of(bucket_of(square));
        std::vector<Id>& ids = members_[bucket][unit.faction];
        *std::ranges::find(ids, unit.id) = ids.back();
        ids.pop_back();
        factions_[bucket].set(unit.faction, !ids.empty());
    }

    void move(const Unit& unit, Coord from, Coord to) {
        if (bucket_of(from) != bucket_of(to)) {
            remove(unit, from);
            add(unit, to);
        }
    }

    // Visits the id of each of the factions' units in or near the rectangle, in no fixed order.
    template <typename Visit>
    void for_each_near(Rect rect, FactionSet factions, Visit visit) const {
        const Rect inside = rect & bounds_;
        Rect{bucket_of(inside.low), bucket_of(inside.high)}.for_each([&](Coord coarse) {
            const int bucket = number_of(coarse);
            for (unsigned left = factions_[bucket].bits & factions.bits; left != 0;
                 left &= left - 1) {
                std::ranges::for_each(members_[bucket][std::countr_zero(left)], visit);
            }
        });
    }

private:
    static constexpr int kBucketBits = 3;

    static Coord bucket_of(Coord square) {
        return {square.x >> kBucketBits, square.y >> kBucketBits};
    }
    int number_of(Coord bucket) const { return bucket.y * columns_ + bucket.x; }

    Rect bounds_;
    int columns_;
    std::vector<FactionSet> factions_;
    std::vector<std::array<std::vector<Id>, kFactions>> members_;
};

}  // namespace tw::rts
