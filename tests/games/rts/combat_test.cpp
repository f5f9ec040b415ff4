// Times are arithmetic on the rules: the first blow falls at once, and the rest at a steady rate.

#include "support/rts.hpp"

namespace tw::rts::test {
namespace {

constexpr Coord kField{55, 55};

TEST_CASE("a soldier kills an adjacent raider in three blows") {
    Sandbox box;
    box.begin();
    const Id soldier = box.add(UnitKind::Soldier, kField);
    const Id raider = box.add(UnitKind::Raider, kField + kSideOffsets[0]);
    box.order({.type = OrderType::Attack, .units = {soldier}, .target = raider});
    CHECK(box.time_when([&] { return box.is_dead(raider); }) == about(1.7));
    CHECK(box.unit(soldier).health == 16);
}

TEST_CASE("a worker fights back, and dies in four blows") {
    Sandbox box;
    box.begin();
    const Id worker = box.add(UnitKind::Worker, kField);
    const Id raider = box.add(UnitKind::Raider, kField + kSideOffsets[0]);
    CHECK(box.time_when([&] { return box.is_dead(worker); }) == about(3.3));
    CHECK(box.unit(raider).health == 9);
}

TEST_CASE("a soldier without orders never strikes") {
    Sandbox box;
    box.begin();
    const Id soldier = box.add(UnitKind::Soldier, kField);
    const Id raider = box.add(UnitKind::Raider, kField + kSideOffsets[0]);
    CHECK(box.time_when([&] { return box.is_dead(soldier); }) == about(9.9));
    CHECK(box.unit(raider).health == 12);
}

TEST_CASE("a raider kills as fast from one direction as from its mirror images") {
    for (const Coord direction : kNeighborOffsets) {
        Sandbox box;
        box.begin();
        const Id worker = box.add(UnitKind::Worker, kField);
        box.add(UnitKind::Raider, kField + direction * 6);
        const double walk = length_squared(direction) == 1 ? 5 : 5 * std::sqrt(2) + 1;
        CHECK(box.time_when([&] { return box.is_dead(worker); }) == about(walk / 3.2 + 3.3));
    }
}

TEST_CASE("a guard's rate of blows does not change with its target") {
    Sandbox box;
    const World& world = box.begin();
    const Id guard = box.add(UnitKind::Soldier, kField);
    box.add(UnitKind::Raider, kField + kSideOffsets[0]);
    box.add(UnitKind::Raider, kField + kSideOffsets[2]);
    box.order({.type = OrderType::Defend, .units = {guard}, .at = kField});
    SECTION("against two it wins with its sixth blow, having taken two and four") {
        CHECK(box.time_when([&] { return world.units.size() == 1; }) == about(5 * 0.85));
        CHECK(box.unit(guard).health == 8);
    }
    SECTION("against three it dies after its fourth") {
        box.add(UnitKind::Raider, kField + kSideOffsets[1]);
        CHECK(box.time_when([&] { return box.is_dead(guard); }) == about(3.3));
        REQUIRE(world.units.size() == 2);
        CHECK(world.units[0].health + world.units[1].health == 8 + 12);
    }
}

TEST_CASE("repeating an order does not hurry the next blow") {
    Sandbox box;
    box.begin();
    const Id soldier = box.add(UnitKind::Soldier, kField);
    const Id raider = box.add(UnitKind::Raider, kField + kSideOffsets[0]);
    CHECK(box.time_when([&] {
        box.attempt({.type = OrderType::Attack, .units = {soldier}, .target = raider});
        return box.is_dead(raider);
    }) == about(1.7));
}

TEST_CASE("a hut falls to twelve blows and one step, which wins the classic game") {
    Sandbox box;
    box.set("classic.most_raiders=0");
    box.fill({kField, kField + Coord{1, 1}}, TerrainKind::Hut);
    const World& world = box.begin();
    box.order({.type = OrderType::Attack,
               .units = {box.add(UnitKind::Soldier, kField - kSideOffsets[0])},
               .at = kField});
    CHECK(box.time_when([&] { return world.ending == Ending::Cleared; }) ==
          about(11 * 0.85 + 1 / 6.5));
}

TEST_CASE("a hut sends raiders up to the cap, and they march on the base without harming it") {
    Sandbox box;
    box.fill({{70, 70}, {71, 71}}, TerrainKind::Hut);
    const World& world = box.begin();
    const double first = box.time_when([&] { return !world.units.empty(); });
    CHECK((first >= 0.4 * 18 && first <= 0.4 * 32 + 0.1));
    box.wait(280);
    CHECK(world.units.size() == 6);
    for (const Unit& raider : world.units) {
        CHECK(chebyshev_length(raider.at - world.factions[0].start) <= 6);
    }
    CHECK(world.buildings[0].health == 33 * 12);
}

TEST_CASE("the blows of one tick land together") {
    Sandbox box(2);
    const World& world = box.begin();
    const Id first = box.add(UnitKind::Soldier, kField, 0);
    const Id second = box.add(UnitKind::Soldier, kField + kSideOffsets[0], 1);
    box.order({.type = OrderType::Attack, .units = {first}, .target = second}, 0);
    box.order({.type = OrderType::Attack, .units = {second}, .target = first}, 1);
    CHECK(box.time_when([&] { return world.units.size() < 2; }) == about(4 * 0.85));
    CHECK(world.units.empty());
}

TEST_CASE("a guard engages within its radius, lets go beyond its leash, and returns") {
    Sandbox box(2);
    box.set("worker.speed=8");
    box.begin();
    const Id guard = box.add(UnitKind::Soldier, kField, 0);
    const Id visitor = box.add(UnitKind::Worker, kField + Coord{8, 0}, 1);
    box.order({.type = OrderType::Defend, .units = {guard}, .at = kField});
    box.wait(3);
    CHECK(box.unit(guard).at == kField);
    box.order({.type = OrderType::Move, .units = {visitor}, .at = kField + Coord{7, 0}}, 1);
    box.time_when([&] { return box.unit(guard).at != kField; });
    box.order({.type = OrderType::Move, .units = {visitor}, .at = kField + Coord{20, 0}}, 1);
    box.time_when([&] {
        CHECK(box.unit(guard).at.x <= kField.x + 9);
        return box.unit(guard).at == kField;
    });
    CHECK(box.unit(visitor).health == 8);
}

TEST_CASE("a patrol goes to and fro, and fights what it meets") {
    Sandbox box;
    box.begin();
    const Id soldier = box.add(UnitKind::Soldier, kField);
    const Coord far = kField + Coord{13, 0};
    box.order({.type = OrderType::Patrol, .units = {soldier}, .at = far});
    CHECK(box.time_when([&] { return box.unit(soldier).at == far; }) == about(2));
    CHECK(box.time_when([&] { return box.unit(soldier).at == kField; }) == about(4));
    const Id raider = box.add(UnitKind::Raider, far);
    box.time_when([&] { return box.is_dead(raider); });
    box.time_when([&] { return box.unit(soldier).at == kField; });
}

TEST_CASE("a group spreads over the squares about its goal") {
    Sandbox box;
    box.fill({{40, 0}, {41, 70}}, TerrainKind::Water);
    const World& world = box.begin();
    std::vector<Id> group(9);
    std::ranges::generate(
        group, [&, row = 5]() mutable { return box.add(UnitKind::Soldier, {5, ++row}); });
    box.order({.type = OrderType::Defend, .units = group, .at = Coord{60, 10}});
    box.wait(30);
    Rect::around({60, 10}, 1).for_each([&](Coord square) {
        CHECK(std::ranges::count(world.units, square, &Unit::at) == 1);
    });
}

TEST_CASE("a struck worker drops its load, and nothing is lost") {
    Sandbox box;
    box.fill({{50, 32}, {50, 32}}, TerrainKind::Forest, 1);
    World& world = box.begin();
    const Id worker = box.add(UnitKind::Worker, {49, 32});
    box.order({.type = OrderType::Cut, .units = {worker}});
    box.wait(1);
    const Id raider = box.add(UnitKind::Raider, {46, 32});
    box.time_when([&] { return box.unit(worker).health < 8; });
    const Coord pile = box.unit(worker).next;
    CHECK(world.map[pile].pile[Resource::Wood] == 1);
    SECTION("it takes it up again after the fight") {
        world.find_unit(raider)->health = 2;
        box.time_when([&] { return box.is_dead(raider); });
        CHECK(box.unit(worker).at == pile);
    }
    SECTION("another who walks over the pile hauls it home") {
        box.time_when([&] { return box.is_dead(worker); });
        world.find_unit(raider)->health = 0;
        world.remove_the_dead();
        box.order({.type = OrderType::Move,
                   .units = {box.add(UnitKind::Worker, {60, 32})},
                   .at = Coord{40, 32}});
    }
    box.wait(12);
    CHECK(box.banked(Resource::Wood) == 1);
    CHECK(world.map[pile].pile[Resource::Wood] == 0);
}

TEST_CASE("the last base standing wins, and a fallen armory loses its queue") {
    Sandbox box(2);
    box.fill({{60, 70}, {61, 71}}, TerrainKind::Armory);
    box.set("soldier.train_seconds=100");
    const World& world = box.begin();
    box.order({.type = OrderType::Train, .trainee = UnitKind::Soldier}, 1);
    box.order({.type = OrderType::Assault,
               .units = {box.add(UnitKind::Soldier, {55, 70})},
               .at = Coord{70, 70}});
    box.time_when([&] { return world.ending == Ending::LastStanding; });
    CHECK(world.factions[0].stats.razed == 33 + 4);
    CHECK(world.cap_used(1, UnitKind::Soldier) == 0);
    CHECK((rank_of(world, 0) == 1 && rank_of(world, 1) == 2));
}

}  // namespace
}  // namespace tw::rts::test
