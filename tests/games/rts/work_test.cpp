// Times are arithmetic on the rules: distance over speed, plus the seconds of work.

#include "support/rts.hpp"

namespace tw::rts::test {
namespace {

constexpr Square kDoor = Sandbox::kDoor;

TEST_CASE("units walk at their speed in every direction") {
    const auto [kind, speed] =
        GENERATE(std::pair(UnitKind::Worker, 5.5), std::pair(UnitKind::Soldier, 6.5));
    for (const Square way : kNeighbors) {
        Sandbox box;
        box.begin();
        const Square goal = Square{57, 57} + way * 20;
        const Id walker = box.add(kind, {57, 57});
        box.order({.verb = Verb::Move, .units = {walker}, .at = goal});
        CHECK(box.time_when([&] { return box.unit(walker).at == goal; }) ==
              about(20 * std::sqrt(squared(way)) / speed));
    }
}

TEST_CASE("a round trip for wood takes as long as its parts, however many are made") {
    const auto [walk, trip, in_a_minute] =
        GENERATE(std::tuple(5, 3.427, 17), std::tuple(10, 6.155, 9), std::tuple(20, 11.609, 5));
    const Square tree = kDoor + Square{walk + 1, 0};
    Sandbox box;
    box.fill({tree, tree}, Ground::Forest, kMostWood);
    World& world = box.begin();
    world.plots[tree].amount[Resource::Wood] = 100;
    box.order({.verb = Verb::Cut, .units = {box.add(UnitKind::Worker, kDoor)}, .at = tree});
    for (int load = 1; load <= in_a_minute; ++load) {
        CHECK(box.time_when([&] { return box.banked(Resource::Wood) == load; }) ==
              about(load * trip));
    }
    box.time_when([&] { return world.now == 60 * kSecond; });
    CHECK(box.banked(Resource::Wood) == in_a_minute);
}

TEST_CASE("a felled tree leaves a stump, and its cutter idle") {
    const Square tree{45, 32};
    Sandbox box;
    box.fill({tree, tree}, Ground::Forest, 5);
    const World& world = box.begin();
    const Id worker = box.add(UnitKind::Worker, kDoor);
    box.order({.verb = Verb::Cut, .units = {worker}, .at = tree + Square{3, 3}});
    CHECK(box.time_when([&] { return box.banked(Resource::Wood) == 5; }) == about(30.77));
    box.wait(200);
    CHECK(world.plots[tree].ground == Ground::Stump);
    CHECK(box.unit(worker).job == Job::Idle);
}

TEST_CASE("Virelium is mined from on top of it, and weighs three") {
    Sandbox box;
    box.land.virelium[Square{44, 32}] = 10;
    const World& world = box.begin();
    box.order({.verb = Verb::Mine, .units = {box.add(UnitKind::Worker, kDoor)}, .at = {{44, 32}}});
    CHECK(box.time_when([&] { return box.banked(Resource::Virelium) == 1; }) == about(9.791));
    box.time_when([&] { return world.now == 60 * kSecond; });
    CHECK(box.banked(Resource::Virelium) == 6);
}

TEST_CASE("no two workers claim one tree") {
    Sandbox box;
    box.fill({{45, 32}, {45, 33}}, Ground::Forest, 5);
    box.begin();
    const std::vector workers = {box.add(UnitKind::Worker, kDoor),
                                 box.add(UnitKind::Worker, {35, 32}),
                                 box.add(UnitKind::Worker, {36, 32})};
    box.order({.verb = Verb::Cut, .units = workers, .at = {{45, 32}}});
    box.wait(1);
    CHECK(box.unit(workers[0]).target == Square{45, 32});
    CHECK(box.unit(workers[1]).target == Square{45, 33});
    CHECK(box.unit(workers[2]).job == Job::Idle);
}

TEST_CASE("a new order keeps the load") {
    Sandbox box;
    box.fill({{45, 32}, {45, 32}}, Ground::Forest, 1);
    box.begin();
    const Id worker = box.add(UnitKind::Worker, {44, 32});
    box.order({.verb = Verb::Cut, .units = {worker}});
    box.wait(1);
    CHECK(box.attempt({.verb = Verb::Mine, .units = {worker}}) ==
          "a worker must first deliver its load");
    box.order({.verb = Verb::Move, .units = {worker}, .at = {{60, 60}}});
    box.wait(30);
    CHECK(box.unit(worker).load == Resource::Wood);
}

TEST_CASE("a tunnel through five tiles of rock") {
    Sandbox box;
    box.fill({{11, 0}, {15, 79}}, Ground::Rock);
    const World& world = box.begin();
    const Id digger = box.add(UnitKind::Worker, {10, 10});
    box.order({.verb = Verb::Tunnel, .units = {digger}, .at = {{10, 10}}, .to = {{16, 10}}});
    CHECK(box.time_when([&] { return world.can_walk({15, 10}); }) == about(8.083));
    CHECK(box.time_when([&] { return box.unit(digger).at == Square{16, 10}; }) == about(8.917));
    CHECK(world.factions[0].record.dug == 5);
}

TEST_CASE("a slanting tunnel can be walked") {
    Sandbox box;
    box.fill({{11, 0}, {20, 79}}, Ground::Rock);
    box.begin();
    const Id digger = box.add(UnitKind::Worker, {5, 10});
    box.order({.verb = Verb::Tunnel, .units = {digger}, .at = {{11, 10}}, .to = {{21, 20}}});
    box.time_when([&] { return box.unit(digger).at == Square{21, 20}; });
    box.order({.verb = Verb::Move, .units = {digger}, .at = {{5, 10}}});
    box.wait(10);
    CHECK(box.unit(digger).at == Square{5, 10});
}

TEST_CASE("an armory appears whole, with health, and the builder steps off it") {
    Sandbox box;
    const World& world = box.begin();
    const Id builder = box.add(UnitKind::Worker, kDoor);
    box.order({.verb = Verb::Build, .units = {builder}, .at = {{44, 32}}});
    CHECK(box.time_when([&] { return world.buildings.size() == 2; }) == about(7.818));
    CHECK(world.buildings.back().health == 48);
    CHECK(world.housing(0, UnitKind::Soldier) == 5);
    CHECK(world.can_walk(box.unit(builder).at));
}

TEST_CASE("a new base is an L, and takes deliveries") {
    Sandbox box;
    box.fill({{60, 60}, {60, 60}}, Ground::Forest, 1);
    const World& world = box.begin();
    const Id builder = box.add(UnitKind::Worker, {50, 50});
    box.order({.verb = Verb::Build,
               .units = {builder},
               .at = {{50, 50}},
               .structure = BuildingKind::Base,
               .facing = {-1, 1}});
    CHECK(box.time_when([&] { return world.buildings.size() == 2; }) == about(9));
    CHECK(world.buildings.back().standing == 7 * 3 + 3 * 4);
    CHECK(world.plots[Square{56, 56}].ground == Ground::Base);
    CHECK(world.plots[Square{50, 56}].ground == Ground::Dirt);
    box.order({.verb = Verb::Cut, .units = {builder}});
    CHECK(box.time_when([&] { return box.banked(Resource::Wood) == 1; }) < 15);
}

TEST_CASE("a site is paid for when ordered, and refunded when abandoned") {
    Sandbox box;
    box.set("classic.costs=true");
    box.set("classic.start_bank.wood=20");
    const World& world = box.begin();
    const Id builder = box.add(UnitKind::Worker, kDoor);
    box.order({.verb = Verb::Build, .units = {builder}, .at = {{36, 32}}});
    CHECK(box.banked(Resource::Wood) ==
          20 - world.rules.buildings[BuildingKind::Armory].cost[Resource::Wood]);
    box.wait(5);
    box.order({.verb = Verb::Stop, .units = {builder}});
    box.wait(5);
    CHECK(box.banked(Resource::Wood) == 20);
    CHECK(world.buildings.size() == 1);
}

TEST_CASE("a tile is repaired from 1 to 12 in three rounds") {
    Sandbox box;
    World& world = box.begin();
    world.plots[Square{33, 32}].health = 1;
    world.buildings[0].health -= 11;
    box.order({.verb = Verb::Repair, .units = {box.add(UnitKind::Worker, kDoor)}});
    CHECK(box.time_when([&] { return world.buildings[0].health == 33 * 12; }) == about(2.4));
}

TEST_CASE("queued workers count against the cap, which a wing raises") {
    Sandbox box;
    const World& world = box.begin();
    box.add(UnitKind::Worker, kDoor);
    box.order({.verb = Verb::Train});
    box.order({.verb = Verb::Train});
    CHECK(box.attempt({.verb = Verb::Train}) == "workers are at their cap; upgrade a base");
    box.order({.verb = Verb::CancelTraining});
    box.order({.verb = Verb::Upgrade});
    CHECK(box.time_when([&] { return world.units.size() == 2; }) == about(5));
    CHECK(box.time_when([&] { return world.housing(0, UnitKind::Worker) == 6; }) == about(12));
    CHECK(world.buildings[0].standing == 33 + 9);
    CHECK(world.units.size() == 2);

    box.order({.verb = Verb::Upgrade});
    box.wait(11);
    box.order({.verb = Verb::CancelUpgrade});
    box.wait(5);
    CHECK(world.buildings[0].wings() == 1);
}

TEST_CASE("a queue holds five, and armories train side by side") {
    Sandbox box;
    box.fill({{40, 40}, {41, 41}}, Ground::Armory);
    box.fill({{45, 40}, {46, 41}}, Ground::Armory);
    const World& world = box.begin();
    const Order first{
        .verb = Verb::Train, .building = world.buildings[1].id, .trainee = UnitKind::Soldier};
    for (int count = 0; count < 5; ++count) {
        box.order(first);
    }
    CHECK(box.attempt(first) == "the queue is full");
    box.order({.verb = Verb::Train, .trainee = UnitKind::Soldier});
    CHECK(box.time_when([&] { return world.units.size() == 2; }) == about(8));
}

TEST_CASE("idle workers find work, unless told to stop, and stumps grow again") {
    Sandbox box;
    box.set("classic.idle_work_seconds=3");
    box.set("classic.regrowth_seconds=20");
    box.fill({{40, 32}, {40, 32}}, Ground::Forest, 1);
    const World& world = box.begin();
    const Id stopped = box.add(UnitKind::Worker, {38, 30});
    box.order({.verb = Verb::Stop, .units = {stopped}});
    box.add(UnitKind::Worker, kDoor);
    const auto ground = [&] { return world.plots[Square{40, 32}].ground; };
    const double felled = box.time_when([&] { return ground() == Ground::Stump; });
    CHECK(felled == about(3 + 5 / 5.5 + 0.7));
    CHECK(box.time_when([&] { return ground() == Ground::Forest; }) == about(felled + 20));
    CHECK(box.unit(stopped).at == Square{38, 30});
}

TEST_CASE("a jet hands out its yield every period, within its radius") {
    Sandbox box;
    box.fill({{60, 20}, {60, 20}}, Ground::Jet);
    box.land.jets.push_back({.square = {60, 20}, .radius = 5, .period_seconds = 30, .yield = 4});
    const World& world = box.begin();
    const auto total = [&] {
        int sum = 0;
        for (const Square offset : Bearing::disc(5)) {
            sum += world.plots[Square{60, 20} + offset].amount[Resource::Virelium];
        }
        return sum;
    };
    const double first = box.time_when([&] { return total() == 4; });
    CHECK((first >= 9 && first <= 30.05));
    CHECK(box.time_when([&] { return total() == 8; }) == about(first + 30));
}

}  // namespace
}  // namespace tw::rts::test
