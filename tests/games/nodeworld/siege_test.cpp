#include "games/nodeworld/siege/siege.hpp"

#include "games/nodeworld/base/base_generator.hpp"
#include "games/nodeworld/plain_siege.hpp"
#include "games/nodeworld/siege/battle.hpp"
#include "support/nodeworld.hpp"

namespace tw::nodeworld {
namespace {

// A capital at 0,0, with other buildings after it.
Base corner_base(std::vector<Building> others = {}, std::vector<Guard> guards = {}) {
    others.insert(others.begin(), building(BuildingKind::Capital, {0, 0}));
    return {12, std::move(others), std::move(guards)};
}

Deployment landing(UnitKind unit, Coord at, Priority priority = Priority::Capital, int count = 1) {
    return {.unit = unit, .count = count, .priorities = {priority}, .at = at};
}

Siege fought(const Base& base, std::initializer_list<Deployment> deployments, Tick ticks,
             const SiegeBonuses& odds = {}) {
    Siege siege(built_in_rules(), base, odds, 100);
    for (const Deployment& deployment : deployments) {
        siege.deploy(deployment);
    }
    siege.close();
    siege.run_until(ticks);
    return siege;
}

Health harm(const Siege& siege, int defender) {
    return siege.defenders()[defender].full_health - siege.defenders()[defender].health;
}

std::vector<Health> wounds(const Siege& siege) {
    std::vector<Health> all;
    for (const Attacker& attacker : siege.attackers()) {
        all.push_back(siege.full_health(attacker.unit) - attacker.health);
    }
    return all;
}

TEST_CASE("the smallest armies that take the neutral bases are those of an independent prototype") {
    // In housing, for levels 1 to 6 and the priorities capital, threats and nearest.
    const std::map<UnitKind, std::array<int, 18>> prototype = {
        {UnitKind::Marine,
         {5, 6, 7, 21, 15, 21, 46, 44, 54, 63, 62, 72, 88, 97, 113, 108, 116, 137}},
        {UnitKind::Tank, {6, 6, 6, 18, 12, 18, 42, 42, 48, 60, 60, 72, 78, 90, 96, 96, 102, 120}},
        {UnitKind::Drone,
         {10, 8, 14, 30, 20, 40, 54, 56, 82, 72, 74, 104, 108, 120, 158, 132, 152, 190}},
        {UnitKind::Gunship,
         {10, 10, 10, 25, 20, 20, 25, 50, 45, 55, 70, 65, 100, 100, 95, 125, 120, 95}},
        {UnitKind::Bomber,
         {8, 8, 8, 24, 24, 24, 48, 64, 64, 64, 80, 96, 96, 128, 128, 112, 160, 152}}};
    constexpr std::array kColumns = {Priority::Capital, Priority::Threats, Priority::Nearest};
    const Rules& rules = built_in_rules();
    for (const auto& [unit, row] : prototype) {
        for (int cell = 0; cell < 18; ++cell) {
            const Base base = guarded_neutral_base(rules, 1 + cell / 3);
            std::array<Deployment, 1> army = {{{unit, 1, {kColumns[cell % 3]}}}};
            while (army[0].count < 200 && !fight(rules, base, {}, army).won()) {
                ++army[0].count;
            }
            INFO(name_of(unit) << " in cell " << cell);
            CHECK(army[0].count * rules.units[unit].housing == row[cell]);
        }
    }
}

TEST_CASE("a marine takes a bare capital with twenty shots") {
    const Siege siege = fought(corner_base(), {landing(UnitKind::Marine, {-1, 0})}, 2400);
    CHECK(siege.end() == SiegeEnd::Captured);
    CHECK(siege.now() == 19 * 10 + 1);
}

TEST_CASE("a turret quarters the damage to the capital, and a wall takes half of what is left") {
    const Building far_turret = building(BuildingKind::Scattergun, {11, 11});
    const Deployment marine = landing(UnitKind::Marine, {-1, 0});
    CHECK(harm(fought(corner_base({far_turret}), {marine}, 1), 0) == 125);
    const Siege walled = fought(corner_base({far_turret, building(BuildingKind::ShieldWall, {4, 2}),
                                             building(BuildingKind::ShieldWall, {3, 0})}),
                                {marine}, 1);
    CHECK(harm(walled, 0) == 63);
    CHECK(harm(walled, 2) == 0);
    CHECK(harm(walled, 3) == 62);
}

TEST_CASE("a scattergun hits three ground units a shot, and anti-aircraft one flyer") {
    const Base base = corner_base(
        {building(BuildingKind::Scattergun, {3, 0}), building(BuildingKind::AntiAircraft, {3, 1})});
    const Siege siege =
        fought(base,
               {landing(UnitKind::Marine, {-2, 0}), landing(UnitKind::Tank, {-1, 0}),
                landing(UnitKind::Marine, {-1, 0}, Priority::Capital, 2),
                landing(UnitKind::Drone, {-1, 0}, Priority::Capital, 2)},
               1);
    CHECK(wounds(siege) == std::vector<Health>{0, 200, 300, 300, 2000, 0});
}

TEST_CASE("guards reach two tiles further than attackers, and only what they can hit") {
    const Base base = corner_base({}, {{UnitKind::Tank, {5, 0}}});
    const Siege siege =
        fought(base,
               {landing(UnitKind::Drone, {5, -1}), landing(UnitKind::Commander, {-2, 0}),
                landing(UnitKind::Tank, {-1, 0})},
               1);
    CHECK(wounds(siege) == std::vector<Health>{0, 0, 5400});
}

TEST_CASE("a commander, research and rivalry add to the damage") {
    Ranks ranks;
    ranks[Tech::Weapons] = 2;
    const Siege siege = fought(
        corner_base(), {landing(UnitKind::Marine, {-1, 0}), landing(UnitKind::Commander, {-1, 1})},
        1, {attack_bonuses(built_in_rules(), ranks, true)});
    CHECK(harm(siege, 0) == 5 * (100 + 20 + 15 + 25) + 20 * (100 + 20 + 15));
}

TEST_CASE("each priority picks its own target, and falls back on the nearest") {
    const Base base = corner_base(
        {building(BuildingKind::Dwelling, {10, 10}), building(BuildingKind::Extractor, {5, 5}),
         building(BuildingKind::University, {0, 5}), building(BuildingKind::Scattergun, {5, 0})});
    const auto target = [&](UnitKind unit, Priority priority) {
        return fought(base, {landing(unit, {12, 12}, priority)}, 1).attackers().front().target;
    };
    CHECK(target(UnitKind::Marine, Priority::Capital) == 0);
    CHECK(target(UnitKind::Marine, Priority::Nearest) == 1);
    CHECK(target(UnitKind::Marine, Priority::Economy) == 2);
    CHECK(target(UnitKind::Marine, Priority::Weakest) == 3);
    CHECK(target(UnitKind::Marine, Priority::Threats) == 4);
    CHECK(target(UnitKind::Drone, Priority::Threats) == 1);
}

TEST_CASE("a siege ends with the last attacker, a retreat, or ten minutes") {
    const Base strong = guarded_neutral_base(built_in_rules(), 6);
    CHECK(fought(strong, {landing(UnitKind::Marine, {5, -1})}, 2400).end() == SiegeEnd::Repelled);

    Siege called_off = fought(strong, {landing(UnitKind::Tank, {14, 14})}, 5);
    called_off.retreat_at(8);
    called_off.run_until(2400);
    CHECK(called_off.end() == SiegeEnd::Retreat);
    CHECK(called_off.now() == 8);

    Base tough = corner_base({building(BuildingKind::AntiAircraft, {11, 11})});
    tough.buildings.front().level = 4;
    const Siege slow = fought(tough, {landing(UnitKind::Marine, {-1, 0})}, 9999);
    CHECK(slow.end() == SiegeEnd::Time);
    CHECK(harm(slow, 0) == Health{240} * 125);
}

TEST_CASE("units land outside the base, on the field, and in time") {
    const auto reason = [](const Deployment& deployment) {
        return reason_of(deployment.check(12, built_in_rules().combat));
    };
    CHECK(reason(landing(UnitKind::Marine, {14, -3})) == "");
    CHECK_THAT(reason(landing(UnitKind::Marine, {11, 0})), contains("outside the base"));
    CHECK_THAT(reason(landing(UnitKind::Marine, {15, 0})), contains("from -3 to 14"));
    CHECK(reason({.tick = 2400}) == "the last tick of a siege is 2399");
}

std::vector<Deployment> random_waves(Random& random, int side) {
    std::vector<Deployment> waves(4);
    Tick tick = 0;
    for (Deployment& wave : waves) {
        wave.unit = kUnits[random.below(kUnits.size())].value;
        wave.count = wave.unit == UnitKind::Marine ? random.between(5, 20) : random.between(1, 3);
        wave.priorities = {kPriorities[random.below(kPriorities.size())].value,
                           kPriorities[random.below(kPriorities.size())].value};
        wave.side = kSides[random.below(kSides.size())].value;
        if (random.below(2) == 0) {
            wave.at = Coord{random.between(-3, -1), random.below(side)};
        }
        wave.tick = std::exchange(tick, tick + random.below(40));
    }
    return waves;
}

bool agree(const Siege& siege, const PlainSiege& plain) {
    auto twin = plain.fighters.begin();
    const auto same_defender = [&](const Defender& defender) {
        return defender.health == twin++->health;
    };
    const auto same_attacker = [&](const Attacker& attacker) {
        const PlainSiege::Fighter& same = *twin++;
        return attacker.position == same.footprint.low && attacker.health == same.health;
    };
    return plain.fighters.size() == siege.defenders().size() + siege.attackers().size() &&
           std::ranges::all_of(siege.defenders(), same_defender) &&
           std::ranges::all_of(siege.attackers(), same_attacker);
}

TEST_CASE("a siege goes tick for tick as its plain twin does") {
    const Rules& rules = built_in_rules();
    const SiegeBonuses odds{{25, 10}, {10, 20, 30, 40}};
    for (Seed seed = 0; seed < 8; ++seed) {
        Random random(seed);
        const Base base = generate_base(rules, {1, 1 + static_cast<int>(seed) % 4}, seed);
        const std::vector<Deployment> waves = random_waves(random, base.side);
        Siege siege(rules, base, odds, 100);
        PlainSiege plain(rules, base, odds);
        std::ranges::for_each(waves, [&](const Deployment& wave) { siege.deploy(wave); });
        siege.close();
        while (!siege.finished()) {
            for (const Deployment& wave : waves) {
                if (wave.tick == siege.now()) {
                    plain.land(wave);
                }
            }
            plain.play_tick();
            siege.run_until(siege.now() + 1);
            INFO("seed " << seed << ", tick " << siege.now());
            REQUIRE(agree(siege, plain));
        }
    }
}

TEST_CASE("a remembered battle is the one that would be fought") {
    const Rules& rules = built_in_rules();
    BattleCache battles(rules);
    Random random(3);
    for (int trial = 0; trial < 400; ++trial) {
        Defence defence = neutral_defence(rules, 2);
        defence.garrison[UnitKind::Marine] += 4 * random.below(2);
        defence.base.buildings[3].level -= random.below(2);
        defence.bonuses.turret_damage = 30 * random.below(2);
        const Bonuses attack{30 * random.below(2)};
        const std::vector<Deployment> army = {{UnitKind::Marine,
                                               20 + random.below(2),
                                               {kPriorities[random.below(2)].value},
                                               kSides[random.below(2)].value}};
        const BattleReport& remembered = battles.fight(defence, attack, army);
        const Base guarded = with_guards(defence.base, defence.garrison, rules);
        const BattleReport fresh = fight(rules, guarded, {attack, defence.bonuses}, army);
        REQUIRE(remembered.ticks == fresh.ticks);
        REQUIRE(remembered.lost == fresh.lost);
    }
}

}  // namespace
}  // namespace tw::nodeworld
