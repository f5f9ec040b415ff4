#include "games/bomber/bots/rollout.hpp"
#include "sim/play.hpp"
#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

struct Totals {
    int wins = 0;
    int suicides = 0;
    int bombs = 0;
};

// For the first bot, on a built-in map or a typed one.
Totals totals(const std::string& first, const std::string& second, const std::string& map,
              int matches) {
    const Game& game = battle_game();
    const std::array<Bot, 2> bots = {game.bot(first), game.bot(second)};
    Settings rules = game.default_rules();
    rules.change("pressure_rings=0");
    rules.change("round_ticks=36000");
    Fixture fixture{{map}, {&bots.front(), &bots.back()}};
    if (looks_like_typed_map(map)) {
        fixture.map.given = std::make_shared<Project>(read_typed_map(map));
    }
    Totals sum;
    for (; fixture.seed < matches; ++fixture.seed) {
        const Result result = play(game, rules, fixture);
        const JsonView stats(result.players[0].stats);
        sum.wins += result.players[1].rank == 2 ? 1 : 0;
        sum.suicides += stats["suicides"].integer(0, 1);
        sum.bombs += stats["bombs"].integer(0, 100'000);
    }
    return sum;
}

}  // namespace

TEST_CASE("a bot digs its way to an idle opponent and kills it unharmed") {
    for (const char* map : {"classic", "brackets", "duel"}) {
        const Totals arcade = totals("arcade", "idle", map, 40);
        CHECK(arcade.wins == 40);
        CHECK(arcade.suicides == 0);
    }
}

TEST_CASE("a bot places no bomb that it could not escape") {
    CHECK(totals("arcade", "idle", "1.+.2", 3).bombs == 0);
}

TEST_CASE("a bot finds the one refuge round the corner") {
    const Totals arcade = totals("arcade", "idle",
                                 "1..+2\n"
                                 ".####",
                                 10);
    CHECK(arcade.wins == 10);
}

TEST_CASE("stronger profiles win more") {
    CHECK(totals("search", "arcade", "classic", 20).wins > 15);
    CHECK(totals("arcade", "normal", "classic", 100).wins > 65);
    CHECK(totals("normal", "easy", "classic", 100).wins > 65);
}

TEST_CASE("a rollout plays on by the real rules, and leaves the round as it was") {
    const Profile profile = read_profile(battle_game().bot("search").settings.view());
    Battle battle(drawn("1.#2."), rules_with(), 2);
    run(battle, 5);
    Rollout rollout(battle.round(), 0, profile);
    rollout.take_snapshot({});
    // The bomb lands a tick after it is asked for, and has a fuse of 120.
    CHECK(rollout.play({kBomb}, {}).died_after == 121);
    CHECK(rollout.play({kStill}, {}).died_after == kNever);
    CHECK(rollout.play({kStill}, {.enemies_bomb = true}).kills == 1);
    CHECK(battle.round().now() == 5);
    CHECK(battle.field().bombs().empty());
}

TEST_CASE("a rollout of a race ends when someone reaches a goal") {
    const Profile profile = read_profile(battle_game().bot("search").settings.view());
    const auto rolled_out = [&](const char* map, Decision first) {
        const Battle battle(drawn(map), rules_with({"goal=race"}), 2);
        Rollout rollout(battle.round(), 0, profile);
        rollout.take_snapshot(battle.goals());
        return rollout.play(first, {});
    };
    // It has won before the bomb that shuts it in goes off.
    const RolloutResult won = rolled_out("G1###2.", {{Direction::Left, true}, 13});
    CHECK(won.race == 1);
    CHECK(won.died_after == kNever);
    CHECK(rolled_out("1.###2G", {kStill}).race == -1);
}

TEST_CASE("a rollout finds open items, but none that are hidden") {
    const Profile profile = read_profile(battle_game().bot("search").settings.view());
    const auto items_found = [&](const char* map) {
        Arena arena = drawn(map);
        arena.items[2] = Pickup::Fire;
        const Battle battle(arena, rules_with({"start_speed=2", "flame_ticks=1"}), 2);
        Round round = battle.round();
        round.field().place_bomb(
            {.spot = round.field().grid().spot(3, 0), .reach = 1, .explodes_at = 1});
        round.field().tick();
        Rollout rollout(round, 0, profile);
        rollout.take_snapshot({});
        return rollout.play({kStill, 4}, {}).items;
    };
    CHECK(items_found("1.+.#2.") == 0);
    CHECK(items_found("1..###2.") == 1);
}
