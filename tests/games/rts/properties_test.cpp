// What must hold in any match, checked on whole seeded matches between bots.

#include <queue>

#include "games/rts/bots/commander.hpp"
#include "games/rts/bots/random_bot.hpp"
#include "games/rts/map/land_project.hpp"
#include "games/rts/rules/movement.hpp"
#include "support/rts.hpp"

namespace tw::rts::test {
namespace {

// Each seat is played by a commander, and meddled with by a random bot.
class Skirmish {
public:
    Skirmish(const Land& land, const Lots& lots, Seed seed)
        : world(read_rules(rules_.view(), 2), land, lots, {}) {
        open_match(world, land, lots, {});
        const Profile profile = read_profile(rts_game().bot("balanced").settings.view());
        for (int seat = 0; seat < world.seats(); ++seat) {
            controllers_.push_back(std::make_unique<Commander>(profile, Random(seed, seat)));
        }
    }

    void meddle(Seed seed) {
        for (int seat = 0; seat < world.seats(); ++seat) {
            controllers_.push_back(std::make_unique<RandomBot>(Random(seed, seat + kMostSeats)));
        }
    }

    // False once the match is over.
    bool play_turn() {
        for (int index = 0; index < std::ssize(controllers_); ++index) {
            const int seat = index % world.seats();
            Orders orders;
            if (!world.factions[seat].is_out()) {
                controllers_[index]->think(View(world, seat), orders);
            }
            for (const Order& order : orders) {
                give_order(world, seat, order);
            }
        }
        for (int tick = 0; tick < world.rules.turn_ticks && world.ending == Ending::NotYet;
             ++tick) {
            run_tick(world);
        }
        return world.ending == Ending::NotYet && world.now < 300 * kSecond;
    }

private:
    Settings rules_ = rts_game().default_rules();
    std::vector<std::unique_ptr<Controller>> controllers_;

public:
    World world;
};

Land small_land(Seed seed, int seats) {
    return read_land(rts_game().generate_map("small", seed, seats));
}

Land turned(const Land& land, Turn turn) {
    const auto image = [&](Square square) { return turn.on_map(square, land.extent().last()); };
    Land result = land;
    land.extent().whole().for_each([&](Square square) {
        result.ground[image(square)] = land.ground[square];
        result.wood[image(square)] = land.wood[square];
        result.virelium[image(square)] = land.virelium[square];
    });
    std::ranges::transform(land.starts, result.starts.begin(), image);
    for (Jet& jet : result.jets) {
        jet.square = image(jet.square);
    }
    return result;
}

Turn followed_by(Turn first, Turn second) {
    constexpr Square kLopsided{1, 2};
    int number = 0;
    while (Turn::numbered(number)(kLopsided) != second(first(kLopsided))) {
        ++number;
    }
    return Turn::numbered(number);
}

TEST_CASE("a turned or mirrored match runs exactly as its image") {
    for (Seed seed = 1; seed < Turn::kCount; ++seed) {
        const Turn turn = Turn::numbered(static_cast<int>(seed));
        const Land land = small_land(seed, 2);
        Lots lots(seed, 2);
        Skirmish plain(land, lots, seed);
        for (Turn& own : lots.turns) {
            own = followed_by(own, turn);
        }
        Skirmish image(turned(land, turn), lots, seed);
        const auto is_image = [&](const Unit& unit, const Unit& other) {
            return turn.on_map(unit.at, land.extent().last()) == other.at &&
                   unit.health == other.health;
        };
        while (plain.play_turn() && image.play_turn()) {
            INFO("seed " << seed << ", tick " << plain.world.now / kTick);
            REQUIRE(std::ranges::equal(plain.world.units, image.world.units, is_image));
        }
    }
}

bool is_seen_plainly(const World& world, int seat, Square square) {
    const Rules& rules = world.rules;
    const auto unit_sees = [&](const Unit& unit) {
        return unit.faction == seat &&
               squared(unit.at - square) <= squared(rules.units[unit.kind].sight);
    };
    const auto building_sees = [&](const Building& building) {
        return building.faction == seat && building.stands() &&
               std::ranges::any_of(building.eyes, [&](Square eye) {
                   return squared(eye - square * 2) <=
                          squared(2 * rules.buildings[building.kind].sight);
               });
    };
    return std::ranges::any_of(world.units, unit_sees) ||
           std::ranges::any_of(world.buildings, building_sees);
}

bool marks_match_units(const World& world, Square square) {
    const Marks& marks = world.marks[square];
    const auto count = [&](auto test) {
        return std::ranges::count_if(
            world.units, [&](const Unit& unit) { return unit.faction == 0 && test(unit); });
    };
    return marks.held[0] == count([&](const Unit& unit) { return unit.goal == square; }) &&
           (marks.claimed.has(0) ? 1 : 0) ==
               count([&](const Unit& unit) { return unit.has_claim && unit.target == square; });
}

TEST_CASE("sight and marks, kept step by step, are what the units and buildings give") {
    for (Seed seed = 1; seed <= 6; ++seed) {
        const int seats = 2 + static_cast<int>(seed % 3);
        Skirmish match(small_land(seed, seats), Lots(seed, seats), seed);
        match.meddle(seed);
        const World& world = match.world;
        for (int turn = 0; match.play_turn(); ++turn) {
            INFO("seed " << seed << ", turn " << turn);
            REQUIRE(std::ranges::all_of(world.units,
                                        [&](const Unit& unit) { return world.can_walk(unit.at); }));
            REQUIRE(std::ranges::min(world.factions[0].bank) >= 0);
            REQUIRE((turn % 25 != 0 || world.extent().whole().all_of([&](Square square) {
                return world.sights[0].sees(square) == is_seen_plainly(world, 0, square) &&
                       marks_match_units(world, square);
            })));
        }
    }
}

// Dijkstra's search, with nothing clever.
Plane<int> plain_costs(const World& world, Square from) {
    Plane<int> costs(world.extent(), -1);
    std::priority_queue<std::pair<int, Spot>> queue;
    queue.emplace(0, world.extent().spot(from));
    while (!queue.empty()) {
        const auto [negated, spot] = queue.top();
        queue.pop();
        const Square square = world.extent().square(spot);
        for (const Square step : kNeighbors) {
            if (costs[spot] < 0 && can_step(world, square, step)) {
                queue.emplace(negated - (squared(step) == 1 ? kSideCost : kDiagonalCost),
                              world.extent().spot(square + step));
            }
        }
        costs[spot] = costs[spot] < 0 ? -negated : costs[spot];
    }
    return costs;
}

TEST_CASE("every planned walk is legal and as short as can be") {
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Skirmish match(small_land(seed, 2), Lots(seed, 2), seed);
        const World& world = match.world;
        const Square start = world.factions[0].start;
        const Plane<int> costs = plain_costs(world, start);
        Random random(seed);
        for (int trial = 0; trial < 100; ++trial) {
            const Square goal{random.below(64), random.below(64)};
            const Plan plan = plan_walk(world, 0, {start, {goal, goal}},
                                        [&](Square square) { return square == goal; });
            REQUIRE(plan.arrives == (costs[goal] >= 0));
            Square square = start;
            int cost = 0;
            for (auto way = world.planned.rbegin(); way != world.planned.rend(); ++way) {
                REQUIRE(can_step(world, square, kNeighbors[*way]));
                square = square + kNeighbors[*way];
                cost += *way < kSides.size() ? kSideCost : kDiagonalCost;
            }
            REQUIRE((square == plan.end && cost == costs[square]));
        }
    }
}

}  // namespace
}  // namespace tw::rts::test
