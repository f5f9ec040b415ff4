#include <set>

#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

const Kit& kit_of(const Battle& battle) {
    return battle.bombers()[0].kit;
}

// Seat 1 has just picked up a skull with that disease, on the second tile.
Battle sick_with(Disease disease, const std::string& map, Changes changes = {}) {
    for (Seed seed = 0;; ++seed) {
        Battle battle(drawn(map, {Pickup::Skull}), rules_with(changes), 2, {.diseases = seed});
        run(battle, 7, {kRight});
        if (battle.bombers()[0].disease == disease) {
            return battle;
        }
        REQUIRE(seed < 100);
    }
}

int pixels_walked(Battle battle, int ticks, Intent intent) {
    const auto x = [&] { return battle.bombers()[0].position.coord(battle.field().grid()).x; };
    const int before = x();
    run(battle, ticks, {intent});
    return (x() - before) / kPixel;
}

}  // namespace

TEST_CASE("fire adds one to the reach, and full fire gives all of it") {
    Battle battle(drawn("1*.*..2", {Pickup::Fire, Pickup::FullFire}), rules_with(), 2);
    run(battle, 13, {kRight});
    CHECK(kit_of(battle).reach == 3);
    run(battle, 26, {kRight});
    CHECK(kit_of(battle).reach == 10);
}

TEST_CASE("wallpass crosses soft blocks, but not hard ones, and bombs none from inside") {
    Battle battle(drawn("1*++#2.", {Pickup::Wallpass}), rules_with(), 2);
    run(battle, 100, {kRight});
    run(battle, 1, {kBomb});
    CHECK(tile_of(battle, 0) == std::pair(3, 0));
    CHECK(battle.field().bombs().empty());
}

TEST_CASE("bombpass crosses bombs, and it and kick each take the other away") {
    Battle battle(drawn("1*.2*.", {Pickup::Bombpass, Pickup::Kick}),
                  rules_with({"start_items=kick"}), 2);
    run(battle, 1, {kStill, kBomb});
    run(battle, 39, {kRight});
    CHECK(tile_of(battle, 0) == std::pair(3, 0));
    CHECK_FALSE(kit_of(battle).kick);
    run(battle, 13, {kRight});
    CHECK((kit_of(battle).kick && !kit_of(battle).bombpass));
}

TEST_CASE("flamepass is proof against flames for good, and invincibility for 672 ticks") {
    for (const Pickup item : {Pickup::Flamepass, Pickup::Invincible}) {
        Battle battle(drawn("1*#2.", {item}), rules_with(), 2);
        run(battle, 7, {kRight});
        run(battle, 1000, {kBomb});
        // Its bombs burn from 128, 279, 430, 581 and 732, each for 31 ticks.
        CHECK(battle.bombers()[0].died_at == (item == Pickup::Flamepass ? kNever : 732));
    }
}

TEST_CASE("an extra life takes one hit") {
    Battle battle(drawn("1*#2.", {Pickup::Life}), rules_with(), 2);
    run(battle, 7, {kRight});
    run(battle, 200, {kBomb});
    CHECK((battle.bombers()[0].alive() && kit_of(battle).lives == 0));
    run(battle, 100);
    CHECK(battle.bombers()[0].died_at == 279);
}

TEST_CASE("the remote fires on the action, and a dead owner's bombs get fuses") {
    Battle battle(drawn("1*....#2.", {Pickup::Remote}), rules_with({"start_bombs=2"}), 2);
    run(battle, 13, {kRight});
    run(battle, 1, {kBomb});
    run(battle, 50, {kRight});
    run(battle, 1, {kBomb});
    run(battle, 300);
    CHECK(picture(battle.field()) == ".o...o#..");
    run(battle, 1, {kAction});
    run(battle, 1);
    CHECK(picture(battle.field()) == "****.o#..");
    battle.withdraw(0);
    CHECK(battle.field().bombs().front().explodes_at == battle.field().now() + 120);
}

