// The squares that can be walked to from one square. They are flooded 64 of a row at a time, which
// is many times quicker than a search that also finds their distances.
#pragma once

#include "games/rts/map/land.hpp"

namespace tw::rts {

class Region {
public:
    // `from` must be walkable.
    Region(const Land& land, Coord from);

    // The square must be on the map or beside it.
    bool contains(Coord square) const { return (reached_[word_of(square)] & bit_of(square)) != 0; }

private:
    using Word = std::uint64_t;
    static constexpr int kColumnBits = 6;

    static Coord word_of(Coord square) { return {square.x >> kColumnBits, square.y}; }
    static Word bit_of(Coord square) { return Word{1} << (square.x & ((1 << kColumnBits) - 1)); }

    Plane<Word> reached_;
};

}  // namespace tw::rts
