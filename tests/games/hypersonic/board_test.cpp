// Sets of tiles and the shapes made of them, against plain walks from tile to tile.

#include <set>

#include "support/catch.hpp"
#include "support/hypersonic.hpp"

using namespace tw;
using namespace tw::hypersonic;

namespace {

using PlainSet = std::set<Spot>;

PlainSet plain_of(SpotSet set) {
    const std::vector<Spot> spots = set.in_reading_order();
    return {spots.begin(), spots.end()};
}

// From no tile to most of them. Walls are offered too, and must not get in.
SpotSet random_set(Random& random, PlainSet& plain) {
    SpotSet set;
    for (int count = random.below(1 << random.below(9)); count > 0; --count) {
        const Spot spot = kGrid.spot_of(random.below(kGrid.tile_count()));
        set.add(spot);
        if (is_floor(spot)) {
            plain.insert(spot);
        }
    }
    return set;
}

PlainSet plain_steps(const PlainSet& spots, std::span<const Direction> ways) {
    PlainSet steps;
    for (const Spot spot : spots) {
        for (const Direction way : ways) {
            steps.insert(kGrid.next(spot, way));
        }
    }
    std::erase_if(steps, [](Spot spot) { return !is_floor(spot); });
    return steps;
}

PlainSet plain_blast(Spot bomb, int range, const PlainSet& obstacles) {
    PlainSet flames = {bomb};
    for (const Direction way : kDirections) {
        for (int step = 1; step < range && is_floor(kGrid.next(bomb, way, step)); ++step) {
            flames.insert(kGrid.next(bomb, way, step));
            if (obstacles.contains(kGrid.next(bomb, way, step))) {
                break;
            }
        }
    }
    return flames;
}

}  // namespace

TEST_CASE("a set of hypersonic tiles holds and moves as a plain one does") {
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        PlainSet plain;
        const SpotSet set = random_set(random, plain);
        const Spot any = random.below(kSpots);
        REQUIRE(plain_of(set) == plain);
        REQUIRE(set.count() == std::ssize(plain));
        REQUIRE(set.empty() == plain.empty());
        REQUIRE(set.has_several() == (plain.size() > 1));
        REQUIRE(set.contains(any) == plain.contains(any));
        REQUIRE((set.empty() || plain.contains(set.first())));
        REQUIRE(plain_of(set.neighbors()) == plain_steps(plain, kDirections));
        const std::array moves = {set.moved<Direction::Up>(), set.moved<Direction::Right>(),
                                  set.moved<Direction::Down>(), set.moved<Direction::Left>()};
        for (std::size_t way = 0; way < moves.size(); ++way) {
            REQUIRE(plain_of(moves[way]) == plain_steps(plain, {&kDirections[way], 1}));
        }
    }
}

TEST_CASE("a hypersonic blast is that of walking out along each arm") {
    Random random(1);
    for (int round = 0; round < 50; ++round) {
        PlainSet plain;
        const SpotSet obstacles = random_set(random, plain);
        kFloor.for_each([&](Spot bomb) {
            const int range = random.between(1, kFullRange + 1);
            REQUIRE(plain_of(blast_of(bomb, range, obstacles)) == plain_blast(bomb, range, plain));
        });
    }
}

TEST_CASE("a hypersonic tile's steps come in reading order, and spread to its surroundings") {
    REQUIRE(kFloor.count() == 113);
    kFloor.for_each([](Spot spot) {
        std::vector<Spot> steps;
        Contents().steps_from(spot).for_each([&](Spot step) { steps.push_back(step); });
        REQUIRE(steps == Contents().steps_from(SpotSet::of(spot)).in_reading_order());
        SpotSet reached = SpotSet::of(spot);
        for (int walked = 0; walked <= kNear; ++walked) {
            REQUIRE(within(spot, walked) == reached);
            reached |= reached.neighbors();
        }
        REQUIRE(within(spot, kNear + 1) == kFloor);
    });
}
