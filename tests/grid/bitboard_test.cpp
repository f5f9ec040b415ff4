#include "grid/bitboard.hpp"

#include <map>

#include "grid/flood.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

// Widths on both sides of a whole word to a row.
constexpr std::array<std::pair<int, int>, 8> kSizes = {
    {{1, 1}, {15, 13}, {62, 5}, {63, 5}, {64, 5}, {127, 4}, {200, 7}, {2, 150}}};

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

TEST_CASE("a copy of a bitboard is its own") {
    const BitGrid grid(15, 13);
    Bitboard first(grid);
    first.add(grid.spot(3, 3));
    Bitboard second = first;
    second.add(grid.spot(14, 12));
    CHECK(first.count() == 1);
    CHECK(second.count() == 2);
    second -= first;
    CHECK_FALSE(second.meets(first));
}
