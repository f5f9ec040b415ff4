// Kicked, punched, remote and piercing bombs on a field alone.

#include "json/writer.hpp"
#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

Spot at(const BombField& field, int x, int y = 0) {
    return field.grid().spot(x, y);
}

std::string story(BombField& field) {
    std::string text;
    for (const FieldEvent& event : field.drain_events()) {
        text += fmt::format("{} {}@{}, ", event.tick, name_of(kHappenings, event.what),
                            field.grid().x(event.spot));
    }
    return text;
}

}  // namespace

TEST_CASE("a kicked bomb slides 8 ticks a tile, over items, with its fuse running") {
    BombField field = field_of(".....+.");
    field.add_item(at(field, 2), Pickup::Fire);
    place(field, 0, 0, 1);
    REQUIRE(field.kick(at(field, 0), Direction::Right, 0));
    run(field, 8);
    CHECK(picture(field) == ".oi..+.");
    run(field, 1);
    CHECK(picture(field) == "..o..+.");
    run(field, 110);
    CHECK(picture(field) == "..i.o+.");
    run(field, 1);
    CHECK(picture(field) == "..i***.");
}

TEST_CASE("a sliding bomb stops before a bomb or an actor, and in a flame") {
    BombField field = field_of(".....\n.....\n.....");
    for (const int y : {0, 1}) {
        place(field, 0, y, 1);
        field.kick(at(field, 0, y), Direction::Right, 0);
    }
    place(field, 3, 0, 1);
    field.set_obstacles(std::array{at(field, 4, 1)});
    run(field, 60);
    CHECK(picture(field) == "..oo. ...o. .....");

    field = field_of(".......");
    place(field, 6, 0, 2);
    run(field, 115);
    place(field, 2, 0, 1);
    field.kick(at(field, 2), Direction::Right, 0);
    run(field, 9);
    CHECK(field.bombs().front().spot == at(field, 4));
    CHECK(field.bombs().front().explodes_at == 124 + 8);
}

TEST_CASE("two bombs that slide for one tile both stop") {
    BombField field = field_of(".....");
    place(field, 0, 0, 1);
    place(field, 4, 0, 1);
    field.kick(at(field, 0), Direction::Right, 0);
    field.kick(at(field, 4), Direction::Left, 1);
    run(field, 50);
    CHECK(picture(field) == ".o.o.");
}

TEST_CASE("a punched bomb flies 3 tiles over anything, and its fuse waits") {
    BombField field = field_of(".#+..");
    place(field, 0, 0, 1);
    run(field, 100);
    REQUIRE(field.punch(at(field, 0), Direction::Right, 0));
    run(field, 17);
    CHECK(picture(field) == ".#+..");
    CHECK(field.bombs_of(0) == 1);
    run(field, 1);
    CHECK(picture(field) == ".#+o.");
    CHECK(field.bombs().front().explodes_at == 120 + 18);
}

TEST_CASE("a punched bomb bounces off blocks, items, bombs and actors, and wraps round") {
    BombField field = field_of("#....+...#");
    field.add_item(at(field, 6), Pickup::Fire);
    field.set_obstacles(std::array{at(field, 8)});
    place(field, 7, 0, 1);
    place(field, 2, 0, 1);
    field.keep_events(true);
    field.punch(at(field, 2), Direction::Right, 0);
    run(field, 18 + 3 * 12);
    CHECK(std::ranges::equal(field.struck(), std::array{at(field, 8)}));
    run(field, 3 * 12);
    CHECK(story(field) ==
          "0 punched@2, 18 bounced@5, 30 bounced@6, 42 bounced@7, 54 bounced@8, 66 bounced@9, "
          "78 bounced@0, 90 landed@1, ");
}

TEST_CASE("a bomb with nowhere to land goes back to its owner") {
    BombField field = field_of(".+");
    place(field, 0, 0, 1);
    field.punch(at(field, 0), Direction::Right, 0);
    field.add_hard(at(field, 0));
    run(field, 100);
    CHECK(field.bombs().empty());
}