TEST_CASE("pierce makes a bomber's blasts go through soft blocks") {
    Battle battle(drawn("1*++.2", {Pickup::Pierce}), rules_with(), 2);
    run(battle, 13, {kRight});
    run(battle, 121, {kBomb});
    CHECK(picture(battle.field()) == "****..");
}

TEST_CASE("walking into a bomb kicks it, and only with the boot") {
    for (const bool boot : {true, false}) {
        Battle battle(drawn("1.2....\n##.####"),
                      rules_with({boot ? "start_items=kick" : "start_items="}), 2);
        run(battle, 1, {kStill, kBomb});
        run(battle, 80, {kRight, kDown});
        CHECK(picture(battle.field()) == (boot ? "......o ##.####" : "..o.... ##.####"));
        CHECK(battle.bombers()[0].record.kicks == (boot ? 1 : 0));
    }
}

TEST_CASE("the action punches the bomb ahead, which stuns whom it hits and hops on") {
    Battle battle(drawn("1...2.."), rules_with({"start_items=punch"}), 2);
    run(battle, 13, {kRight});
    run(battle, 1, {kBomb});
    run(battle, 13, {kLeft});
    run(battle, 1, {Intent{Direction::Right, false, true}});
    run(battle, 18);
    run(battle, 30, {kStill, kLeft});
    CHECK(picture(battle.field()) == ".....o.");
    CHECK(battle.bombers()[1].position.distance_to_center() == 0);
    run(battle, 13, {kStill, kLeft});
    CHECK(tile_of(battle, 1) == std::pair(3, 0));
}

TEST_CASE("only the items that the rule names burn") {
    BombField field = drawn(".**", {Pickup::Skull, Pickup::Fire})
                          .field(rules_with({"items_burn=skull"}).round.field);
    place(field, 0, 0, 2);
    run(field, 151);
    CHECK(picture(field) == "..i");
}

TEST_CASE("diseases change the speed, or reverse the controls") {
    const std::string lane = "1*........2";
    CHECK(pixels_walked(sick_with(Disease::Slow, lane), 16, kRight) == 6);
    CHECK(pixels_walked(sick_with(Disease::Fast, lane), 16, kRight) == 64);
    CHECK(pixels_walked(sick_with(Disease::FastDrop, lane), 16, kRight) == 64);
    CHECK(pixels_walked(sick_with(Disease::Reversed, lane), 16, kLeft) == 20);
}

TEST_CASE("diseases drop bombs unasked, forbid them, or make them few and weak") {
    const auto bombs_after_a_walk = [](Disease disease, bool asks) {
        Battle battle = sick_with(disease, "1*........2", {"start_bombs=3"});
        run(battle, disease == Disease::FastDrop ? 20 : 60, {Intent{Direction::Right, asks}});
        const std::span<const Bomb> bombs = battle.field().bombs();
        return std::pair(bombs.size(), bombs.empty() ? 0 : bombs.front().reach);
    };
    using Found = std::pair<std::size_t, int>;
    CHECK(bombs_after_a_walk(Disease::AutoDrop, false) == Found(3, 2));
    CHECK(bombs_after_a_walk(Disease::FastDrop, false) == Found(3, 2));
    CHECK(bombs_after_a_walk(Disease::NoBombs, true) == Found(0, 0));
    CHECK(bombs_after_a_walk(Disease::Weak, true) == Found(1, 1));
}

TEST_CASE("a disease spreads on touch with the time that remains, and ends after 1023 ticks") {
    Battle battle = sick_with(Disease::NoBombs, "1*..2");
    run(battle, 31, {kRight});
    CHECK(battle.bombers()[1].disease == Disease::None);  // 16.5 pixels apart.
    run(battle, 1, {kRight});
    CHECK(battle.bombers()[1].disease == Disease::NoBombs);
    run(battle, 1023 - 33);
    CHECK(battle.bombers()[0].disease == Disease::NoBombs);
    run(battle, 1);
    CHECK(battle.bombers()[0].disease == Disease::None);
    CHECK(battle.bombers()[1].disease == Disease::None);
}
