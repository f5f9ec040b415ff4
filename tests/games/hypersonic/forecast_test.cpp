// What the bots foresee with sets of tiles, against playing the real rules move by move.

#include "games/hypersonic/bots/root_moves.hpp"
#include "games/hypersonic/bots/trap_search.hpp"
#include "support/catch.hpp"
#include "support/hypersonic.hpp"

using namespace tw;
using namespace tw::hypersonic;

namespace {

constexpr int kHunter = 0;
constexpr int kPrey = 1;

std::vector<Spot> steps_open_to(const State& state, int seat) {
    std::vector<Spot> steps;
    state.steps_of(seat).for_each([&](Spot step) { steps.push_back(step); });
    return steps;
}

// With the others off the board.
int plain_survival_turns(State state, int seat, int turn = 0) {
    state.players[1 - seat].died_at = 0;
    int longest = state.field.bombs().empty() ? kFuse : turn;
    for (const Spot step : steps_open_to(state, seat)) {
        State next = state;
        BySeat<Order> orders;
        orders[seat] = {step};
        next.play(orders);
        if (longest < kFuse && next.players[seat].alive()) {
            longest = std::max(longest, plain_survival_turns(next, seat, turn + 1));
        }
    }
    return longest;
}

bool can_live(const State& state, int seat) {
    const hypersonic::PlayerState& player = state.players[seat];
    return player.alive() && survival_turns(state.field, SpotSet::of(player.spot)) == kFuse;
}

State without_items(State state) {
    state.field.contents.items = {};
    state.field.item_boxes = {};
    return state;
}

// A well-armed hunter among bombs and boxes, strewn over the top left of the board.
State crowded_corner(Seed seed) {
    Random random(seed);
    State state = typed_state({});
    state.players[kHunter] = {at(2 * random.between(1, 2), random.between(1, 4)), 3, 5};
    for (int count = 0; count < 8; ++count) {
        const Spot spot = at(random.below(7), random.below(7));
        if (!state.field.contents.open().contains(spot) || spot == state.players[kHunter].spot) {
            continue;
        }
        if (count % 2 == 0) {
            lay(state, spot, kPrey, random.between(2, 7), random.between(3, 6));
        } else {
            state.field.contents.boxes.add(spot);
        }
    }
    return state;
}

// The orders that the hunter lives through.
std::vector<Order> hunts(const State& state, TrapDepth depth) {
    std::vector<Order> orders;
    for (const RootMove& move : RootMoves(state, kHunter)) {
        State next = state;
        next.play({{move.order, {state.players[kPrey].spot}}});
        if (can_live(next, kHunter) && depth.bombs >= int{move.order.bomb}) {
            orders.push_back(move.order);
        }
    }
    return orders;
}

bool plain_escape(const State& state, TrapDepth depth, bool guesses) {
    if (depth.turns == 0 || !can_live(state, kPrey)) {
        return can_live(state, kPrey);
    }
    const auto escapes = [&](Order hunt, Spot step) {
        State next = state;
        next.play({{hunt, {step}}});
        return plain_escape(next, {depth.turns - 1, depth.bombs - int{hunt.bomb}}, guesses);
    };
    const std::vector<Spot> steps = steps_open_to(state, kPrey);
    const std::vector<Order> orders = hunts(state, depth);
    if (guesses) {
        return std::ranges::all_of(orders, [&](Order hunt) {
            return std::ranges::any_of(steps, [&](Spot step) { return escapes(hunt, step); });
        });
    }
    return std::ranges::any_of(steps, [&](Spot step) {
        return std::ranges::all_of(orders, [&](Order hunt) { return escapes(hunt, step); });
    });
}

}  // namespace

TEST_CASE("a forecast is what the turns then bring") {
    for (Seed seed = 0; seed < 200; ++seed) {
        State state = busy_state(seed);
        Forecast forecast;
        BySeat<SpotSet> won;
        forecast.compute(state.field,
                         [&](int owner, const SpotSet& boxes) { won[owner] |= boxes; });
        const int expected_boxes = state.players[0].boxes + won[0].count();
        for (int turn = 0; turn <= kFuse; ++turn) {
            const Field field = forecast.field_at(turn);
            REQUIRE(field.contents.obstacles() == state.field.contents.obstacles());
            REQUIRE(field.bomb_count == state.field.bomb_count);
            REQUIRE(field.coming_blast().flames == forecast.at(turn).flames);
            REQUIRE(state.play(all_stay(state)).flames == forecast.at(turn).flames);
        }
        CHECK(state.players[0].boxes == expected_boxes);
    }
}

TEST_CASE("a survival map that advances with the turns equals a new one") {
    for (Seed seed = 0; seed < 200; ++seed) {
        State state = busy_state(seed);
        Random random(seed);
        SurvivalMap following;
        following.compute(state.field);
        while (state.survivors() > 0 && state.turn < 150) {
            BySeat<Order> orders;
            for (const int seat : {0, 1}) {
                const RootMoves moves(state, seat);
                orders[seat] = moves[random.below(moves.size())].order;
            }
            state.play(orders);
            following.advance(state.field);
            SurvivalMap fresh;
            fresh.compute(state.field);
            for (int turn = 0; turn <= kFuse; ++turn) {
                const Forecast& one = following.forecast();
                const Forecast& other = fresh.forecast();
                REQUIRE((one.at(turn).flames == other.at(turn).flames &&
                         one.at(turn).contents == other.at(turn).contents &&
                         one.bombs_of(0, turn) == other.bombs_of(0, turn) &&
                         following.survivable(turn) == fresh.survivable(turn)));
            }
        }
    }
}

