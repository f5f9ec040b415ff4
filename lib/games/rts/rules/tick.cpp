#include "games/rts/rules/tick.hpp"

#include "core/rank.hpp"
#include "games/rts/rules/blows.hpp"
#include "games/rts/rules/buildings.hpp"
#include "games/rts/rules/combat.hpp"
#include "games/rts/rules/construction.hpp"
#include "games/rts/rules/goals.hpp"
#include "games/rts/rules/harvest.hpp"
#include "games/rts/rules/nature.hpp"
#include "games/rts/rules/production.hpp"

namespace tw::rts {
namespace {

// Each call either puts off Unit::ready or moves the unit's job on, at worst to idling.
void act(World& world, Unit& unit) {
    if (unit.is_stepping()) {
        world.finish_step(unit);
    }
    if (unit.kind == UnitKind::Worker &&
        (unit.stage == Stage::Nothing || unit.job != Job::Harvest)) {
        pick_up_pile(world, unit);
    }
    const Stage finished = std::exchange(unit.stage, Stage::Nothing);
    switch (unit.job) {
        case Job::Idle:
        case Job::Hold:
            return idle(world, unit, finished);
        case Job::Move:
            return walk_to_target(world, unit) ? void() : assign(world, unit, Job::Idle);
        case Job::Harvest:
            return harvest(world, unit, finished);
        case Job::Build:
            return build(world, unit, finished);
        case Job::Repair:
            return repair(world, unit, finished);
        case Job::Tunnel:
            return tunnel(world, unit, finished);
        case Job::Attack:
            return attack(world, unit);
        case Job::Assault:
        case Job::Defend:
        case Job::Patrol:
            return keep_watch(world, unit);
        case Job::Raid:
            return raid(world, unit);
    }
}

bool has_standing(const World& world, int faction, BuildingKind kind) {
    return std::ranges::any_of(world.buildings, [&](const Building& building) {
        return building.faction == faction && building.kind == kind && building.stands();
    });
}

void eliminate(World& world, int seat) {
    world.factions[seat].out_at = world.now;
    for (Unit& unit : world.units) {
        if (unit.faction == seat) {
            put_down(world, unit);
        }
    }
    world.remove_the_dead();
    for (const Building& building : world.buildings) {
        building.footprint.for_each([&](Square square) {
            if (building.faction == seat && world.building_on(world.plots[square]) == &building) {
                raze(world, square);
            }
        });
    }
}

void count_survivors(World& world) {
    const auto survivors =
        std::count_if(world.factions.begin(), world.factions.begin() + world.seats(),
                      [](const Faction& faction) { return !faction.is_out(); });
    if (survivors == 0) {
        world.ending = Ending::AllDead;
    } else if (survivors == 1 && world.seats() > 1) {
        world.ending = Ending::LastStanding;
    }
}

// A match that this ends keeps the losers' last units, for whoever looks at it.
void judge_buildings(World& world) {
    std::vector<int> beaten;
    for (int seat = 0; seat < world.seats(); ++seat) {
        if (!world.factions[seat].is_out() && !has_standing(world, seat, BuildingKind::Base)) {
            beaten.push_back(seat);
            world.factions[seat].out_at = world.now;
            world.report("eliminated", seat, Weight::KeyMoment, [] { return Json(); });
        }
    }
    count_survivors(world);
    for (const int seat : beaten) {
        if (world.ending == Ending::NotYet) {
            eliminate(world, seat);
        }
    }
    if (world.rules.rule_set == RuleSet::Classic && world.rules.goals.empty() &&
        world.factions[kRaiders].buildings_made > 0 &&
        !has_standing(world, kRaiders, BuildingKind::Hut)) {
        world.ending = Ending::Cleared;
    }
}

// Only the current goal is tested, and one that is passed stays passed.
void judge_goals(World& world, int seat) {
    const std::vector<Goal>& goals = world.rules.goals;
    int& reached = world.factions[seat].goals_reached;
    while (reached < std::ssize(goals) && is_reached(goals[reached], world, seat)) {
        world.report("goal", seat, Weight::KeyMoment, [&] { return goal_json(goals[reached]); });
        if (++reached == std::ssize(goals)) {
            world.ending = Ending::Goals;
        }
    }
}

}  // namespace

void run_tick(World& world) {
    run_buildings(world);
    run_nature(world);
    const Time now = world.now;
    for (Unit& unit : world.units) {
        if (unit.angry_until > now) {
            fight_back(world, unit);
        }
        while (unit.ready < now + kTick) {
            act(world, unit);
        }
    }
    if (land_blows(world)) {
        judge_buildings(world);
    }
    for (int seat = 0; seat < world.seats() && !world.rules.goals.empty(); ++seat) {
        if (!world.factions[seat].is_out()) {
            judge_goals(world, seat);
        }
    }
    world.now += kTick;
    if (world.ending == Ending::NotYet && world.now >= world.rules.time_limit) {
        world.ending = Ending::TimeUp;
    }
}

void withdraw_seat(World& world, int seat) {
    if (!world.factions[seat].is_out()) {
        eliminate(world, seat);
        count_survivors(world);
    }
}

int rank_of(const World& world, int seat) {
    const auto merit = [&](int of) {
        const Faction& faction = world.factions[of];
        return std::tuple(faction.out_at, faction.goals_reached,
                          faction.is_out() ? 0 : score_of(world, of));
    };
    return rank_by(merit, seat, world.seats());
}

}  // namespace tw::rts
