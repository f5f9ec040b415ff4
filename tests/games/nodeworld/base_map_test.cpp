#include "games/nodeworld/base/base_map.hpp"

#include "games/nodeworld/base/base_generator.hpp"
#include "support/nodeworld.hpp"

namespace tw::nodeworld {
namespace {

// Within reach of a turret of each kind, with a wall beside it.
void check_capital_is_defended(const Base& base) {
    const Rect capital = base.find(BuildingKind::Capital)->footprint;
    for (const BuildingKind kind :
         {BuildingKind::Scattergun, BuildingKind::AntiAircraft, BuildingKind::ShieldWall}) {
        CHECK(std::ranges::any_of(base.buildings, [&](const Building& other) {
            return other.kind == kind && distance_squared(other.footprint, capital) <= 4;
        }));
    }
}

void check_within_limits(const Base& base, int capital) {
    const Rules& rules = built_in_rules();
    for (const auto& [name, kind] : kBuildings) {
        CHECK(base.count(kind) >= 1);
        CHECK(base.count(kind) <= rules.limit(kind, capital));
    }
    Army guards;
    std::ranges::for_each(base.guards, [&](const Guard& guard) { ++guards[guard.unit]; });
    CHECK(rules.housing(guards) <= 10 * capital);
}

TEST_CASE("generated bases are legal and defended, and read back from their maps") {
    const Rules& rules = built_in_rules();
    for (int capital = 1; capital <= 10; ++capital) {
        for (Seed seed = 0; seed < 10; ++seed) {
            INFO("capital " << capital << ", seed " << seed);
            const Base base = generate_base(rules, base_levels(rules, {}, capital), seed);
            CHECK(base.side == 8 + 4 * ((capital + 1) / 2));
            CHECK(base.capital_level(0) == capital);
            CHECK(read_base(base_project(base, "base"), rules) == base);
            check_within_limits(base, capital);
            check_capital_is_defended(base);
        }
    }
}

TEST_CASE("guards stand on the free tiles nearest to the capital, and then share them") {
    Army garrison;
    garrison[UnitKind::Marine] = 17;
    const Base base = with_guards(neutral_base(built_in_rules(), 2), garrison, built_in_rules());
    CHECK(base.guards[0].post == Coord{4, 3});
    CHECK(base.guards[1].post == Coord{6, 3});
    CHECK(base.guards[2].post == Coord{3, 4});
    CHECK(base.guards[16].post == base.guards[0].post);
}

TEST_CASE("an unsound base is refused with the building and the reason") {
    const auto read_with = [](const Building& extra) {
        Base base = neutral_base(built_in_rules(), 2);
        base.buildings.push_back(extra);
        read_base(base_project(base, "base"), built_in_rules());
    };
    CHECK_THROWS_WITH(read_with(building(BuildingKind::Dwelling, {6, 5})),
                      "the dwelling at 6,5: it overlaps the capital at 4,4");
    CHECK_THROWS_WITH(read_with(building(BuildingKind::Dwelling, {0, 8}, 3)),
                      contains("at level 3 it outranks the capital"));
    CHECK_THROWS_WITH(read_with(building(BuildingKind::Capital, {0, 8})), contains("only one"));
    CHECK_THROWS_WITH(read_with({BuildingKind::Dwelling, Rect::at({0, 8}, 3, 1)}),
                      contains("2 by 2 tiles, not 3 by 1"));
}

TEST_CASE("coverage reaches as far as the turrets of its kind") {
    Project map = base_project(neutral_base(built_in_rules(), 1), "base");
    Area& area = map.areas.front();
    const BaseView view(12, 0);
    const auto is_covered = [&](std::string_view name, Coord position) {
        REQUIRE(view.add_coverage(area, neutral_base(built_in_rules(), 1).buildings,
                                  built_in_rules(), name));
        return !area.value(overlay_layer(name), view.tile(position)).empty();
    };
    CHECK(is_covered("ground", {0, 7}));
    CHECK_FALSE(is_covered("ground", {0, 6}));
    CHECK(is_covered("air", {10, 3}));
    CHECK_FALSE(is_covered("air", {10, 4}));
    CHECK(is_covered("coverage", {10, 4}));
    CHECK_FALSE(is_covered("coverage", {11, 0}));
}

}  // namespace
}  // namespace tw::nodeworld
