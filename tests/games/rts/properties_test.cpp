// What must hold in any match, checked on whole seeded matches between bots.

#include <queue>

#include "games/rts/bots/expert/expert_bot.hpp"
#include "games/rts/bots/random_bot.hpp"
#include "games/rts/bots/strategy_bot.hpp"
#include "games/rts/map/land_project.hpp"
#include "games/rts/rules/movement.hpp"
#include "support/rts.hpp"

namespace tw::rts::test {
namespace {

std::unique_ptr<Controller> controller_named(std::string_view name, Random random) {
    const Bot bot = rts_game().bot(name);
    if (name == kExpertName) {
        return std::make_unique<ExpertBot>(read_expert_profile(bot.settings.view()));
    }
    return std::make_unique<StrategyBot>(read_profile(bot.settings.view()), random);
}

// Each seat is played by a built-in bot, and may be meddled with by a random one.
class Skirmish {
public:
    Skirmish(const Land& land, const OpeningDraws& draws, Seed seed,
             std::string_view first_bot = "balanced")
        : world(read_rules(rules_.view(), 2), land, draws, {}) {
        populate_world(world, land, draws, {});
        for (int seat = 0; seat < world.seats(); ++seat) {
            controllers_.push_back(
                controller_named(seat == 0 ? first_bot : "balanced", Random(seed, seat)));
        }
    }

    void meddle(Seed seed) {
        for (int seat = 0; seat < world.seats(); ++seat) {
            controllers_.push_back(std::make_unique<RandomBot>(Random(seed, seat + kMaxSeats)));
        }
    }

