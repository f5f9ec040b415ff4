// Times are arithmetic on the rules: distance over speed, plus the seconds of work.

#include "support/rts.hpp"

namespace tw::rts::test {
namespace {

constexpr Coord kDropOff = Sandbox::kDropOff;

TEST_CASE("units walk at their speed in every direction") {
    const auto [kind, speed] =
        GENERATE(std::pair(UnitKind::Worker, 5.5), std::pair(UnitKind::Soldier, 6.5));
    for (const Coord direction : kNeighborOffsets) {
        Sandbox box;
        box.begin();
        const Coord goal = Coord{57, 57} + direction * 20;
        const Id walker = box.add(kind, {57, 57});
        box.order({.type = OrderType::Move, .units = {walker}, .at = goal});
        CHECK(box.time_when([&] { return box.unit(walker).at == goal; }) ==
              about(20 * std::sqrt(length_squared(direction)) / speed));
    }
}

TEST_CASE("a round trip for wood takes as long as its parts, however many are made") {
    const auto [walk, trip, in_a_minute] =
        GENERATE(std::tuple(5, 3.427, 17), std::tuple(10, 6.155, 9), std::tuple(20, 11.609, 5));
    const Coord tree = kDropOff + Coord{walk + 1, 0};
    Sandbox box;
    box.fill({tree, tree}, TerrainKind::Forest, kMaxWood);
    World& world = box.begin();
    world.change_square(tree, [](SquareState& state) { state.amount[Resource::Wood] = 100; });
    box.order({.type = OrderType::Cut, .units = {box.add(UnitKind::Worker, kDropOff)}, .at = tree});
    for (int load = 1; load <= in_a_minute; ++load) {
        CHECK(box.time_when([&] { return box.banked(Resource::Wood) == load; }) ==
              about(load * trip));
    }
    box.time_when([&] { return world.now == 60 * kSecond; });
    CHECK(box.banked(Resource::Wood) == in_a_minute);
}

TEST_CASE("a felled tree leaves a stump, and its cutter idle") {
    const Coord tree{45, 32};
    Sandbox box;
    box.fill({tree, tree}, TerrainKind::Forest, 5);
    const World& world = box.begin();
    const Id worker = box.add(UnitKind::Worker, kDropOff);
    box.order({.type = OrderType::Cut, .units = {worker}, .at = tree + Coord{3, 3}});
    CHECK(box.time_when([&] { return box.banked(Resource::Wood) == 5; }) == about(30.77));
    box.wait(200);
    CHECK(world.map[tree].terrain == TerrainKind::Stump);
    CHECK(box.unit(worker).job == Job::Idle);
}

TEST_CASE("Virelium is mined from on top of it, and weighs three") {
    Sandbox box;
    box.land.virelium[Coord{44, 32}] = 10;
    const World& world = box.begin();
    box.order({.type = OrderType::Mine,
               .units = {box.add(UnitKind::Worker, kDropOff)},
               .at = {{44, 32}}});
    CHECK(box.time_when([&] { return box.banked(Resource::Virelium) == 1; }) == about(9.791));
    box.time_when([&] { return world.now == 60 * kSecond; });
    CHECK(box.banked(Resource::Virelium) == 6);
}

TEST_CASE("no two workers claim one tree") {
    Sandbox box;
    box.fill({{45, 32}, {45, 33}}, TerrainKind::Forest, 5);
    box.begin();
    const std::vector workers = {box.add(UnitKind::Worker, kDropOff),
                                 box.add(UnitKind::Worker, {35, 32}),
                                 box.add(UnitKind::Worker, {36, 32})};
    box.order({.type = OrderType::Cut, .units = workers, .at = {{45, 32}}});
    box.wait(1);
    CHECK(box.unit(workers[0]).target == Coord{45, 32});
    CHECK(box.unit(workers[1]).target == Coord{45, 33});
    CHECK(box.unit(workers[2]).job == Job::Idle);
}

TEST_CASE("a new order keeps the load") {
    Sandbox box;
    box.fill({{45, 32}, {45, 32}}, TerrainKind::Forest, 1);
    box.begin();
    const Id worker = box.add(UnitKind::Worker, {44, 32});
    box.order({.type = OrderType::Cut, .units = {worker}});
    box.wait(1);
    CHECK(box.attempt({.type = OrderType::Mine, .units = {worker}}) ==
          "a worker must first deliver its load");
    box.order({.type = OrderType::Move, .units = {worker}, .at = {{60, 60}}});
    box.wait(30);
    CHECK(box.unit(worker).load == Resource::Wood);
}

TEST_CASE("a tunnel through five tiles of rock") {
    Sandbox box;
    box.fill({{11, 0}, {15, 79}}, TerrainKind::Rock);
    const World& world = box.begin();
    const Id digger = box.add(UnitKind::Worker, {10, 10});
    box.order({.type = OrderType::Tunnel, .units = {digger}, .at = {{10, 10}}, .to = {{16, 10}}});
    CHECK(box.time_when([&] { return world.can_walk({15, 10}); }) == about(8.083));
    CHECK(box.time_when([&] { return box.unit(digger).at == Coord{16, 10}; }) == about(8.917));
    CHECK(world.factions[0].stats.dug == 5);
}

TEST_CASE("a slanting tunnel can be walked") {
    Sandbox box;
    box.fill({{11, 0}, {20, 79}}, TerrainKind::Rock);
    box.begin();
    const Id digger = box.add(UnitKind::Worker, {5, 10});
    box.order({.type = OrderType::Tunnel, .units = {digger}, .at = {{11, 10}}, .to = {{21, 20}}});
    box.time_when([&] { return box.unit(digger).at == Coord{21, 20}; });
    box.order({.type = OrderType::Move, .units = {digger}, .at = {{5, 10}}});
    box.wait(10);
    CHECK(box.unit(digger).at == Coord{5, 10});
}

TEST_CASE("an armory appears whole, with health, and the builder steps off it") {
    Sandbox box;
    const World& world = box.begin();
    const Id builder = box.add(UnitKind::Worker, kDropOff);
    box.order({.type = OrderType::Build, .units = {builder}, .at = {{44, 32}}});
    CHECK(box.time_when([&] { return world.buildings.size() == 2; }) == about(7.818));
    CHECK(world.buildings.back().health == 48);
    CHECK(world.unit_cap(0, UnitKind::Soldier) == 5);
    CHECK(world.can_walk(box.unit(builder).at));
}

TEST_CASE("a new base is an L, and takes deliveries") {
    Sandbox box;
    box.fill({{60, 60}, {60, 60}}, TerrainKind::Forest, 1);
    const World& world = box.begin();
    const Id builder = box.add(UnitKind::Worker, {50, 50});
    box.order({.type = OrderType::Build,
               .units = {builder},
               .at = {{50, 50}},
               .structure = BuildingKind::Base,
               .facing = {-1, 1}});
    CHECK(box.time_when([&] { return world.buildings.size() == 2; }) == about(9));
    CHECK(world.buildings.back().tile_count == 7 * 3 + 3 * 4);
    CHECK(world.map[Coord{56, 56}].terrain == TerrainKind::Base);
    CHECK(world.map[Coord{50, 56}].terrain == TerrainKind::Dirt);
    box.order({.type = OrderType::Cut, .units = {builder}});
    CHECK(box.time_when([&] { return box.banked(Resource::Wood) == 1; }) < 15);
}

TEST_CASE("a site is paid for when ordered, and refunded when abandoned") {
    Sandbox box;
    box.set("classic.costs=true");
    box.set("classic.start_bank.wood=20");
    const World& world = box.begin();
    const Id builder = box.add(UnitKind::Worker, kDropOff);
    box.order({.type = OrderType::Build, .units = {builder}, .at = {{36, 32}}});
    CHECK(box.banked(Resource::Wood) ==
          20 - world.rules.buildings[BuildingKind::Armory].cost[Resource::Wood]);
    box.wait(5);
    box.order({.type = OrderType::Stop, .units = {builder}});
    box.wait(5);
    CHECK(box.banked(Resource::Wood) == 20);
    CHECK(world.buildings.size() == 1);
}

TEST_CASE("a tile is repaired from 1 to 12 in three rounds") {
    Sandbox box;
    World& world = box.begin();
    world.change_square({33, 32}, [](SquareState& state) { state.health = 1; });
    world.buildings[0].health -= 11;
    box.order({.type = OrderType::Repair, .units = {box.add(UnitKind::Worker, kDropOff)}});
    CHECK(box.time_when([&] { return world.buildings[0].health == 33 * 12; }) == about(2.4));
}

TEST_CASE("queued workers count against the cap, which a wing raises") {
    Sandbox box;
    const World& world = box.begin();
    box.add(UnitKind::Worker, kDropOff);
    box.order({.type = OrderType::Train});
    box.order({.type = OrderType::Train});
    CHECK(box.attempt({.type = OrderType::Train}) == "workers are at their cap; upgrade a base");
    box.order({.type = OrderType::CancelTraining});
    box.order({.type = OrderType::Upgrade});
    CHECK(box.time_when([&] { return world.units.size() == 2; }) == about(5));
    CHECK(box.time_when([&] { return world.unit_cap(0, UnitKind::Worker) == 6; }) == about(12));
    CHECK(world.buildings[0].tile_count == 33 + 9);
    CHECK(world.units.size() == 2);

    box.order({.type = OrderType::Upgrade});
    box.wait(11);
    box.order({.type = OrderType::CancelUpgrade});
    box.wait(5);
    CHECK(world.buildings[0].wings() == 1);
}

TEST_CASE("a queue holds five, and armories train side by side") {
    Sandbox box;
    box.fill({{40, 40}, {41, 41}}, TerrainKind::Armory);
    box.fill({{45, 40}, {46, 41}}, TerrainKind::Armory);
    const World& world = box.begin();
    const Order first{
        .type = OrderType::Train, .building = world.buildings[1].id, .trainee = UnitKind::Soldier};
    for (int count = 0; count < 5; ++count) {
        box.order(first);
    }
    CHECK(box.attempt(first) == "the queue is full");
    box.order({.type = OrderType::Train, .trainee = UnitKind::Soldier});
    CHECK(box.time_when([&] { return world.units.size() == 2; }) == about(8));
}

TEST_CASE("idle workers find work, unless told to stop, and stumps grow again") {
    Sandbox box;
    box.set("classic.idle_work_seconds=3");
    box.set("classic.regrowth_seconds=20");
    box.fill({{40, 32}, {40, 32}}, TerrainKind::Forest, 1);
    const World& world = box.begin();
    const Id stopped = box.add(UnitKind::Worker, {38, 30});
    box.order({.type = OrderType::Stop, .units = {stopped}});
    box.add(UnitKind::Worker, kDropOff);
    const auto terrain = [&] { return world.map[Coord{40, 32}].terrain; };
    const double felled = box.time_when([&] { return terrain() == TerrainKind::Stump; });
    CHECK(felled == about(3 + 5 / 5.5 + 0.7));
    CHECK(box.time_when([&] { return terrain() == TerrainKind::Forest; }) == about(felled + 20));
    CHECK(box.unit(stopped).at == Coord{38, 30});
}

TEST_CASE("a jet hands out its yield every period, within its radius") {
    Sandbox box;
    box.fill({{60, 20}, {60, 20}}, TerrainKind::Jet);
    box.land.jets.push_back({.square = {60, 20}, .radius = 5, .period_seconds = 30, .yield = 4});
    const World& world = box.begin();
    const auto total = [&] {
        int sum = 0;
        for (const Coord offset : TieBreaker::disc(5)) {
            sum += world.map[Coord{60, 20} + offset].amount[Resource::Virelium];
        }
        return sum;
    };
    const double first = box.time_when([&] { return total() == 4; });
    CHECK((first >= 9 && first <= 30.05));
    CHECK(box.time_when([&] { return total() == 8; }) == about(first + 30));
}

}  // namespace
}  // namespace tw::rts::test
