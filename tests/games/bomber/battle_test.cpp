#include "games/bomber/maps/arena_generator.hpp"
#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

int survivors(const Battle& battle) {
    return static_cast<int>(std::ranges::count_if(battle.bombers(), &Bomber::alive));
}

Direction mirrored(Direction way) {
    return way == Direction::Left || way == Direction::Right ? opposite(way) : way;
}

}  // namespace

TEST_CASE("a bomber walks 1.25 pixels a tick, and only while a direction is held") {
    Battle battle(drawn("1......2"), rules_with(), 2);
    run(battle, 64, {kRight});
    run(battle, 10);
    CHECK(tile_of(battle, 0) == std::pair(5, 0));
    CHECK(battle.bombers()[0].position.distance_to_center() == 0);
}

TEST_CASE("a bomber slides round a corner onto the open lane") {
    const Arena arena = drawn(
        "1..2\n"
        ".#.#\n"
        "....");
    const auto after = [&](int ticks_right) {
        Battle battle(arena, rules_with(), 2);
        run(battle, ticks_right, {kRight});
        run(battle, 40, {kDown});
        return tile_of(battle, 0);
    };
    CHECK(after(5) == std::pair(0, 2));   // Still on the first tile: pulled back.
    CHECK(after(9) == std::pair(0, 2));   // On the second, but well towards the first.
    CHECK(after(13) == std::pair(1, 0));  // Squarely above the pillar.
    CHECK(after(17) == std::pair(2, 2));
}

TEST_CASE("a bomber may leave its bomb but not step back onto it") {
    Battle battle(drawn("1...2"), rules_with(), 2);
    run(battle, 1, {kBomb});
    run(battle, 13, {kRight});
    run(battle, 30, {kLeft});
    CHECK(tile_of(battle, 0) == std::pair(1, 0));
}

TEST_CASE("a fuse is counted from the tick after the bomb is placed, and outlives its owner") {
    Battle battle(drawn("1.2.3"), rules_with({"start_reach=2"}), 3);
    run(battle, 1, {kBomb});
    run(battle, 118);
    run(battle, 1, {Intent{}, kBomb});
    CHECK(survivors(battle) == 3);
    run(battle, 1);
    CHECK(survivors(battle) == 1);
    run(battle, 8);
    CHECK(battle.bombers()[2].died_at == 129);
    CHECK(battle.bombers()[0].record.suicides == 1);
    CHECK(battle.bombers()[0].record.kills == 1);
    CHECK(battle.bombers()[1].record.kills == 1);
    CHECK(std::array{battle.rank(0), battle.rank(1), battle.rank(2)} == std::array{2, 2, 1});
}

TEST_CASE("seat order decides neither an item nor a tile for a bomb") {
    Arena arena = drawn("1.2");
    arena.items[1] = Pickup::Fire;
    Battle battle(arena, rules_with(), 2);
    run(battle, 13, {kRight, kLeft});
    run(battle, 1, {kBomb, kBomb});
    CHECK(battle.bombers()[0].kit.reach == 3);
    CHECK(battle.bombers()[1].kit.reach == 3);
    CHECK(battle.field().bombs().empty());
}

TEST_CASE("items improve a kit up to its limits, and the kit limits the bombs") {
    Arena arena = drawn("1.......2");
    arena.items = {Pickup::None, Pickup::Speed, Pickup::Speed, Pickup::Speed, Pickup::Bomb,
                   Pickup::None, Pickup::None,  Pickup::None,  Pickup::None};
    Battle battle(arena, rules_with(), 2);
    run(battle, 80, {Intent{Direction::Right, true}});
    CHECK(battle.bombers()[0].kit.speed == 7 * kPixel / 4);
    CHECK(battle.field().bombs_of(0) == 2);
}

TEST_CASE("pressure blocks spiral clockwise from the bottom left, and leave a 9 by 7 centre") {
    const Arena arena = read_arena(ArenaGenerator(ArenaTemplate::Classic, {}).generate(1));
    const BitGrid grid = arena.grid();
    const std::vector<Spot> spiral = pressure_spiral(arena.field(FieldRules()), 2, {});
    REQUIRE(spiral.size() == 62);
    CHECK(spiral[0] == grid.spot(1, 11));
    CHECK(spiral[1] == grid.spot(1, 10));
    CHECK(spiral[43] == grid.spot(2, 11));
    CHECK(spiral[61] == grid.spot(3, 10));

    // Seat 4 stands on the first tile, and seat 1 on the eleventh.
    Battle battle(arena, rules_with(), 4);
    run(battle, 4100);
    CHECK(battle.bombers()[3].died_at == 3600 + 257);
    CHECK(battle.bombers()[0].died_at == 3600 + 257 + 10 * 16);
    CHECK(battle.bombers()[0].record.crushed == 1);
}

TEST_CASE("when time runs out the survivors draw") {
    Battle battle(drawn("1.2"), rules_with({"round_ticks=100"}), 2);
    run(battle, 99);
    CHECK_FALSE(battle.finished());
    run(battle, 1);
    CHECK(battle.finished());
    CHECK(battle.rank(0) == battle.rank(1));
}

TEST_CASE("mirroring the inputs and swapping the seats mirrors the battle") {
    const ArenaGenerator generator(ArenaTemplate::Classic,
                                   {.width = 9, .height = 7, .soft_percent = 30});
    const BattleRules rules =
        rules_with({"pressure_start_ticks=100", "start_bombs=2", "item_set=all",
                    "item_sets.all.blocks=32", "start_items=kick,punch,life,life"});
    for (Seed seed = 0; seed < 200; ++seed) {
        // The starts of seats 1 and 3, and of 2 and 4, are mirror images.
        Random arena_random(seed);
        const Arena arena =
            randomized(read_arena(generator.generate(seed)), rules.randomizer, arena_random);
        Battle battle(arena, rules, 4);
        Battle image(arena, rules, 4, {.spiral = {.left_right = true}});
        Random random(seed);
        while (!battle.finished()) {
            Intents intents;
            Intents mirror;
            for (int seat = 0; seat < 4; ++seat) {
                intents[seat] = {static_cast<Direction>(random.below(5)), random.chance(100),
                                 random.chance(200)};
                mirror[seat ^ 2] = {mirrored(intents[seat].move), intents[seat].bomb,
                                    intents[seat].action};
            }
            const int ticks = random.between(1, 20);
            run(battle, ticks, intents);
            run(image, ticks, mirror);
        }
        REQUIRE(image.field().now() == battle.field().now());
        for (int seat = 0; seat < 4; ++seat) {
            REQUIRE(image.rank(seat ^ 2) == battle.rank(seat));
            const auto [x, y] = tile_of(battle, seat);
            REQUIRE(tile_of(image, seat ^ 2) == std::pair(8 - x, y));
            REQUIRE(image.bombers()[seat ^ 2].died_at == battle.bombers()[seat].died_at);
            REQUIRE(image.bombers()[seat ^ 2].record.kills == battle.bombers()[seat].record.kills);
        }
    }
}
