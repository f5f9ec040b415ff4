// Teams, goals, rounds and randomized arenas.

#include "games/bomber/rules/contest.hpp"

#include "games/bomber/maps/arena_generator.hpp"
#include "support/bomber.hpp"
#include "support/catch.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

template <typename Play>
std::vector<int> ranks_of(const Play& play) {
    std::vector<int> ranks(play.round().bombers().size());
    for (int seat = 0; seat < std::ssize(ranks); ++seat) {
        ranks[seat] = play.rank(seat);
    }
    return ranks;
}

}  // namespace

TEST_CASE("a team wins together, even those of it who died") {
    Battle battle(drawn("1.23#4."), rules_with({"teams=1,2,2,1", "start_reach=3"}), 4);
    run(battle, 121, {kBomb});
    CHECK(battle.end() == BattleEnd::LastStanding);
    CHECK(ranks_of(battle) == std::vector{1, 3, 3, 1});
    CHECK(battle.bombers()[0].record.kills == 2);
    CHECK_THROWS_WITH(Battle(drawn("1.2"), rules_with({"teams=1,2,1"}), 2),
                      contains("3 teams for 2"));
    CHECK_THROWS_WITH(rules_with({"teams=[1,1]"}), contains("at least two teams"));
}

TEST_CASE("own and team damage are rules") {
    const auto survivors = [](const char* own, const char* team) {
        Battle battle(drawn("3.1.2#4."), rules_with({"teams=1,1,2,2", own, team}), 4);
        run(battle, 121, {kBomb});
        std::string alive;
        for (const Bomber& bomber : battle.bombers()) {
            alive += bomber.alive() ? 'A' : '-';
        }
        return alive;
    };
    CHECK(survivors("own_damage=true", "team_damage=true") == "---A");
    CHECK(survivors("own_damage=false", "team_damage=true") == "A--A");
    CHECK(survivors("own_damage=true", "team_damage=false") == "-A-A");
}

TEST_CASE("a race ends on the goal tile, and a hunt for items with the last one needed") {
    Battle race(drawn("1.G...2"), rules_with({"goal=race"}), 2);
    run(race, 20, {kRight, kLeft});
    CHECK(race.end() == BattleEnd::Goal);
    CHECK(ranks_of(race) == std::vector{1, 2});
    CHECK_THROWS_WITH(Battle(drawn("1.2"), rules_with({"goal=race"}), 2), contains("put a G"));

    Battle hunt(drawn("1*.**2", {Pickup::Bomb, Pickup::Bomb, Pickup::Bomb}),
                rules_with({"goal=items", "goal_items=2"}), 2);
    run(hunt, 20, {kRight, kLeft});
    CHECK(hunt.end() == BattleEnd::Goal);
    CHECK(ranks_of(hunt) == std::vector{2, 1});
}

TEST_CASE("a program can give a goal of its own") {
    BattleRules rules = rules_with();
    rules.goal.is_met = [](const Round& round, const Arena& /*arena*/, int seat) {
        return round.bombers()[seat].record.bombs > 0;
    };
    Battle battle(drawn("1...2"), rules, 2);
    run(battle, 8, {kStill, Intent{Direction::Left, true}});
    CHECK(ranks_of(battle) == std::vector{2, 1});
}

TEST_CASE("the best of three ends with a second win, and a drawn round is nobody's") {
    const auto lose = [](Contest& contest, const Intents& bombs) {
        run(contest, 1, bombs);
        run(contest, 120);
    };
    Contest quick(drawn(".1#2."), rules_with({"best_of=3"}), 2, 1);
    lose(quick, {kBomb});
    CHECK((!quick.finished() && quick.round_number() == 1));
    lose(quick, {kBomb});
    CHECK(quick.finished());
    CHECK(quick.ticks() == 242);
    CHECK(quick.record(0).suicides == 2);
    CHECK(ranks_of(quick) == std::vector{2, 1});

    Contest even(drawn(".1#2."), rules_with({"best_of=3"}), 2, 1);
    for (const Intents& bombs : {Intents{kBomb}, Intents{kBomb, kBomb}, Intents{kStill, kBomb}}) {
        CHECK_FALSE(even.finished());
        lose(even, bombs);
    }
    CHECK(even.finished());
    CHECK(ranks_of(even) == std::vector{1, 1});
}

TEST_CASE("a contest refuses seats that it does not have") {
    Contest contest(drawn("1.2"), rules_with(), 2, 1);
    CHECK_THROWS_WITH(contest.withdraw(2), contains("no seat 2"));
    CHECK_THROWS_WITH(contest.rank(-1), contains("no seat -1"));
    CHECK_THROWS_WITH(contest.battle().rank(4), contains("no seat 4"));
    CHECK_THROWS_WITH(Battle(drawn("1.2"), rules_with(), 0), contains("1 to 4 bombers"));
}

TEST_CASE("hints are randomized alike for every seat") {
    const Arena plan = drawn("1.?I????I?.2");
    int soft = 0;
    for (Seed seed = 0; seed < 500; ++seed) {
        Random random(seed);
        const Arena arena = randomized(plan, rules_with().randomizer, random);
        REQUIRE(std::ranges::equal(arena.blocks, arena.blocks | std::views::reverse));
        REQUIRE(std::ranges::equal(arena.items, arena.items | std::views::reverse));
        REQUIRE(arena.items[3] != Pickup::None);
        soft += static_cast<int>(std::ranges::count(arena.blocks, BlockType::Soft)) - 2;
    }
    CHECK(std::abs(soft - 500 * 6 * 8 / 10) < 120);
}

TEST_CASE("an arena that has items keeps those under its hints") {
    Arena plan = drawn("1.I+I.2");
    plan.items[2] = Pickup::Kick;
    plan.items[4] = Pickup::Kick;
    Random random(1);
    CHECK(randomized(plan, rules_with().randomizer, random).items == plan.items);
}

TEST_CASE("an item set replaces the map's items, with its counts on average") {
    const ArenaGenerator generator(ArenaTemplate::Classic, {});
    const auto mean = [&](Pickup item, Changes changes) {
        double sum = 0;
        for (Seed seed = 0; seed < 300; ++seed) {
            Random random(seed, 1);
            const Arena arena = randomized(read_arena(generator.generate(seed)),
                                           rules_with(changes).randomizer, random);
            sum += static_cast<double>(std::ranges::count(arena.items, item));
        }
        return sum / 300;
    };
    CHECK(std::abs(mean(Pickup::Bomb, {}) - 7) < 0.4);
    CHECK(std::abs(mean(Pickup::Skull, {}) - 2) < 0.4);
    CHECK(mean(Pickup::Bomb, {"item_sets.mine.pierce=8", "item_set=mine"}) == 0);
    CHECK(std::abs(mean(Pickup::Pierce, {"item_sets.mine.pierce=8", "item_set=mine"}) - 8) < 0.4);
    CHECK_THROWS_WITH(rules_with({"item_set=nrmal"}), contains(R"(did you mean "normal"?)"));
}
