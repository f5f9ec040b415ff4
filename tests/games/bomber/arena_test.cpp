#include "games/bomber/maps/arena_generator.hpp"
#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

void check_mirrored_both_ways(const Arena& arena) {
    for (int y = 0; y < arena.height; ++y) {
        for (int x = 0; x < arena.width; ++x) {
            const Tile tile = y * arena.width + x;
            for (const Tile image : {y * arena.width + arena.width - 1 - x,
                                     (arena.height - 1 - y) * arena.width + x}) {
                REQUIRE((arena.blocks[tile] == arena.blocks[image] &&
                         arena.items[tile] == arena.items[image]));
            }
            REQUIRE((arena.items[tile] == Pickup::None || arena.blocks[tile] == BlockType::Soft));
        }
    }
}

}  // namespace

TEST_CASE("classic has 30 pillars, 80 soft blocks, items, and clear corners") {
    const ArenaGenerator generator(ArenaTemplate::Classic, {});
    for (Seed seed = 0; seed < 50; ++seed) {
        const Arena arena = read_arena(generator.generate(seed));
        CHECK(std::ranges::count(arena.blocks, BlockType::Hard) == 2 * 15 + 2 * 11 + 30);
        CHECK(std::ranges::count(arena.blocks, BlockType::Soft) == 80);
        CHECK(std::ranges::count(arena.items, Pickup::Bomb) >= 4);
        CHECK(arena.starts == std::vector<Tile>{15 + 1, 11 * 15 + 13, 15 + 13, 11 * 15 + 1});
        CHECK((arena.blocks[15 + 2] == BlockType::Floor &&
               arena.blocks[2 * 15 + 1] == BlockType::Floor));
        check_mirrored_both_ways(arena);
    }
}

TEST_CASE("every template and size is mirrored both ways") {
    check_mirrored_both_ways(read_arena(ArenaGenerator(ArenaTemplate::Brackets, {}).generate(1)));
    for (const auto& [width, height] :
         {std::pair(5, 5), {6, 5}, {8, 8}, {10, 7}, {31, 13}, {64, 20}}) {
        const ArenaGenerator generator(ArenaTemplate::Classic, {.width = width, .height = height});
        check_mirrored_both_ways(read_arena(generator.generate(width)));
    }
}

TEST_CASE("a typed plan keeps its blocks, and its items follow the symmetry that it has") {
    const std::string_view turned =
        "1.++++#+\n"
        ".+++++++\n"
        "+++++++.\n"
        "+#++++.2";
    const ArenaGenerator generator(read_typed_map(turned), {},
                                   [](const std::string& warning) { FAIL(warning); });
    const Arena arena = read_arena(generator.generate(3));
    CHECK(arena.blocks == drawn(turned).blocks);
    CHECK(std::ranges::count(arena.items, Pickup::None) < 32);
    CHECK(std::equal(arena.items.begin(), arena.items.end(), arena.items.rbegin()));
}

TEST_CASE("a plan's hint hides an item however few soft blocks are wanted") {
    const ArenaGenerator generator(read_typed_map("1.I+I.2"), {.soft_percent = 0},
                                   [](const std::string& warning) { FAIL(warning); });
    const Arena arena = read_arena(generator.generate(1));
    CHECK(arena.blocks == drawn("1.+.+.2").blocks);
    CHECK(arena.items[2] != Pickup::None);
    CHECK(arena.items[4] == arena.items[2]);
}

TEST_CASE("a plan that cannot be fair draws a warning") {
    std::string warning;
    const ArenaGenerator generator(read_typed_map("1.+.2.."), {},
                                   [&](const std::string& text) { warning = text; });
    CHECK_THAT(warning, contains("seats may be unequal"));
}
