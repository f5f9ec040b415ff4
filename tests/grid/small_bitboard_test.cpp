#include "grid/small_bitboard.hpp"

#include "core/random.hpp"
#include "grid/bitboard.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

template <typename Board>
std::vector<Spot> spots_on(const Board& board) {
    std::vector<Spot> spots;
    board.for_each([&](Spot spot) { spots.push_back(spot); });
    return spots;
}

template <int Width, int Height>
void check_against_bitboard(Seed seed) {
    using Small = SmallBitboard<Width, Height>;
    const BitGrid& grid = Small::kGrid;
    Random random(seed);
    std::array<Small, 2> small;
    std::array large = {Bitboard(grid), Bitboard(grid)};
    for (int count = random.below(grid.tile_count()); count > 0; --count) {
        const Spot spot = grid.spot_of(random.below(grid.tile_count()));
        small[count % 2].add(spot);
        large[count % 2].add(spot);
    }
    CHECK(small[0].count() == large[0].count());
    CHECK(small[0].empty() == large[0].empty());
    CHECK(small[0].meets(small[1]) == large[0].meets(large[1]));

    Bitboard near(grid);
    near = spread(large[0]);
    CHECK(spots_on(small[0] | small[0].neighbors()) == spots_on(near));
    large[0] -= large[1];
    CHECK(spots_on(small[0] - small[1]) == spots_on(large[0]));
    CHECK((small[0] & small[1]) == small[0] - (small[0] - small[1]));
}

}  // namespace

TEST_CASE("a small bitboard agrees with one that is sized at run time") {
    for (Seed seed = 0; seed < 50; ++seed) {
        check_against_bitboard<5, 5>(seed);
        check_against_bitboard<13, 11>(seed);
        check_against_bitboard<62, 3>(seed);
    }
}
