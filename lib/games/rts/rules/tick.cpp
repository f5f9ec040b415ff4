#include "games/rts/rules/tick.hpp"

#include "core/rank.hpp"
#include "games/rts/rules/buildings.hpp"
#include "games/rts/rules/combat.hpp"
#include "games/rts/rules/construction.hpp"
#include "games/rts/rules/damage.hpp"
#include "games/rts/rules/goals.hpp"
#include "games/rts/rules/harvest.hpp"
#include "games/rts/rules/movement.hpp"
#include "games/rts/rules/nature.hpp"
#include "games/rts/rules/production.hpp"

namespace tw::rts {
namespace {

// Each call either postpones Unit::ready_at or moves the unit's job on, so the caller's loop ends.
void act(World& world, Unit& unit) {
    if (unit.is_stepping()) {
        world.finish_step(unit);
    }
    if (unit.kind == UnitKind::Worker &&
        (unit.activity == Activity::None || unit.job != Job::Harvest)) {
        pick_up_pile(world, unit);
    }
    const Activity finished = std::exchange(unit.activity, Activity::None);
    switch (unit.job) {
        case Job::Idle:
        case Job::Hold:
            return idle(world, unit, finished);
        case Job::Move:
            return walk_to_target(world, unit) ? void() : assign_job(world, unit, Job::Idle);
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
            return guard_or_assault(world, unit);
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
            kill_unit(world, unit);
        }
    }
    world.remove_the_dead();
    for (const Building& building : world.buildings) {
        building.footprint.for_each([&](Coord square) {
            if (building.faction == seat && world.building_on(world.map[square]) == &building) {
                raze(world, square);
            }
        });
    }
}

void check_survivors(World& world) {
    const auto survivors =
        std::count_if(world.factions.begin(), world.factions.begin() + world.seats(),
                      [](const Faction& faction) { return !faction.is_out(); });
    if (survivors == 0) {
        world.ending = Ending::AllDead;
    } else if (survivors == 1 && world.seats() > 1) {
        world.ending = Ending::LastStanding;
    }
}

// Eliminates seats without a base. If that ends the match, their units stay for the last picture.
void check_buildings(World& world) {
    std::vector<int> beaten;
    for (int seat = 0; seat < world.seats(); ++seat) {
        if (!world.factions[seat].is_out() && !has_standing(world, seat, BuildingKind::Base)) {
            beaten.push_back(seat);
            world.factions[seat].out_at = world.now;
            world.log_event("eliminated", seat, Weight::KeyMoment, [] { return Json(); });
        }
    }
    check_survivors(world);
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
void check_goals(World& world, int seat) {
    const std::vector<Goal>& goals = world.rules.goals;
    int& reached = world.factions[seat].goals_reached;
    while (reached < std::ssize(goals) && is_reached(goals[reached], world, seat)) {
        world.log_event("goal", seat, Weight::KeyMoment, [&] { return goal_json(goals[reached]); });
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
        if (unit.retaliates_until > now) {
            fight_back(world, unit);
        }
        while (unit.ready_at < now + kTick) {
            act(world, unit);
        }
    }
    if (apply_hits(world)) {
        check_buildings(world);
    }
    for (int seat = 0; seat < world.seats() && !world.rules.goals.empty(); ++seat) {
        if (!world.factions[seat].is_out()) {
            check_goals(world, seat);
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
        check_survivors(world);
    }
}

int rank_of(const World& world, int seat) {
    const auto sort_key = [&](int of) {
        const Faction& faction = world.factions[of];
        return std::tuple(faction.out_at, faction.goals_reached,
                          faction.is_out() ? 0 : score_of(world, of));
    };
    return rank_by(sort_key, seat, world.seats());
}

}  // namespace tw::rts