    // False once the match is over.
    bool play_turn() {
        for (int index = 0; index < std::ssize(controllers_); ++index) {
            const int seat = index % world.seats();
            Orders orders;
            if (!world.factions[seat].is_out()) {
                controllers_[index]->think(SeatView(world, seat), orders);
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

Land turned(const Land& land, Dihedral turn) {
    const auto image = [&](Coord square) { return turn.on_map(square, land.layout().last()); };
    Land result = land;
    land.layout().bounds().for_each([&](Coord square) {
        result.terrain[image(square)] = land.terrain[square];
        result.wood[image(square)] = land.wood[square];
        result.virelium[image(square)] = land.virelium[square];
    });
    std::ranges::transform(land.starts, result.starts.begin(), image);
    for (Jet& jet : result.jets) {
        jet.square = image(jet.square);
    }
    return result;
}

Dihedral followed_by(Dihedral first, Dihedral second) {
    constexpr Coord kLopsided{1, 2};
    int number = 0;
    while (Dihedral::numbered(number)(kLopsided) != second(first(kLopsided))) {
        ++number;
    }
    return Dihedral::numbered(number);
}

TEST_CASE("a turned or mirrored match runs exactly as its image") {
    const std::string bot = GENERATE("balanced", "expert");
    for (Seed seed = 1; seed < Dihedral::kCount; ++seed) {
        const Dihedral turn = Dihedral::numbered(static_cast<int>(seed));
        const Land land = small_land(seed, 2);
        OpeningDraws draws(seed, 2);
        Skirmish plain(land, draws, seed, bot);
        for (Dihedral& own : draws.transforms) {
            own = followed_by(own, turn);
        }
        Skirmish image(turned(land, turn), draws, seed, bot);
        const auto is_image = [&](const Unit& unit, const Unit& other) {
            return turn.on_map(unit.at, land.layout().last()) == other.at &&
                   unit.health == other.health;
        };
        while (plain.play_turn() && image.play_turn()) {
            INFO(bot << ", seed " << seed << ", tick " << plain.world.now / kTick);
            REQUIRE(std::ranges::equal(plain.world.units, image.world.units, is_image));
        }
    }
}

bool is_seen_plainly(const World& world, int seat, Coord square) {
    const Rules& rules = world.rules;
    const auto unit_sees = [&](const Unit& unit) {
        return unit.faction == seat && is_within(unit.at - square, rules.units[unit.kind].sight);
    };
    const auto building_sees = [&](const Building& building) {
        return building.faction == seat && building.stands() &&
               std::ranges::any_of(building.sight_centers, [&](Coord eye) {
                   return is_within(eye - square * 2, 2 * rules.buildings[building.kind].sight);
               });
    };
    return std::ranges::any_of(world.units, unit_sees) ||
           std::ranges::any_of(world.buildings, building_sees);
}

bool reservations_match_units(const World& world, Coord square) {
    const Reservations& reservations = world.reservations[square];
    const auto count = [&](auto test) {
        return std::ranges::count_if(
            world.units, [&](const Unit& unit) { return unit.faction == 0 && test(unit); });
    };
    return reservations.held[0] ==
               count([&](const Unit& unit) { return unit.held_square == square; }) &&
           (reservations.claimed.has(0) ? 1 : 0) ==
               count([&](const Unit& unit) { return unit.has_claim && unit.target == square; });
}

TEST_CASE("sight and marks, kept step by step, are what the units and buildings give") {
    for (Seed seed = 1; seed <= 6; ++seed) {
        const int seats = 2 + static_cast<int>(seed % 3);
        Skirmish match(small_land(seed, seats), OpeningDraws(seed, seats), seed);
        match.meddle(seed);
        const World& world = match.world;
        for (int turn = 0; match.play_turn(); ++turn) {
            INFO("seed " << seed << ", turn " << turn);
            REQUIRE(std::ranges::all_of(world.units,
                                        [&](const Unit& unit) { return world.can_walk(unit.at); }));
            REQUIRE(std::ranges::min(world.factions[0].bank) >= 0);
            REQUIRE((turn % 25 != 0 || world.layout().bounds().all_of([&](Coord square) {
                return world.sights[0].sees(square) == is_seen_plainly(world, 0, square) &&
                       reservations_match_units(world, square);
            })));
        }
    }
}

// Dijkstra's search, with nothing clever.
Plane<int> plain_costs(const World& world, Coord from) {
    Plane<int> costs(world.layout(), -1);
    std::priority_queue<std::pair<int, PlaneIndex>> queue;
    queue.emplace(0, world.layout().index_of(from));
    while (!queue.empty()) {
        const auto [negated, index] = queue.top();
        queue.pop();
        const Coord square = world.layout().coord_of(index);
        for (const Coord step : kNeighborOffsets) {
            if (costs[index] < 0 && can_step(world, square, direction_of(step))) {
                queue.emplace(negated - (length_squared(step) == 1 ? kSideCost : kDiagonalCost),
                              world.layout().index_of(square + step));
            }
        }
        costs[index] = costs[index] < 0 ? -negated : costs[index];
    }
    return costs;
}

TEST_CASE("every planned walk is legal and as short as can be") {
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Skirmish match(small_land(seed, 2), OpeningDraws(seed, 2), seed);
        const World& world = match.world;
        const Coord start = world.factions[0].start;
        const Plane<int> costs = plain_costs(world, start);
        Random random(seed);
        for (int trial = 0; trial < 100; ++trial) {
            const Coord goal{random.below(64), random.below(64)};
            const WalkPlan plan = plan_walk(world, 0, {start, {goal, goal}},
                                            [&](Coord square) { return square == goal; });
            REQUIRE(plan.arrives == (costs[goal] >= 0));
            Coord square = start;
            int cost = 0;
            for (auto direction = world.planned_route.rbegin();
                 direction != world.planned_route.rend(); ++direction) {
                REQUIRE(can_step(world, square, *direction));
                square = square + kNeighborOffsets[*direction];
                cost += *direction < kSideOffsets.size() ? kSideCost : kDiagonalCost;
            }
            REQUIRE((square == plan.end && cost == costs[square]));
        }
    }
}

}  // namespace
}  // namespace tw::rts::test
