#include "games/rts/observation.hpp"
#include "json/writer.hpp"
#include "support/rts.hpp"

namespace tw::rts::test {
namespace {

TEST_CASE("an illegal order is refused with its reason and changes nothing") {
    Sandbox box(2);
    box.set("classic.costs=true");
    box.set("classic.start_bank.wood=15");
    box.fill({{20, 0}, {20, 79}}, TerrainKind::Water);
    box.fill({{10, 10}, {12, 12}}, TerrainKind::Rock);
    box.begin();
    const Id worker = box.add(UnitKind::Worker, Sandbox::kDropOff);
    const Id builder = box.add(UnitKind::Worker, {36, 32});
    const Id soldier = box.add(UnitKind::Soldier, {35, 32});
    const Id hidden = box.add(UnitKind::Worker, {69, 69}, 1);
    const auto refuses = [&](const Order& order, const char* words) {
        const std::uint64_t before = box.hash();
        CHECK_THAT(std::string(box.attempt(order)), contains(words));
        CHECK(box.hash() == before);
    };
    refuses({OrderType::Move, {worker, hidden}, {{5, 5}}}, "not yours");
    refuses({OrderType::Move, {worker, worker}, {{5, 5}}}, "named twice");
    refuses({OrderType::Move, {worker}, {{80, 5}}}, "off the map");
    refuses({OrderType::Cut, {worker, soldier}}, "only workers");
    refuses({OrderType::Defend, {soldier, worker}, {{5, 5}}}, "only soldiers");
    refuses({OrderType::Cut, {worker}}, "no free tree");
    refuses({OrderType::Mine, {worker}, {{40, 40}}}, "no free deposit");
    refuses({.type = OrderType::Attack, .units = {soldier}, .target = hidden}, "no such enemy");
    refuses({OrderType::Attack, {soldier}, {{40, 10}}}, "no such enemy");
    refuses({OrderType::Build, {worker}, {{33, 32}}}, "not all dirt");
    refuses({OrderType::Build, {worker}, {{79, 32}}}, "partly off the map");
    refuses({OrderType::Build, {worker}, {{5, 32}}}, "cannot get to the site");
    refuses({OrderType::Tunnel, {worker}, {{9, 11}}, {{13, 11}}}, "cannot get to the tunnel");
    refuses({OrderType::Tunnel, {worker}, {{40, 11}}, {{45, 11}}}, "beside rock");
    refuses({OrderType::Repair, {worker}}, "is damaged");
    refuses({.type = OrderType::Train, .trainee = UnitKind::Soldier}, "no such armory");
    refuses({OrderType::CancelTraining}, "nothing is being trained");
    refuses({OrderType::CancelUpgrade}, "no wing");
    box.order({OrderType::Build, {builder}, {{40, 40}}});
    refuses({OrderType::Build, {worker}, {{41, 41}}}, "overlaps");
    refuses({OrderType::Build, {worker}, {{50, 41}}}, "not enough");
    refuses({OrderType::Train}, "not enough");
}

TEST_CASE("fog remembers the ground as it was last seen") {
    const Coord tree{60, 50};
    Sandbox box(2);
    box.set("explored=false");
    box.fill({tree, tree}, TerrainKind::Forest, 1);
    const World& world = box.begin();
    const Sight& sight = world.sights[0];
    const Id scout = box.add(UnitKind::Worker, {40, 50});
    CHECK(sight.known(tree).terrain == TerrainKind::Unseen);
    CHECK(box.attempt({OrderType::Cut, {scout}, tree}) != "");
    const auto visit = [&](Coord square) {
        box.order({OrderType::Move, {scout}, square});
        box.time_when([&] { return box.unit(scout).at == square; });
    };
    visit({53, 50});
    CHECK(sight.sees(tree));
    visit({52, 50});
    CHECK_FALSE(sight.sees(tree));

    box.order({OrderType::Cut, {box.add(UnitKind::Worker, {61, 50}, 1)}, tree}, 1);
    box.wait(1);
    CHECK(world.map[tree].terrain == TerrainKind::Stump);
    CHECK(sight.known(tree).terrain == TerrainKind::Forest);
    visit({53, 50});
    CHECK(sight.known(tree).terrain == TerrainKind::Stump);
}

TEST_CASE("an observation holds nothing of what the fog hides") {
    const auto observe = [](const char* fog, bool with_secrets) {
        Sandbox box(2);
        box.set("explored=false");
        box.set(fog);
        box.fill({{60, 70}, {61, 71}}, with_secrets ? TerrainKind::Armory : TerrainKind::Dirt);
        const World& world = box.begin();
        if (with_secrets) {
            box.add(UnitKind::Soldier, {50, 50}, 1);
        }
        box.add(UnitKind::Worker, Sandbox::kDropOff);
        return json_text(ObservationWriter(world, 0).observe(world));
    };
    CHECK(observe("fog=true", true) == observe("fog=true", false));
    CHECK(observe("fog=false", true) != observe("fog=false", false));
}

// Returns the first seat's oldest unit or building, as an outside bot is told of it.
Json observe_first(const World& world, std::string_view list) {
    const Json observation = ObservationWriter(world, 0).observe(world);
    return JsonView(observation)[list].items().front().json();
}

TEST_CASE("an observation shows a worker as fighting for as long as it fights back") {
    Sandbox box(2);
    const World& world = box.begin();
    const Id worker = box.add(UnitKind::Worker, {50, 50});
    const Id soldier = box.add(UnitKind::Soldier, {51, 50}, 1);
    const auto is_fighting = [&] {
        return observe_first(world, "units").find("fighting") != nullptr;
    };
    CHECK_FALSE(is_fighting());
    box.order({OrderType::Defend, {soldier}, {{51, 50}}}, 1);
    const double struck_at = box.time_when([&] { return box.unit(worker).health < 8; });
    box.order({OrderType::Stop, {soldier}}, 1);
    CHECK(box.time_when([&] { return !is_fighting(); }) == about(struck_at + 6));
}

TEST_CASE("an observation says in how many ticks a unit, a wing and a building are finished") {
    Sandbox box;
    const World& world = box.begin();
    const Id builder = box.add(UnitKind::Worker, {50, 50});
    box.order({OrderType::Train});
    box.order({OrderType::Upgrade});
    box.order({OrderType::Build, {builder}, {{53, 52}}});
    const Json walking = observe_first(world, "units");
    CHECK_FALSE(JsonView(walking)["site"].find("ticks_left"));

    box.wait(2);
    const Time start = world.now;
    const Json base = observe_first(world, "buildings");
    const Json working = observe_first(world, "units");
    const auto check_done_in = [&](JsonView ticks, const int& count) {
        box.time_when([&] { return count > 0; });
        CHECK((world.now - start) / kTick == ticks.integer(1, 1000));
    };
    const FactionStats& stats = world.factions[0].stats;
    check_done_in(JsonView(base)["training_ticks_left"], stats.trained[UnitKind::Worker]);
    check_done_in(JsonView(working)["site"]["ticks_left"], stats.built);
    check_done_in(JsonView(base)["upgrade_ticks_left"], stats.wings);
}

}  // namespace
}  // namespace tw::rts::test
