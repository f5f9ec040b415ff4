#include "sim/settings.hpp"

#include "json/parser.hpp"
#include "json/writer.hpp"
#include "support/catch.hpp"

using namespace tw;

TEST_CASE("groups change member by member, and only one with a pattern takes new members") {
    const Json defaults = completed_by_patterns(
        parse_json(R"({"cost": {"wood": 1, "iron": 2}, )"
                   R"("units": {"*": {"hp": 5, "speed": 1}, "scout": {"speed": 3}}})"));
    Settings rules(defaults, "rule");
    rules.change("cost.Iron=4");
    rules.change("cost.wood=1");
    rules.change(R"(units={"tank": {"hp": 9}})");
    CHECK(json_text(rules.view().json()) ==
          R"({"cost":{"wood":1,"iron":4},)"
          R"("units":{"scout":{"hp":5,"speed":3},"tank":{"hp":9,"speed":1}}})");
    CHECK(json_text(rules.differences()) == R"({"cost":{"iron":4},"units":{"tank":{"hp":9}}})");
    CHECK_THROWS_WITH(rules.change("cost.irn=1"), contains(R"(did you mean "cost.iron"?)"));
    CHECK_THROWS_WITH(rules.change("cost=1"), contains("is a group"));

    Settings base(defaults, "rule");
    base.change("cost.wood=7");
    base.change("units.scout.hp=2");
    const Settings both = rules.laid_over(base);
    CHECK(both.view()["cost"]["wood"].integer(0, 9) == 1);
    CHECK(both.view()["units"]["scout"]["hp"].integer(0, 9) == 2);
}
