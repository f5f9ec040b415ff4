// The first cases hold the values that the original game's own code gives.

#include "games/nodeworld/base/homestead.hpp"

#include "support/nodeworld.hpp"

namespace tw::nodeworld {
namespace {

class Settler {
public:
    explicit Settler(const Changes& changes = {}) : rules(rules_with(changes)) {}

    std::string attempt(std::string_view line) {
        return reason_of(carry_out_at_home(order_from(line), home, adventures_));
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
    Homestead home{rules};

private:
    Adventures adventures_{rules, Random(1)};
};

TEST_CASE("a new player has a bare base of 12 by 12 and the starting resources") {
    const Settler settler;
    CHECK(settler.home.base().side == 12);
    CHECK(settler.home.base().buildings.empty());
    CHECK(settler.home.stock() == resources(500, 500, 500, 500, 250));
}

TEST_CASE("buildings grow with their level as in the original") {
    const Rules& rules = usual_rules();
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
    Settler settler;
    settler.complete({"build capital"});
    settler.pass(4 * kHour + 10 * kMinute);
    CHECK(settler.home.harvest() == resources(120, 120, 24, 24, 20));
    settler.pass(10 * kMinute - 1);
    CHECK(settler.home.harvest() == Resources());
    settler.pass(1);
    CHECK(settler.home.harvest() == resources(10, 10, 2, 2, 2));
}

TEST_CASE("a building needs free ground on the base and its price, but no capital") {
    Settler settler;
    CHECK(settler.attempt("build extractor 10,10") == "");
    CHECK(settler.attempt("build dwelling 9,9") == "it overlaps the extractor at 10,10");
    CHECK(settler.attempt("build dwelling 8,10") == "");
    CHECK_THAT(settler.attempt("build barracks 11,0"), contains("does not fit"));
    CHECK_THAT(settler.attempt("build barracks -1,0"), contains("does not fit"));
    CHECK(settler.attempt("build barracks 11,0 rotated") == "");
    const Resources before = settler.home.stock();
    CHECK(settler.attempt("build extractor 0,0") == "it costs 300 iron, and there is only 20");
    CHECK(settler.home.stock() == before);
}

TEST_CASE("an upgrade needs a finished building and a finished capital above it") {
    Settler settler(rich());
    settler.complete({"build capital", "build harvester"});
    CHECK(settler.attempt("build capital") == "a base has only one capital");
    CHECK_THAT(settler.attempt("upgrade harvester"), contains("outrank the capital"));
    CHECK(settler.attempt("upgrade capital") == "");
    CHECK(settler.attempt("upgrade capital") == "the capital is unfinished for another 2m45s");
    CHECK_THAT(settler.attempt("upgrade harvester"), contains("stands at level 1"));
    settler.pass(165);
    CHECK(settler.attempt("upgrade harvester") == "");
}

TEST_CASE("an upgrade loses what was not harvested, and produces at the new rate at once") {
    Settler settler;
    settler.complete({"build capital"});
    settler.pass(kDay);
    REQUIRE(settler.attempt("harvest") == "");
    settler.pass(5 * kHour);
    REQUIRE(settler.attempt("harvest") == "");
    settler.pass(kHour);
    REQUIRE(settler.attempt("upgrade capital") == "");
    settler.pass(20 * kMinute);
    CHECK(settler.home.harvest() == resources(40, 40, 8, 8, 8));
}

TEST_CASE("scrap refunds the last level's price, or half of it if that is unfinished") {
    Settler settler(rich());
    settler.complete({"build capital", "upgrade capital", "build barracks", "upgrade barracks"});
    CHECK_THAT(settler.attempt("scrap capital"), contains("would outrank"));
    settler.complete({"scrap barracks"});
    CHECK(settler.home.income()[Source::Scrap] == resources(400, 0, 600, 320, 20));
    REQUIRE(settler.attempt("build barracks") == "");
    settler.complete({"scrap barracks"});
    CHECK(settler.home.income()[Source::Scrap] == resources(450, 0, 675, 360, 22));
    settler.complete({"scrap capital"});
    CHECK(settler.home.base().buildings.empty());
}

TEST_CASE("the capital limits how many there are of a building, unless limits are off") {
    Settler limited(rich());
    limited.complete({"build capital", "build dwelling", "build dwelling"});
    CHECK_THAT(limited.attempt("build dwelling"), contains("no more than 2"));
    limited.complete({"upgrade capital", "build dwelling"});

    Settler unlimited(rich({"base.limits=false"}));
    unlimited.complete({"build dwelling", "build dwelling", "build dwelling", "build university"});
    CHECK(unlimited.attempt("build university") == "a base has only one university");
}

TEST_CASE("a base grows by four tiles a level once its capital allows") {
    Settler settler(rich());
    settler.complete({"build capital", "upgrade capital"});
    CHECK(settler.attempt("expand") == "a base of level 2 needs a capital of level 3");
    settler.complete({"upgrade capital"});
    REQUIRE(settler.attempt("expand") == "");
    settler.pass(kHour - 1);
    CHECK_THAT(settler.attempt("build dwelling 14,14"), contains("does not fit"));
    settler.pass(1);
    CHECK(settler.attempt("build dwelling 14,14") == "");
    CHECK(settler.home.base().side == 16);
}

TEST_CASE("units need a trainer and housing, and leave its queue one by one") {
    Settler settler(rich());
    CHECK(settler.attempt("train marine") == "it needs a finished barracks of level 1");
    settler.complete({"build capital", "upgrade capital", "build barracks", "upgrade barracks",
                      "build dwelling"});
    CHECK(settler.attempt("train tank") == "it needs a finished barracks of level 3");
    REQUIRE(settler.attempt("train marine 7") == "");
    CHECK(settler.attempt("train marine 4") == "it needs 4 housing, and only 3 is free");
    REQUIRE(settler.attempt("train marine 3") == "");
    CHECK_THAT(settler.attempt("scrap barracks"), contains("at work"));
    const Seconds each = settler.rules.units[UnitKind::Marine].seconds * 100 / 125;
    settler.pass(8 * each - 1);
    CHECK(settler.home.army()[UnitKind::Marine] == 7);
    settler.pass(1);
    CHECK(settler.home.army()[UnitKind::Marine] == 8);
}

TEST_CASE("two barracks share an order, and a player has one commander") {
    Settler settler(rich({"base.limits=false", "units.commander.level=1"}));
    settler.complete(
        {"build barracks", "build barracks", "build dwelling", "build dwelling", "build dwelling"});
    const Seconds start = settler.home.now();
    settler.complete({"train marine 10"});
    CHECK(settler.home.now() - start == 5 * settler.rules.units[UnitKind::Marine].seconds);
    settler.complete({"train commander"});
    CHECK(settler.attempt("train commander") == "a player has no more than 1 commander");
}

TEST_CASE("each laboratory researches one rank at a time, in the order of its tree") {
    Settler settler(rich());
    settler.complete({"build capital", "upgrade capital", "build research_lab", "build university",
                      "upgrade research_lab"});
    CHECK(settler.attempt("research targeting") == "weapons must be researched first");
    REQUIRE(settler.attempt("research weapons") == "");
    CHECK(settler.attempt("research plating") == "the research_lab is at work for another 1h");
    settler.complete({"research yield"});
    CHECK(settler.home.effect(Tech::Weapons) == 10);
    CHECK(settler.home.output()[Resource::Gold] == 44);
    CHECK(settler.attempt("research weapons") == "it needs a finished research_lab of level 3");
    settler.complete({"upgrade capital", "upgrade research_lab"});
    const Seconds start = settler.home.now();
    Resources price = settler.home.stock();
    settler.complete({"research weapons"});
    CHECK(settler.home.now() - start == 4 * kHour);
    CHECK((price -= settler.home.stock()) == settler.rules.techs[Tech::Weapons].cost * 4);
}

TEST_CASE("civilian research widens storage, and shortens building and training") {
    Settler settler(rich());
    settler.complete({"build capital", "upgrade capital", "upgrade capital", "build university",
                      "upgrade university", "upgrade university", "research yield",
                      "research silos", "research engineering", "research drill", "build barracks",
                      "build dwelling"});
    CHECK(settler.home.build_time(BuildingKind::Capital, 5) == 14355 * 90 / 100);
    const Seconds start = settler.home.now();
    settler.complete({"train marine"});
    CHECK(settler.home.now() - start == settler.rules.units[UnitKind::Marine].seconds * 100 / 120);
    settler.pass(kDay);
    CHECK(settler.home.harvest()[Resource::Gold] == 200 * 9 * 125 / 100);
}

TEST_CASE("a quest pays by its tier, raises the player's level, and opens the next tier") {
    Settler settler(rich({"quests.drop_percent=100"}));
    settler.complete({"build barracks", "build dwelling", "build dwelling", "train marine 20"});
    CHECK(settler.attempt("quest 2") == "a quest of tier 1 must be won first");
    settler.complete({"quest 1"});
    CHECK(settler.home.income()[Source::Quests] == settler.rules.quests.reward);
    CHECK(total(settler.home.career().items) == 1);
    CHECK(settler.attempt("quest 1") == "the next quest is in 4h");
    CHECK(settler.home.housing() == 20);
    settler.pass(4 * kHour);
    settler.complete({"quest 1"});
    CHECK(settler.home.career().experience == 100);
    CHECK(settler.home.housing() == 22);
    settler.pass(4 * kHour);
    settler.complete({"quest 2 marine=1"});
    CHECK(settler.home.career().tier == 1);
    CHECK(settler.rules.quests.player_level(100 * 19 * 19 - 1) == 19);
    CHECK(settler.rules.quests.player_level(1'000'000) == 20);
}

TEST_CASE("items drop as often as the tier and salvage say") {
    constexpr int kQuests = 20'000;
    Ranks ranks;
    ranks[Tech::Salvage] = 2;
    Random drops(5);
    Per<kLoot, int> found;
    for (int quest = 0; quest < kQuests; ++quest) {
        if (const std::optional<Loot> item = draw_reward(usual_rules(), 3, ranks, drops).item) {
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
    for (const char* text : {"", "5", "1m1h", "-1h", "h", "366d", "1h1h", "1.5h"}) {
        CHECK_THROWS_WITH(parse_duration(text), contains("expected a time"));
    }
}

}  // namespace
}  // namespace tw::nodeworld
