#include "games/hypersonic/bots/planner.hpp"
#include "sim/play.hpp"
#include "support/catch.hpp"
#include "support/hypersonic.hpp"

using namespace tw;
using namespace tw::hypersonic;

namespace {

constexpr std::string_view kQuickSearch = "search:nodes=1000";

Order order_of(std::string_view bot, const State& state, int seat) {
    BotView view(state);
    return make_controller(hypersonic_game().bot(bot), seat, 1)->decide(view);
}

int wins_of(std::string_view first, std::string_view second, int matches) {
    const Game& game = hypersonic_game();
    const std::array bots = {game.bot(first), game.bot(second)};
    int wins = 0;
    for (Seed seed = 0; seed < matches; ++seed) {
        const Result result =
            play(game, game.default_rules(), {{"classic"}, {bots.data(), &bots[1]}, seed});
        wins += result.players[0].rank < result.players[1].rank ? 1 : 0;
    }
    return wins;
}

}  // namespace

TEST_CASE("a plan keeps its only bomb for the place with more boxes") {
    const State state = typed_state({"0...+", ".#+#.#", "+"});
    const Plan plan = Planner().plan(state, 0, RootMoves(state, 0), Claims(), {8, 1000});
    CHECK(!plan.first.bomb);
    CHECK(plan.actions[2].drop == at(2, 0));
    Claims claims;
    plan.claim(state, 0, claims);
    CHECK(claims.boxes[at(4, 0)] == 2 + kFuse);
    CHECK(claims.boxes[at(2, 1)] == 2 + kFuse);
    CHECK(claims.boxes[at(0, 2)] == Claims::kNone);
}

TEST_CASE("search walks up to a dead end and seals it, whatever its rival does") {
    for (const std::string_view rival : {"idle", "normal", "search"}) {
        State state = typed_state({"1....0", "+#+#.#"});
        state.players[0].range = 6;
        state.players[0].spot = at(4, 1);
        state.players[1].bombs = 0;
        while (state.survivors() == 2 && state.turn < 2 * kFuse) {
            state.play({order_of("search", state, 0),
                        rival == "idle" ? all_stay(state)[1] : order_of(rival, state, 1)});
        }
        INFO(rival);
        CHECK(state.players[0].alive());
        CHECK(!state.players[1].alive());
    }
}

TEST_CASE("search leaves an item in a dead end while a rival could seal it") {
    State state = typed_state({"b.0..", "+#+#.#", "..........+"});
    state.players[0].bombs = 0;
    CHECK(order_of("search", state, 0).to == at(1, 0));
    state.players[1] = {at(4, 1), 1, 6};
    CHECK(order_of("normal", state, 0).to == at(1, 0));
    CHECK(order_of("search", state, 0).to != at(1, 0));
}

TEST_CASE("hypersonic's bots rank as their names say") {
    CHECK(wins_of("normal", "random", 40) >= 38);
    CHECK(wins_of(kQuickSearch, "normal", 20) >= 18);
}

TEST_CASE("search copes with the least budget, and with a board full of bombs") {
    const Game& game = hypersonic_game();
    Settings rules = game.default_rules();
    rules.change("start_bombs=100");
    rules.change("start_range=100");
    const std::array bots = {game.bot("search:nodes=1"), game.bot(kQuickSearch),
                             game.bot("normal:aggression=1")};
    for (Seed seed = 0; seed < 3; ++seed) {
        const Result result =
            play(game, rules, {{"classic"}, {bots.data(), &bots[1], &bots[2], &bots[2]}, seed});
        CHECK(JsonView(result.players[0].stats)["boxes"].integer(0, kMaxBoxes) > 0);
    }
}
