// Mistakes that other bomber engines have made. The fuse that is one short, the flames and bombs
// under a closing wall, and the bomb of a dead owner are in field_test and battle_test.

#include "json/writer.hpp"
#include "sim/play.hpp"
#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

TEST_CASE("nobody steps onto a bomb just as its owner leaves it") {
    Battle battle(drawn("12..\n#.##"), rules_with(), 2);
    run(battle, 1, {kStill, kBomb});
    run(battle, 30, {kRight, kDown});
    CHECK(tile_of(battle, 0) == std::pair(0, 0));
}

TEST_CASE("a kicker stays off a bomb that has no room to slide") {
    Battle battle(drawn("12#\n#.#"), rules_with({"start_items=kick"}), 2);
    run(battle, 1, {kStill, kBomb});
    run(battle, 30, {kRight, kDown});
    CHECK(tile_of(battle, 0) == std::pair(0, 0));
    CHECK(picture(battle.field()) == ".o# #.#");
    CHECK(battle.bombers()[0].record.kicks == 0);
}

TEST_CASE("a kick is judged on where everyone stands after moving") {
    Battle battle(drawn("12.3\n#.##"), rules_with({"start_items=kick"}), 3);
    run(battle, 6, {kStill, Intent{Direction::Down, true}, kLeft});
    // In this tick seat 3 crosses onto the tile behind the bomb.
    run(battle, 1, {kRight, kStill, kLeft});
    run(battle, 20);
    CHECK(picture(battle.field()) == ".o.. #.##");
}

TEST_CASE("kicks that cancel each other leave the bomb, and the kickers, where they were") {
    Battle battle(drawn("#1#\n23.\n#.#"), rules_with({"start_items=kick"}), 3);
    run(battle, 1, {kStill, kStill, kBomb});
    run(battle, 20, {kDown, kRight});
    CHECK(picture(battle.field()) == "#.# .o. #.#");
    CHECK(tile_of(battle, 0) == std::pair(1, 0));
    CHECK(tile_of(battle, 1) == std::pair(0, 1));
}

TEST_CASE("a player can observe a flame's time and a bomb's sliding, but no hidden item") {
    Project map = read_typed_map("1........\n#######+#\n2........");
    map.areas.front().layer(kItemLayer).set(16, "pierce");
    const Bot outside = outside_bot("outside");
    const Bot script = script_bot("bomb\nright 40", "script");
    Session session(battle_game(), settings_with(battle_game(), {"start_items=kick"}),
                    {{"", std::make_shared<Project>(map)}, {&outside, &script}, 1});
    const auto hold = [&](int until, const char* move, bool bomb = false) {
        const Json action = Json::object({{"move", move}, {"bomb", bomb}});
        session.match().act(0, JsonView(action));
        session.play_until(until);
    };
    std::string told = json_text(session.match().briefing(0));
    hold(13, "right");
    hold(100, "left", true);
    hold(125, "right");
    told += json_text(session.match().observe(0));
    CHECK_THAT(told, contains(R"("ticks":9,"age":111,"sliding":"right")"));
    CHECK_THAT(told, contains(R"({"x":0,"y":2,"ticks":27})"));
    CHECK(told.find("pierce") == std::string::npos);
}

TEST_CASE("the bots play any board that a user types") {
    for (const char* typed : {"12.", "1\n.\n2", "1+2", "1.#.2", "+1+\n+++\n+2+", "1?I?M\nG.D+2"}) {
        const auto map = std::make_shared<Project>(read_typed_map(typed));
        for (const std::string& name : battle_game().bot_names()) {
            const Bot bot = battle_game().bot(name);
            const Result result =
                play(battle_game(), settings_with(battle_game(), {"item_set=all"}),
                     {{"", map}, {&bot, &bot}, 1});
            CHECK(result.end != "unfinished");
        }
    }
}