TEST_CASE("a remote bomb waits for its trigger, oldest first, or for a flame") {
    BombField field = field_of(".#.#...");
    for (const int x : {2, 0, 4}) {
        place(field, x, 0, {.remote = true});
    }
    run(field, 1000);
    CHECK_FALSE(field.trigger(1));
    CHECK(field.trigger(0));
    run(field, 1);
    CHECK(picture(field) == "o#*#o..");
    place(field, 6, 0, 2, 1);
    run(field, 128);
    CHECK(picture(field) == "o#.#***");
}

TEST_CASE("a piercing blast burns every soft block in its reach, and stops at a hard one") {
    BombField field = field_of(".#+.++.++");
    place(field, 3, 0, {.reach = 4, .pierces = true});
    run(field, 120);
    CHECK(picture(field) == ".#******+");
    run(field, 31);
    CHECK(picture(field) == ".#......+");
}

TEST_CASE("the events tell a chain in the order of placing") {
    BombField field = field_of("...+", {"chain_delay_ticks=0"});
    field.add_item(at(field, 3), Pickup::Kick);
    field.keep_events(true);
    for (const int x : {1, 2, 0}) {
        place(field, x, 0, 1);
        run(field, 1);
    }
    run(field, 200);
    CHECK(story(field) ==
          "0 placed@1, 1 placed@2, 2 placed@0, 120 exploded@1, 120 chained@2, 120 chained@0, "
          "120 exploded@2, 120 exploded@0, 120 soft-hit@3, 151 soft-gone@3, 151 revealed@3, ");
    CHECK(story(field).empty());
}

TEST_CASE("a preview shows the blast to come and changes nothing") {
    BombField field = field_of("+..#.");
    const auto hash = [&] {
        return Archive::hash([&](Archive& archive) { field.archive(archive); });
    };
    const std::uint64_t before = hash();
    const Cross cross = field.blast_from(at(field, 2), 5);
    CHECK(hash() == before);
    CHECK(cross.arm(Direction::Left) == 2);
    CHECK(cross.arm(Direction::Right) == 0);
}

TEST_CASE("a saved field goes on as the original does, and a damaged one is refused") {
    BombField field = field_of("....+...\n..+.....");
    field.add_item(at(field, 4), Pickup::Skull);
    place(field, 3, 0, 1);
    run(field, 110);
    place(field, 0, 0, 3);
    place(field, 4, 1, 2);
    field.punch(at(field, 0), Direction::Left, 0);
    field.kick(at(field, 4, 1), Direction::Right, 0);
    run(field, 12);
    Json saved = Archive::save([&](Archive& archive) { field.archive(archive); });
    BombField copy = field_of("........\n........");
    const auto load = [&] {
        Archive::load(JsonView(saved), [&](Archive& archive) { copy.archive(archive); });
    };
    load();
    for (int tick = 0; tick < 200; ++tick, field.tick(), copy.tick()) {
        REQUIRE(picture(copy) == picture(field));
    }
    saved.set("tiles", Json::array({1, 1}));
    CHECK_THROWS_WITH(load(), contains("/tiles: expected 16 items, found 2"));
}

TEST_CASE("a field refuses a block that would land before an earlier one") {
    BombField field = field_of("..");
    field.drop_block(at(field, 0), 20);
    CHECK_THROWS_WITH(field.drop_block(at(field, 1), 10), contains("in the order"));
}

TEST_CASE("a field refuses what is over its limits") {
    CHECK_THROWS_WITH(BombField({129, 128}, {}), contains("limit of 16,384 tiles"));
    CHECK_THROWS_WITH(field_of("..").new_bomb(0, 0, {65}), contains("limit of 64"));
    CHECK_THROWS_WITH(rules_with({"max_bombs=65"}), contains("0 to 64"));
    CHECK_THROWS_WITH(rules_with({"start_reach=65"}), contains("1 to 64"));
}
