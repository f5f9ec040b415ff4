#include "games/bomber/field/danger.hpp"

#include "games/bomber/maps/arena_generator.hpp"
#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

// Near one corner, so that bombs meet even in the largest arena.
Spot random_spot(const BitGrid& grid, Random& random) {
    return grid.spot(random.below(std::min(grid.width(), 12)),
                     random.below(std::min(grid.height(), 12)));
}

// The plain twin: let the field run, and compare each tick.
void check_forecast(const DangerMap& danger, BombField field) {
    Bitboard foreseen(field.grid());
    Bitboard deadly(field.grid());
    Bitboard crushed(field.grid());
    const std::vector<FallingBlock> blocks(field.falling_blocks().begin(),
                                           field.falling_blocks().end());
    for (int tick = 0; tick < 260; ++tick, field.tick()) {
        for (const FallingBlock& block : blocks) {
            if (block.lands_at <= field.now()) {
                crushed.add(block.spot);
            }
        }
        danger.mark(foreseen, {field.now(), field.now() + 1});
        deadly = field.burning();
        deadly |= crushed;
        // Blocks that had landed before the forecast are walls, not dangers.
        foreseen.for_each([&](Spot spot) {
            if (field.is_hard(spot) && !crushed.contains(spot)) {
                deadly.add(spot);
            }
        });
        if (!(foreseen == deadly)) {
            FAIL("tick " << field.now() << ": " << picture(field));
        }
    }
}

// Kicks, punches or triggers some bomb, or moves an actor into its way.
void meddle(BombField& field, Random& random) {
    if (field.bombs().empty()) {
        return;
    }
    const Spot spot = field.bombs()[random.below(static_cast<int>(field.bombs().size()))].spot;
    const Direction way = kDirections[random.below(4)];
    switch (random.below(5)) {
        case 0:
            field.punch(spot, way, 0);
            break;
        case 1:
            field.trigger(0);
            break;
        case 2:
            field.set_obstacles(std::array{random_spot(field.grid(), random)});
            break;
        default:
            field.kick(spot, way, 0);
    }
}

void disturb_and_check(BombField field, Random& random) {
    DangerMap danger(field);
    DangerMap supposed(field);
    for (int round = 0; round < 25; ++round) {
        run(field, random.below(30));
        const Bomb bomb =
            field.new_bomb(random_spot(field.grid(), random), 0,
                           {random.between(1, 6), random.chance(200), random.chance(100)});
        if (random.chance(150)) {
            field.drop_block(bomb.spot, field.now() + 60);
        } else if (field.has_room_for_bomb(bomb.spot)) {
            supposed.suppose(field, danger, bomb);
            field.place_bomb(bomb);
            check_forecast(supposed, field);
        }
        if (random.chance(400)) {
            meddle(field, random);
        }
        danger.update(field);
        check_forecast(danger, field);
    }
}

}  // namespace

TEST_CASE("the danger map foresees exactly the flames that an untouched field produces") {
    Random random(1);
    for (const auto& [width, height] : {std::pair(5, 5), {7, 6}, {15, 13}, {63, 9}, {128, 128}}) {
        const ArenaGenerator generator(ArenaTemplate::Classic,
                                       {.width = width, .height = height, .soft_percent = 30});
        for (const char* delay :
             {"chain_delay_ticks=0", "chain_delay_ticks=8", "chain_delay_ticks=40"}) {
            const Arena arena = read_arena(generator.generate(random.below(1000)));
            disturb_and_check(arena.field(rules_with({delay}).round.field), random);
        }
    }
}

TEST_CASE("the danger map tells when a tile burns, through chains and cleared blocks") {
    BombField field = drawn("....+..").field(rules_with().round.field);
    place(field, 0, 0, 2);
    run(field, 100);
    place(field, 2, 0, 2);
    place(field, 6, 0, 3);
    const DangerMap danger(field);
    const auto at = [&](int x) { return field.grid().spot(x, 0); };
    CHECK(danger.next_danger(at(1), 100)->from == 120);
    CHECK(danger.next_danger(at(1), 100)->until == 128 + 31);
    CHECK(danger.next_danger(at(3), 100)->from == 128);
    CHECK(danger.next_danger(at(3), 159)->from == 220);
    CHECK(danger.is_safe(at(3), {159, 220}));
    CHECK_FALSE(danger.is_safe(at(3), {159, 221}));
    CHECK_FALSE(danger.next_danger(at(1), 159));
}

TEST_CASE("a remote bomb's tiles are never safe for good, but burn at no known time") {
    BombField field = field_of("....");
    place(field, 0, 0, {.reach = 2, .remote = true});
    const DangerMap danger(field);
    CHECK(danger.is_safe(field.grid().spot(2, 0), {0, 100'000}));
    CHECK_FALSE(danger.is_safe(field.grid().spot(2, 0), {0, kNever}));
    CHECK(danger.is_safe(field.grid().spot(3, 0), {0, kNever}));
}

TEST_CASE("a player knows its own bombs at once and others' only once it has noticed them") {
    BombField field = drawn(".#.").field(rules_with().round.field);
    run(field, 10);
    place(field, 0, 0, 1, 0);
    place(field, 2, 0, 1, 1);
    Bitboard known(field.grid());
    DangerMap(field).mark(known, {10, kNever}, {.player = 0, .noticed_up_to = 9});
    CHECK(known.count() == 1);
    DangerMap(field).mark(known, {10, kNever}, {.player = 0, .noticed_up_to = 10});
    CHECK(known.count() == 2);
}