TEST_CASE("the forecast of a drop is that of the field a turn after it") {
    int chained = 0;
    for (Seed seed = 0; seed < 50; ++seed) {
        const Field field = busy_state(seed).field;
        SurvivalMap now;
        now.compute(field);
        (kFloor - field.contents.obstacles()).for_each([&](Spot spot) {
            const int range = 2 + spot % 5;
            Field next = field;
            next.burn(next.coming_blast());
            next.drop_bomb(spot, 0, range);
            SurvivalMap fresh;
            fresh.compute(next);
            const DropForecast drop = now.after_drop(spot, 0, range);
            REQUIRE((drop.survivable == fresh.survivable(0) &&
                     drop.settled == fresh.forecast().at(kFuse).contents));
            chained += int{now.forecast().ever_hits(spot)};
        });
    }
    CHECK(chained > 100);
}

TEST_CASE("survival times and survivable tiles are those of trying every walk") {
    int doomed = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        State state = busy_state(seed);
        SurvivalMap bare;
        bare.compute(without_items(state).field);
        (kFloor - state.field.contents.boxes - state.field.contents.items).for_each([&](Spot spot) {
            state.players[0].spot = spot;
            const int turns = plain_survival_turns(state, 0);
            doomed += turns < kFuse ? 1 : 0;
            REQUIRE(survival_turns(state.field, SpotSet::of(spot)) == turns);
            const bool lives = can_live(without_items(state), 0);
            REQUIRE(bare.survivable(0).contains(spot) == lives);
            REQUIRE(bare.forecast().can_survive(SpotSet::of(spot)) == lives);
        });
    }
    CHECK(doomed > 100);
}

TEST_CASE("an item is no shelter for one who has to take it to get past") {
    State state = typed_state({".0r.+", "+#+"});
    lay(state, at(0, 0), 1, 4, 9);
    CHECK(Forecast(state.field).can_survive(SpotSet::of(at(1, 0))));
    CHECK(survival_turns(state.field, SpotSet::of(at(1, 0))) == 3);
}

TEST_CASE("a trap search is the minimax of the real rules") {
    constexpr TrapDepth kDepth = {4, 3};
    TrapSearch traps;
    traps.set_node_budget(std::numeric_limits<int>::max());
    int trapped = 0;
    for (Seed seed = 0; seed < 1500; ++seed) {
        State state = without_items(busy_state(seed));
        // Short traps need a crowded board, and long ones an open one.
        const State crowded = initial_state(generate_map(seed + 1, {}), usual_rules(), 2);
        if (seed % 2 == 0) {
            state.field.contents.boxes |= crowded.field.contents.boxes -
                                          state.field.contents.bombs -
                                          SpotSet::of(state.players[kHunter].spot);
        }
        const hypersonic::PlayerState& hunter = state.players[kHunter];
        if (!can_live(state, kHunter)) {
            continue;
        }
        traps.prepare(state.field, {kHunter, state.kit_of(kHunter)}, kFloor, kDepth);
        const Escapes escapes = traps.escapes(hunter.spot);
        const Contents& contents = state.field.contents;
        const SpotSet near = contents.steps_from(contents.steps_from(SpotSet::of(hunter.spot)));
        (near | (traps.survivable() - escapes.certain - contents.boxes)).for_each([&](Spot spot) {
            // The plain search is slow, so of the later seeds it tries only those with a trap.
            if (seed >= 10 &&
                (escapes.certain.contains(spot) || !traps.survivable().contains(spot))) {
                return;
            }
            INFO("seed " << seed << " at " << kGrid.x(spot) << "," << kGrid.y(spot));
            state.players[kPrey].spot = spot;
            REQUIRE(escapes.certain.contains(spot) == plain_escape(state, kDepth, false));
            REQUIRE(escapes.possible.contains(spot) == plain_escape(state, kDepth, true));
            trapped += int{can_live(state, kPrey) && !escapes.possible.contains(spot)};
        });
    }
    CHECK(trapped > 10);
}

TEST_CASE("from some tiles only a right guess escapes a trap") {
    constexpr TrapDepth kDepth = {3, 3};
    TrapSearch traps;
    traps.set_node_budget(std::numeric_limits<int>::max());
    int gambles = 0;
    for (Seed seed = 0; seed < 20000; ++seed) {
        const State state = crowded_corner(seed);
        const hypersonic::PlayerState& hunter = state.players[kHunter];
        if (!can_live(state, kHunter)) {
            continue;
        }
        traps.prepare(state.field, {kHunter, state.kit_of(kHunter)}, kFloor, kDepth);
        const Escapes escapes = traps.escapes(hunter.spot);
        (escapes.possible - escapes.certain - state.field.contents.boxes).for_each([&](Spot spot) {
            INFO("seed " << seed << " at " << kGrid.x(spot) << "," << kGrid.y(spot));
            State hunted = state;
            hunted.players[kPrey].spot = spot;
            REQUIRE(plain_escape(hunted, kDepth, true));
            REQUIRE_FALSE(plain_escape(hunted, kDepth, false));
            ++gambles;
        });
    }
    CHECK(gambles > 10);
}
