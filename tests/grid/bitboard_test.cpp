#include "grid/bitboard.hpp"

#include <map>

#include "grid/flood.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

// Sizes on both sides of the limits of a small board, and of a whole word to a row.
constexpr std::array<std::pair<int, int>, 13> kSizes = {{{1, 1},
                                                         {15, 13},
                                                         {15, 14},
                                                         {15, 15},
                                                         {31, 6},
                                                         {32, 5},
                                                         {2, 83},
                                                         {62, 5},
                                                         {63, 5},
                                                         {64, 5},
                                                         {127, 4},
                                                         {200, 7},
                                                         {2, 150}}};

std::vector<Spot> spots_of(const Bitboard& board) {
    std::vector<Spot> spots;
    board.for_each([&](Spot spot) { spots.push_back(spot); });
    return spots;
}

// The plain twin of a formula.
template <typename Wanted>
std::vector<Spot> spots_where(const BitGrid& grid, Wanted wanted) {
    std::vector<Spot> spots;
    for (int tile = 0; tile < grid.tile_count(); ++tile) {
        if (wanted(grid.spot_of(tile))) {
            spots.push_back(grid.spot_of(tile));
        }
    }
    return spots;
}

Bitboard random_board(const BitGrid& grid, Random& random, int thousandths) {
    Bitboard board(grid);
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (random.chance(thousandths)) {
                board.add(grid.spot(x, y));
            }
        }
    }
    return board;
}

// The plain twin of Flood.
std::map<Spot, int> plain_distances(const BitGrid& grid, const Bitboard& passable, Spot origin) {
    std::map<Spot, int> distances = {{origin, 0}};
    std::vector<Spot> queue = {origin};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Direction direction : kDirections) {
            const Spot spot = grid.next(queue[next], direction);
            if (passable.contains(spot) &&
                distances.emplace(spot, distances[queue[next]] + 1).second) {
                queue.push_back(spot);
            }
        }
    }
    return distances;
}

Spot end_of(const Route& route, const BitGrid& grid, const Bitboard& passable, Spot spot) {
    for (auto step = route.rbegin(); step != route.rend() && spot != kNowhere; ++step) {
        spot = passable.contains(grid.next(spot, *step)) ? grid.next(spot, *step) : kNowhere;
    }
    return spot;
}

}  // namespace

TEST_CASE("spots and coordinates convert both ways") {
    for (const auto& [width, height] : {std::pair(15, 13), {16'384, 1}, {1, 16'384}}) {
        const BitGrid grid(width, height);
        for (const auto& [x, y] :
             {std::pair(0, 0), {width - 1, 0}, {0, height - 1}, {width - 1, height - 1}}) {
            CHECK(grid.x(grid.spot(x, y)) == x);
            CHECK(grid.y(grid.spot(x, y)) == y);
        }
    }
}

TEST_CASE("a flood agrees with a plain search, and its routes are shortest") {
    Random random(1);
    for (const auto& [width, height] : kSizes) {
        const BitGrid grid(width, height);
        const Bitboard passable = random_board(grid, random, 800);
        const Spot origin = grid.spot(random.below(width), random.below(height));
        Flood flood(grid);
        flood.start(origin, passable);
        std::map<Spot, int> found;
        do {
            flood.ring().for_each([&](Spot spot) { found.emplace(spot, flood.distance()); });
        } while (flood.expand());
        REQUIRE(found == plain_distances(grid, passable, origin));

        Route route;
        for (const auto& [goal, distance] : found) {
            flood.route_to(goal, distance, random, route);
            REQUIRE(std::ssize(route) == distance);
            REQUIRE(end_of(route, grid, passable, origin) == goal);
        }
    }
}

TEST_CASE("a formula of boards gives what working tile by tile does") {
    Random random(1);
    for (const auto& [width, height] : kSizes) {
        const BitGrid grid(width, height);
        const Bitboard first = random_board(grid, random, 100);
        const Bitboard second = random_board(grid, random, 600);
        const Bitboard third = random_board(grid, random, 300);
        const std::vector<Spot> expected = spots_where(grid, [&](Spot spot) {
            const auto is_next = [&](Direction way) {
                return first.contains(grid.next(spot, way));
            };
            const bool is_near = first.contains(spot) || std::ranges::any_of(kDirections, is_next);
            return is_near && second.contains(spot) && !third.contains(spot);
        });
        Bitboard board = first;
        board = spread(board) & (second - third);
        CHECK(spots_of(board) == expected);
        CHECK(board.count() == std::ssize(expected));
        CHECK(board.empty() == expected.empty());
        CHECK_FALSE(board.meets(third));

        board = (first | third) - second;
        CHECK(spots_of(board) == spots_where(grid, [&](Spot spot) {
                  return ((first | third) - second).contains(spot);
              }));
        board.assign_where(grid, [&](int tile) { return second.contains(grid.spot_of(tile)); });
        CHECK(board == second);
    }
}

TEST_CASE("a cross has the tiles of its row and its column") {
    Random random(1);
    for (const auto& [width, height] : kSizes) {
        const BitGrid grid(width, height);
        const int x = random.below(width);
        const int y = random.below(height);
        const int left = random.between(0, x);
        const int bottom = random.between(y, height - 1);
        Bitboard board(grid);
        board.add_cross(grid, grid.spot(left, y), grid.spot(width - 1, y), grid.spot(x, 0),
                        grid.spot(x, bottom));
        CHECK(spots_of(board) == spots_where(grid, [&](Spot spot) {
                  return (grid.y(spot) == y && grid.x(spot) >= left) ||
                         (grid.x(spot) == x && grid.y(spot) <= bottom);
              }));
    }
}

TEST_CASE("a bitboard can be assigned one of any size") {
    Random random(1);
    Bitboard board(BitGrid(200, 7));
    for (const auto& [width, height] : kSizes) {
        const Bitboard other = random_board(BitGrid(width, height), random, 500);
        board = other;
        board &= spread(other);
        CHECK(spots_of(board) == spots_of(other));
    }
}

TEST_CASE("a copy of a bitboard is its own") {
    for (const BitGrid grid : {BitGrid(15, 13), BitGrid(40, 40)}) {
        Bitboard first(grid);
        first.add(grid.spot(3, 3));
        Bitboard second = first;
        second.add(grid.spot(14, 12));
        CHECK(first.count() == 1);
        CHECK(second.count() == 2);
        second -= first;
        CHECK_FALSE(second.meets(first));
    }
}
