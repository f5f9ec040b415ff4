// The fast paths of the bomber's rules, each beside its plain twin.

#include "games/bomber/maps/arena_generator.hpp"
#include "games/bomber/rules/contest.hpp"
#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

int plain_arm(const BombField& field, Spot spot, Direction way, Charge charge) {
    for (int length = 0; length < charge.reach; ++length) {
        spot = field.grid().next(spot, way);
        const bool is_soft = field.soft().contains(spot);
        if (field.is_hard(spot) || (is_soft && !charge.pierces && field.burning().contains(spot))) {
            return length;
        }
        if (field.has_bomb(spot) || (is_soft && !charge.pierces)) {
            return length + 1;
        }
    }
    return charge.reach;
}

Intents random_intents(Random& random) {
    Intents intents;
    for (Intent& intent : intents) {
        intent = {random.pick(kMoves).value, random.chance(40), random.chance(20)};
    }
    return intents;
}

std::uint64_t hash_of(Contest& contest) {
    return Archive::hash([&](Archive& archive) { contest.archive(archive); });
}

// Returns how many steps played more than one tick.
int check_long_steps(const BattleRules& rules, Seed seed) {
    Random random(seed);
    const ArenaGenerator generator(ArenaTemplate::Classic, {.soft_percent = 25});
    Contest plain(generator.generate_arena(seed), rules, kMaxBombers, seed);
    Contest fast = plain;
    int long_steps = 0;
    while (!fast.finished()) {
        const Intents intents = random_intents(random);
        const Tick most = random.between(1, 30);
        const std::int64_t before = fast.ticks();
        fast.step(intents, most);
        const auto played = static_cast<int>(fast.ticks() - before);
        run(plain, played, intents);
        long_steps += played > 1 ? 1 : 0;
        if (played < 1 || played > most || hash_of(fast) != hash_of(plain)) {
            FAIL("seed " << seed << ", tick " << before);
        }
    }
    return long_steps;
}

}  // namespace

TEST_CASE("a blast has the arms that tracing it tile by tile gives") {
    Random random(1);
    const ArenaGenerator generator(ArenaTemplate::Classic, {.soft_percent = 40});
    BombField field = generator.generate_arena(1).field(rules_with().round.field);
    for (int trial = 0; trial < 500; ++trial, run(field, 5)) {
        const Spot spot = field.grid().spot_of(random.below(field.grid().tile_count()));
        const Charge charge{random.between(0, 6), random.chance(300)};
        const Cross cross = field.blast_from(spot, charge.reach, charge.pierces);
        for (const Direction way : kDirections) {
            REQUIRE(cross.arm(way) == plain_arm(field, spot, way, charge));
        }
        if (random.chance(300)) {
            field.place_bomb(field.new_bomb(spot, 0, charge));
        }
    }
}

TEST_CASE("a step of many ticks ends where as many single ticks do") {
    int long_steps = 0;
    for (const char* change : {"start_items=kick,punch,remote", "start_items=wallpass,life,life",
                               "start_speed=1.7", "own_damage=false"}) {
        const BattleRules rules = rules_with({"item_set=all", "pressure_start_ticks=600", change});
        for (Seed seed = 0; seed < 10; ++seed) {
            long_steps += check_long_steps(rules, seed);
        }
    }
    CHECK(long_steps > 1000);
}
