// What the bots foresee with sets of tiles, against playing the real rules move by move.

#include "games/hypersonic/bots/ambush.hpp"
#include "support/catch.hpp"
#include "support/hypersonic.hpp"

using namespace tw;
using namespace tw::hypersonic;

namespace {

constexpr int kHunter = 0;
constexpr int kQuarry = 1;

std::vector<Spot> steps_open_to(const State& state, int seat) {
    std::vector<Spot> steps;
    const Tiles here = Tiles::of(state.players[seat].spot);
    state.field.ground.steps_from(here).for_each([&](Spot step) { steps.push_back(step); });
    return steps;
}

// With the others off the board.
int plain_lifespan(State state, int seat, int turn = 0) {
    state.players[1 - seat].died_at = 0;
    int longest = state.field.bombs().empty() ? kFuse : turn;
    for (const Spot step : steps_open_to(state, seat)) {
        State next = state;
        BySeat<Order> orders;
        orders[seat] = {step};
        next.play(orders);
        if (longest < kFuse && next.players[seat].alive()) {
            longest = std::max(longest, plain_lifespan(next, seat, turn + 1));
        }
    }
    return longest;
}

bool can_live(const State& state, int seat) {
    const hypersonic::Player& player = state.players[seat];
    return player.alive() && lifespan(state.field, Tiles::of(player.spot)) == kFuse;
}

State without_items(State state) {
    state.field.ground.items = {};
    state.field.prizes = {};
    return state;
}

// A well-armed hunter among bombs and boxes, strewn over the top left of the board.
State crowded_corner(Seed seed) {
    Random random(seed);
    State state = typed_state({});
    state.players[kHunter] = {at(2 * random.between(1, 2), random.between(1, 4)), 3, 5};
    for (int count = 0; count < 8; ++count) {
        const Spot spot = at(random.below(7), random.below(7));
        if (!state.field.ground.open().contains(spot) || spot == state.players[kHunter].spot) {
            continue;
        }
        if (count % 2 == 0) {
            lay(state, spot, kQuarry, random.between(2, 7), random.between(3, 6));
        } else {
            state.field.ground.boxes.add(spot);
        }
    }
    return state;
}

// The orders that the hunter lives through.
std::vector<Order> hunts(const State& state, Scope scope) {
    std::vector<Order> orders;
    for (const Opening& opening : Openings(state, kHunter)) {
        State next = state;
        next.play({{opening.order, {state.players[kQuarry].spot}}});
        if (can_live(next, kHunter) && scope.bombs >= int{opening.order.bomb}) {
            orders.push_back(opening.order);
        }
    }
    return orders;
}

bool plain_escape(const State& state, Scope scope, bool guesses) {
    if (scope.turns == 0 || !can_live(state, kQuarry)) {
        return can_live(state, kQuarry);
    }
    const auto escapes = [&](Order hunt, Spot step) {
        State next = state;
        next.play({{hunt, {step}}});
        return plain_escape(next, {scope.turns - 1, scope.bombs - int{hunt.bomb}}, guesses);
    };
    const std::vector<Spot> steps = steps_open_to(state, kQuarry);
    const std::vector<Order> orders = hunts(state, scope);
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
        BySeat<Tiles> won;
        forecast.foresee(state.field, [&](int owner, const Tiles& boxes) { won[owner] |= boxes; });
        const int expected_boxes = state.players[0].boxes + won[0].count();
        for (int turn = 0; turn <= kFuse; ++turn) {
            const Field field = forecast.field_at(turn);
            REQUIRE(field.ground.obstacles() == state.field.ground.obstacles());
            REQUIRE(field.bomb_count == state.field.bomb_count);
            REQUIRE(field.coming_blast().flames == forecast.at(turn).flames);
            REQUIRE(state.play(all_stay(state)).flames == forecast.at(turn).flames);
        }
        CHECK(state.players[0].boxes == expected_boxes);
    }
}

TEST_CASE("a foresight that follows the turns equals a new one") {
    for (Seed seed = 0; seed < 200; ++seed) {
        State state = busy_state(seed);
        Random random(seed);
        Foresight following;
        following.foresee(state.field);
        while (state.survivors() > 0 && state.turn < 150) {
            BySeat<Order> orders;
            for (const int seat : {0, 1}) {
                const Openings openings(state, seat);
                orders[seat] = openings[random.below(openings.size())].order;
            }
            state.play(orders);
            following.follow(following, state.field);
            Foresight fresh;
            fresh.foresee(state.field);
            for (int turn = 0; turn <= kFuse; ++turn) {
                const Forecast& one = following.forecast();
                const Forecast& other = fresh.forecast();
                REQUIRE((one.at(turn).flames == other.at(turn).flames &&
                         one.at(turn).ground == other.at(turn).ground &&
                         one.bombs_of(0, turn) == other.bombs_of(0, turn) &&
                         following.havens(turn) == fresh.havens(turn)));
            }
        }
    }
}

