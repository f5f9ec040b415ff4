#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

TEST_CASE("a bomb explodes after its whole fuse, and burns for the flame time") {
    BombField field = field_of(".....");
    place(field, 2, 0, 1);
    run(field, 119);
    CHECK(picture(field) == "..o..");
    run(field, 1);
    CHECK(picture(field) == ".***.");
    run(field, 30);
    CHECK(picture(field) == ".***.");
    run(field, 1);
    CHECK(picture(field) == ".....");
}

TEST_CASE("arms stop at hard blocks and the edge, and burn the first soft block") {
    BombField field = field_of(
        "...#...\n"
        ".......\n"
        "++.....\n"
        "...+...\n"
        "...+...");
    place(field, 3, 2, 9);
    run(field, 120);
    CHECK(picture(field) == "...#... ...*... +****** ...*... ...+...");
    CHECK_FALSE(field.open().contains(field.grid().spot(1, 2)));
    run(field, 31);
    CHECK(picture(field) == "...#... ....... +...... ....... ...+...");
}

TEST_CASE("a chain ripples with its delay, or goes off at once") {
    for (const int delay : {8, 0}) {
        BombField field = field_of(".......", {"chain_delay_ticks=" + std::to_string(delay)});
        place(field, 0, 0, 5);
        run(field, 50);
        place(field, 2, 0, 2);
        place(field, 4, 0, 1);
        run(field, 70);
        CHECK(picture(field) == (delay == 0 ? "******." : "***.o.."));
        run(field, 2 * delay);
        CHECK(picture(field) == "******.");
        CHECK(field.bombs().empty());
    }
}

TEST_CASE("a soft block stops every blast until it has burnt") {
    BombField field = field_of("..++.");
    field.add_item(field.grid().spot(2, 0), Pickup::Fire);
    place(field, 0, 0, 4);
    place(field, 1, 0, 4);
    run(field, 10);
    CHECK(field.loose_item(field.grid().spot(2, 0)) == Pickup::None);
    run(field, 110);
    CHECK(picture(field) == "***+.");
    run(field, 31);
    CHECK(picture(field) == "..i+.");
    CHECK(field.take_item(field.grid().spot(2, 0)) == Pickup::Fire);
}

TEST_CASE("a second blast neither prolongs a burning block nor destroys its item") {
    BombField field = field_of(".+.");
    field.add_item(field.grid().spot(1, 0), Pickup::Bomb);
    place(field, 0, 0, 2);
    run(field, 10);
    place(field, 2, 0, 2);
    run(field, 141);
    CHECK(picture(field) == ".i*");
}

TEST_CASE("flames pass over open items, and destroy them if the rules say so") {
    for (const bool burn : {true, false}) {
        BombField field = field_of("....", {burn ? "items_burn=true" : "items_burn=false"});
        field.add_item(field.grid().spot(1, 0), Pickup::Speed);
        place(field, 0, 0, 2);
        run(field, 120);
        CHECK(picture(field) == "***.");
        run(field, 31);
        CHECK(picture(field) == (burn ? "...." : ".i.."));
    }
}

TEST_CASE("a pressure block clears its tile of flame, and gives a crushed bomb back") {
    BombField field = field_of(".....");
    place(field, 0, 0, 1);
    run(field, 20);
    place(field, 4, 0, 1);
    field.drop_block(field.grid().spot(1, 0), 125);
    field.drop_block(field.grid().spot(4, 0), 126);
    run(field, 106);
    CHECK(picture(field) == "*#..#");
    CHECK_FALSE(field.burning().contains(field.grid().spot(1, 0)));
    CHECK(field.bombs_of(0) == 0);
    run(field, 25);
    CHECK(picture(field) == ".#..#");
}

TEST_CASE("a bomb needs a free tile") {
    BombField field = field_of(".+#");
    for (const int x : {0, 0, 1, 2}) {
        place(field, x, 0, 1);
    }
    CHECK(field.bombs().size() == 1);
}
