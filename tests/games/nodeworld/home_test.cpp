// The first cases hold the values that the original game's own code gives.

#include "games/nodeworld/base/home.hpp"

#include "support/nodeworld.hpp"

namespace tw::nodeworld {
namespace {

class TestPlayer {
public:
    explicit TestPlayer(const Changes& changes = {}) : rules(rules_with(changes)) {}

    std::string attempt(std::string_view line) {
        return reason_of(carry_out_at_home(order_from(line), home, quest_context_));
    }

    // Each order is given once the one before is finished.
    void complete(std::initializer_list<std::string_view> lines) {
        for (const std::string_view line : lines) {
            REQUIRE(attempt(line) == "");
            while (home.next_completion() != kNever) {
                home.advance_to(home.next_completion());
            }
        }
    }

    void pass(Seconds time) { home.advance_to(home.now() + time); }

    SeasonRules rules;
    Home home{rules};

private:
    QuestContext quest_context_{rules, Random(1)};
};

TEST_CASE("a new player has a bare base of 12 by 12 and the starting resources") {
    const TestPlayer player;
    CHECK(player.home.base().side == 12);
    CHECK(player.home.base().buildings.empty());
    CHECK(player.home.stock() == resources(500, 500, 500, 500, 250));
}

TEST_CASE("buildings grow with their level as in the original") {
    const Rules& rules = built_in_rules();
    const std::array<Seconds, 10> times = {55,    165,   1045,   4675,   14355,
                                           34705, 71665, 132495, 225775, 361405};
    for (int level = 1; level <= 10; ++level) {
        CHECK(rules.build_time(BuildingKind::Capital, level) == times[level - 1]);
    }
    CHECK(rules.health(BuildingKind::Capital, 5) == 500);
    CHECK(rules.cost(BuildingKind::Capital, 5) == resources(3750, 2250, 2000, 0, 0));
    CHECK(rules.output(BuildingKind::Capital, 5) == resources(250, 250, 50, 50, 50));
    CHECK(rules.storage(BuildingKind::Capital, 5) == resources(5000, 5000, 1250, 1250, 500));
    CHECK(rules.health(BuildingKind::Extractor, 3) == 300);
    CHECK(rules.build_time(BuildingKind::Extractor, 3) == 475);
    CHECK(rules.cost(BuildingKind::Extractor, 3) == resources(0, 0, 2700, 0, 0));
    CHECK(rules.output(BuildingKind::Extractor, 3) == resources(0, 0, 450, 180, 45));
    CHECK(rules.storage(BuildingKind::Extractor, 3) == resources(0, 0, 4500, 1800, 450));
}

TEST_CASE("a harvest pays whole intervals up to the storage, and carries the part over") {
    TestPlayer player;
    player.complete({"build capital"});
    player.pass(4 * kHour + 10 * kMinute);
    CHECK(player.home.harvest() == resources(120, 120, 24, 24, 20));
    player.pass(10 * kMinute - 1);
    CHECK(player.home.harvest() == Resources());
    player.pass(1);
    CHECK(player.home.harvest() == resources(10, 10, 2, 2, 2));
}

TEST_CASE("a building needs free ground on the base and its price, but no capital") {
    TestPlayer player;
    CHECK(player.attempt("build extractor 10,10") == "");
    CHECK(player.attempt("build dwelling 9,9") == "it overlaps the extractor at 10,10");
    CHECK(player.attempt("build dwelling 8,10") == "");
    CHECK_THAT(player.attempt("build barracks 11,0"), contains("does not fit"));
    CHECK_THAT(player.attempt("build barracks -1,0"), contains("does not fit"));
    CHECK(player.attempt("build barracks 11,0 rotated") == "");
    const Resources before = player.home.stock();
    CHECK(player.attempt("build extractor 0,0") == "it costs 300 iron, and there is only 20");
    CHECK(player.home.stock() == before);
}

TEST_CASE("an upgrade needs a finished building and a finished capital above it") {
    TestPlayer player(rich());
    player.complete({"build capital", "build harvester"});
    CHECK(player.attempt("build capital") == "a base has only one capital");
    CHECK_THAT(player.attempt("upgrade harvester"), contains("outrank the capital"));
    CHECK(player.attempt("upgrade capital") == "");
    CHECK(player.attempt("upgrade capital") == "the capital is unfinished for another 2m45s");
    CHECK_THAT(player.attempt("upgrade harvester"), contains("stands at level 1"));
    player.pass(165);
    CHECK(player.attempt("upgrade harvester") == "");
}

TEST_CASE("an upgrade loses what was not harvested, and produces at the new rate at once") {
    TestPlayer player;
    player.complete({"build capital"});
    player.pass(kDay);
    REQUIRE(player.attempt("harvest") == "");
    player.pass(5 * kHour);
    REQUIRE(player.attempt("harvest") == "");
    player.pass(kHour);
    REQUIRE(player.attempt("upgrade capital") == "");
    player.pass(20 * kMinute);
    CHECK(player.home.harvest() == resources(40, 40, 8, 8, 8));
}

TEST_CASE("scrap refunds the last level's price, or half of it if that is unfinished") {
    TestPlayer player(rich());
    player.complete({"build capital", "upgrade capital", "build barracks", "upgrade barracks"});
    CHECK_THAT(player.attempt("scrap capital"), contains("would outrank"));
    player.complete({"scrap barracks"});
    CHECK(player.home.income()[IncomeSource::Scrap] == resources(400, 0, 600, 320, 20));
    REQUIRE(player.attempt("build barracks") == "");
    player.complete({"scrap barracks"});
    CHECK(player.home.income()[IncomeSource::Scrap] == resources(450, 0, 675, 360, 22));
    player.complete({"scrap capital"});
    CHECK(player.home.base().buildings.empty());
}

TEST_CASE("the capital limits how many there are of a building, unless limits are off") {
    TestPlayer limited(rich());
    limited.complete({"build capital", "build dwelling", "build dwelling"});
    CHECK_THAT(limited.attempt("build dwelling"), contains("no more than 2"));
    limited.complete({"upgrade capital", "build dwelling"});

    TestPlayer unlimited(rich({"base.limits=false"}));
    unlimited.complete({"build dwelling", "build dwelling", "build dwelling", "build university"});
    CHECK(unlimited.attempt("build university") == "a base has only one university");
}

TEST_CASE("a base grows by four tiles a level once its capital allows") {
    TestPlayer player(rich());
    player.complete({"build capital", "upgrade capital"});
    CHECK(player.attempt("expand") == "a base of level 2 needs a capital of level 3");
    player.complete({"upgrade capital"});
    REQUIRE(player.attempt("expand") == "");
    player.pass(kHour - 1);
    CHECK_THAT(player.attempt("build dwelling 14,14"), contains("does not fit"));
    player.pass(1);
    CHECK(player.attempt("build dwelling 14,14") == "");
    CHECK(player.home.base().side == 16);
}

TEST_CASE("units need a trainer and housing, and leave its queue one by one") {
    TestPlayer player(rich());
    CHECK(player.attempt("train marine") == "it needs a finished barracks of level 1");
    player.complete({"build capital", "upgrade capital", "build barracks", "upgrade barracks",
                     "build dwelling"});
    CHECK(player.attempt("train tank") == "it needs a finished barracks of level 3");
    REQUIRE(player.attempt("train marine 7") == "");
    CHECK(player.attempt("train marine 4") == "it needs 4 housing, and only 3 is free");
    REQUIRE(player.attempt("train marine 3") == "");
    CHECK_THAT(player.attempt("scrap barracks"), contains("at work"));
    const Seconds each = player.rules.units[UnitKind::Marine].seconds * 100 / 125;
    player.pass(8 * each - 1);
    CHECK(player.home.army()[UnitKind::Marine] == 7);
    player.pass(1);
    CHECK(player.home.army()[UnitKind::Marine] == 8);
}

TEST_CASE("two barracks share an order, and a player has one commander") {
    TestPlayer player(rich({"base.limits=false", "units.commander.level=1"}));
    player.complete(
        {"build barracks", "build barracks", "build dwelling", "build dwelling", "build dwelling"});
    const Seconds start = player.home.now();
    player.complete({"train marine 10"});
    CHECK(player.home.now() - start == 5 * player.rules.units[UnitKind::Marine].seconds);
    player.complete({"train commander"});
    CHECK(player.attempt("train commander") == "a player has no more than 1 commander");
}

TEST_CASE("each laboratory researches one rank at a time, in the order of its tree") {
    TestPlayer player(rich());
    player.complete({"build capital", "upgrade capital", "build research_lab", "build university",
                     "upgrade research_lab"});
    CHECK(player.attempt("research targeting") == "weapons must be researched first");
    REQUIRE(player.attempt("research weapons") == "");
    CHECK(player.attempt("research plating") == "the research_lab is at work for another 1h");
    player.complete({"research yield"});
    CHECK(player.home.effect(Tech::Weapons) == 10);
    CHECK(player.home.output()[Resource::Gold] == 44);
    CHECK(player.attempt("research weapons") == "it needs a finished research_lab of level 3");
    player.complete({"upgrade capital", "upgrade research_lab"});
    const Seconds start = player.home.now();
    Resources price = player.home.stock();
    player.complete({"research weapons"});
    CHECK(player.home.now() - start == 4 * kHour);
    CHECK((price -= player.home.stock()) == player.rules.techs[Tech::Weapons].cost * 4);
}

TEST_CASE("civilian research widens storage, and shortens building and training") {
    TestPlayer player(rich());
    player.complete({"build capital", "upgrade capital", "upgrade capital", "build university",
                     "upgrade university", "upgrade university", "research yield", "research silos",
                     "research engineering", "research drill", "build barracks", "build dwelling"});
    CHECK(player.home.build_time(BuildingKind::Capital, 5) == 14355 * 90 / 100);
    const Seconds start = player.home.now();
    player.complete({"train marine"});
    CHECK(player.home.now() - start == player.rules.units[UnitKind::Marine].seconds * 100 / 120);
    player.pass(kDay);
    CHECK(player.home.harvest()[Resource::Gold] == 200 * 9 * 125 / 100);
}

TEST_CASE("a quest pays by its tier, raises the player's level, and opens the next tier") {
    TestPlayer player(rich({"quests.drop_percent=100"}));
    player.complete({"build barracks", "build dwelling", "build dwelling", "train marine 20"});
    CHECK(player.attempt("quest 2") == "a quest of tier 1 must be won first");
    player.complete({"quest 1"});
    CHECK(player.home.income()[IncomeSource::Quests] == player.rules.quests.reward);
    CHECK(total(player.home.progress().items) == 1);
    CHECK(player.attempt("quest 1") == "the next quest is in 4h");
    CHECK(player.home.housing_capacity() == 20);
    player.pass(4 * kHour);
    player.complete({"quest 1"});
    CHECK(player.home.progress().experience == 100);
    CHECK(player.home.housing_capacity() == 22);
    player.pass(4 * kHour);
    player.complete({"quest 2 marine=1"});
    CHECK(player.home.progress().tier == 1);
    CHECK(player.rules.quests.player_level(100 * 19 * 19 - 1) == 19);
    CHECK(player.rules.quests.player_level(1'000'000) == 20);
}

TEST_CASE("items drop as often as the tier and salvage say") {
    constexpr int kQuests = 20'000;
    Ranks ranks;
    ranks[Tech::Salvage] = 2;
    Random drops(5);
    EnumMap<kLoot, int> found;
    for (int quest = 0; quest < kQuests; ++quest) {
        if (const std::optional<Loot> item = draw_reward(built_in_rules(), 3, ranks, drops).item) {
            ++found[*item];
        }
    }
    for (const int count : found.values) {
        CHECK(count == Approx(kQuests * (10 + 2 * 3 + 10) / 100 / 2).epsilon(0.06));
    }
}

TEST_CASE("a time reads back as it is written") {
    for (const Seconds time : {Seconds{0}, Seconds{59}, kHour, kDay + 61, kYear}) {
        CHECK(parse_duration(duration_text(time)) == time);
    }
    CHECK(parse_duration("90m") == 5400);
    for (const char* text : {"", "5", "-1h", "h", "366d", "1.5s"}) {
        CHECK_THROWS_WITH(parse_duration(text), contains("expected a time"));
    }
}

}  // namespace
}  // namespace tw::nodeworld
