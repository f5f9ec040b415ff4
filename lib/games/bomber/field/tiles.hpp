// The sets of tiles that decide where a blast goes. A field has them, and so has its forecast.
#pragma once

#include "games/bomber/field/parts.hpp"

namespace tw::bomber {

struct FieldTiles {
    // Makes bare floor.
    explicit FieldTiles(const BitGrid& its_grid);

    void add_hard(Spot spot);

    // Returns the tiles that a bomb at `center` would burn.
    Cross blast_from(Spot center, int reach, bool pierces) const;

    BitGrid grid;
    Bitboard ground;  // The tiles with no hard block.
    Bitboard soft;
    Bitboard open;  // The tiles with no block or bomb.
    Bitboard burning;
};

}  // namespace tw::bomber