TEST_CASE("lifespans and havens are those of trying every walk") {
    int doomed = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        State state = busy_state(seed);
        Foresight bare;
        bare.foresee(without_items(state).field);
        (kFloor - state.field.ground.boxes - state.field.ground.items).for_each([&](Spot spot) {
            state.players[0].spot = spot;
            const int turns = plain_lifespan(state, 0);
            doomed += turns < kFuse ? 1 : 0;
            REQUIRE(lifespan(state.field, Tiles::of(spot)) == turns);
            const bool lives = can_live(without_items(state), 0);
            REQUIRE(bare.havens(0).contains(spot) == lives);
            REQUIRE(bare.forecast().spares(Tiles::of(spot)) == lives);
        });
    }
    CHECK(doomed > 100);
}

TEST_CASE("an item is no shelter for one who has to take it to get past") {
    State state = typed_state({".0r.+", "+#+"});
    lay(state, at(0, 0), 1, 4, 9);
    CHECK(Forecast(state.field).spares(Tiles::of(at(1, 0))));
    CHECK(lifespan(state.field, Tiles::of(at(1, 0))) == 3);
}

TEST_CASE("an ambush is the minimax of the real rules") {
    constexpr Scope kScope = {4, 3};
    Ambush ambush;
    ambush.allow(std::numeric_limits<int>::max());
    int trapped = 0;
    for (Seed seed = 0; seed < 1500; ++seed) {
        State state = without_items(busy_state(seed));
        // Short traps need a crowded board, and long ones an open one.
        const State crowded = opening_state(generate_map(seed + 1, {}), usual_rules(), 2);
        if (seed % 2 == 0) {
            state.field.ground.boxes |= crowded.field.ground.boxes - state.field.ground.bombs -
                                        Tiles::of(state.players[kHunter].spot);
        }
        const hypersonic::Player& hunter = state.players[kHunter];
        if (!can_live(state, kHunter)) {
            continue;
        }
        ambush.prepare(state.field, {kHunter, {state.capacity(kHunter), hunter.range}}, kFloor,
                       kScope);
        const Refuge refuge = ambush.refuge(hunter.spot);
        const Ground& ground = state.field.ground;
        const Tiles near = ground.steps_from(ground.steps_from(Tiles::of(hunter.spot)));
        (near | (ambush.havens() - refuge.certain - ground.boxes)).for_each([&](Spot spot) {
            // The plain search is slow, so of the later seeds it tries only those with a trap.
            if (seed >= 10 && (refuge.certain.contains(spot) || !ambush.havens().contains(spot))) {
                return;
            }
            INFO("seed " << seed << " at " << kGrid.x(spot) << "," << kGrid.y(spot));
            state.players[kQuarry].spot = spot;
            REQUIRE(refuge.certain.contains(spot) == plain_escape(state, kScope, false));
            REQUIRE(refuge.possible.contains(spot) == plain_escape(state, kScope, true));
            trapped += int{can_live(state, kQuarry) && !refuge.possible.contains(spot)};
        });
    }
    CHECK(trapped > 10);
}

TEST_CASE("from some tiles only a right guess escapes an ambush") {
    constexpr Scope kScope = {3, 3};
    Ambush ambush;
    ambush.allow(std::numeric_limits<int>::max());
    int gambles = 0;
    for (Seed seed = 0; seed < 20000; ++seed) {
        const State state = crowded_corner(seed);
        const hypersonic::Player& hunter = state.players[kHunter];
        if (!can_live(state, kHunter)) {
            continue;
        }
        ambush.prepare(state.field, {kHunter, {state.capacity(kHunter), hunter.range}}, kFloor,
                       kScope);
        const Refuge refuge = ambush.refuge(hunter.spot);
        (refuge.possible - refuge.certain - state.field.ground.boxes).for_each([&](Spot spot) {
            INFO("seed " << seed << " at " << kGrid.x(spot) << "," << kGrid.y(spot));
            State hunted = state;
            hunted.players[kQuarry].spot = spot;
            REQUIRE(plain_escape(hunted, kScope, true));
            REQUIRE_FALSE(plain_escape(hunted, kScope, false));
            ++gambles;
        });
    }
    CHECK(gambles > 10);
}
