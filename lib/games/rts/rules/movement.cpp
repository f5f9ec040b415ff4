#include "games/rts/rules/movement.hpp"

#include <cassert>

#include "games/rts/rules/construction.hpp"

namespace tw::rts {
namespace {

constexpr int kDiagonalLength = 1414;

// The squares of one unit's route, which the rest of its group may join instead of searching.
class SharedRoute {
public:
    void set(Coord from, const Route& route) {
        squares_.reserve(route.size() + 1);
        squares_.assign(1, from);
        for (auto direction = route.rbegin(); direction != route.rend(); ++direction) {
            squares_.push_back(squares_.back() + kNeighborOffsets[*direction]);
        }
    }

    // Routes the unit onto this route and along it, to where it passes nearest the unit's target.
    // Returns false if the unit cannot join it, or would gain too little.
    bool join_with(const World& world, Unit& unit) const {
        constexpr int kMaxJoinSteps = 8;
        const std::ptrdiff_t nearest = nearest_to(unit.next);
        const std::ptrdiff_t leave = nearest_to(unit.target);
        if (nearest + kMaxJoinSteps >= leave) {
            return false;
        }
        const int gap = chebyshev_length(squares_[nearest] - unit.next);
        const auto joins_at = [&](std::ptrdiff_t index) {
            return trace_line(world, unit.next, squares_[index],
                              [&](Coord square) { return square == squares_[index]; });
        };
        std::ptrdiff_t join = nearest + kMaxJoinSteps;
        while (join >= nearest && !joins_at(join)) {
            join -= kMaxJoinSteps / 2;
        }
        if (join < nearest || gap > 2 * kMaxJoinSteps) {
            return false;
        }
        unit.route.clear();
        for (std::ptrdiff_t index = leave; index > join; --index) {
            unit.route.push_back(direction_of(squares_[index] - squares_[index - 1]));
        }
        unit.route.insert(unit.route.end(), world.planned_route.begin(), world.planned_route.end());
        return true;
    }

private:
    std::ptrdiff_t nearest_to(Coord square) const {
        const auto distance = [&](Coord on_route) { return length_squared(on_route - square); };
        return std::ranges::min_element(squares_, {}, distance) - squares_.begin();
    }

    std::vector<Coord> squares_;
};

// Returns the `count` free squares that are nearest on foot, or fewer if there is no more room.
std::vector<Coord> free_squares_around(const World& world, int faction, Coord center,
                                       std::size_t count) {
    std::vector<Coord> targets;
    targets.reserve(count);
    world.pathfinder.search({center, world.layout().bounds()}, world.tie_breaker(faction),
                            world.map, [&](Coord square) {
                                if (world.is_free(faction, square)) {
                                    targets.push_back(square);
                                }
                                return targets.size() == count;
                            });
    return targets;
}

}  // namespace

WalkPlan plan_to(const World& world, const Unit& unit, Coord to) {
    return plan_walk(world, unit.faction, {unit.next, {to, to}},
                     [&](Coord square) { return square == to; });
}

void follow_plan(World& world, Unit& unit, const WalkPlan& plan) {
    unit.route.swap(world.planned_route);
    world.hold(unit, plan.end);
}

bool take_step(const World& world, Unit& unit) {
    const int slowdown = unit.load ? 1 + world.rules.weight[*unit.load] : 1;
    return take_step(world, unit, world.rules.units[unit.kind].step_time * slowdown);
}

bool take_step(const World& world, Unit& unit, Time pace) {
    if (unit.route.empty() || !can_step(world, unit.at, unit.route.back())) {
        unit.route.clear();
        return false;
    }
    const StepDirection direction = unit.route.back();
    unit.route.pop_back();
    unit.next = unit.at + kNeighborOffsets[direction];
    unit.step_started_at = unit.ready_at;
    unit.ready_at += direction < kSideOffsets.size() ? pace : pace * kDiagonalLength / kTileLength;
    return true;
}

bool walk_to_target(World& world, Unit& unit) {
    if (unit.held_square == unit.target && take_step(world, unit)) {
        return true;
    }
    const auto plan_near = [&](Coord wanted) {
        unit.target = world.is_free_for(unit, wanted)
                          ? wanted
                          : world.free_square_near(unit.faction, wanted).value_or(unit.at);
        return plan_to(world, unit, unit.target);
    };
    WalkPlan plan = plan_near(unit.target);
    if (!plan.arrives) {
        plan = plan_near(plan.end);
    }
    unit.target = plan.end;
    follow_plan(world, unit, plan);
    return take_step(world, unit);
}

void send_group(World& world, std::span<Unit* const> group, Coord center) {
    assert(!group.empty());
    std::vector<Unit*> closest_first(group.begin(), group.end());
    std::ranges::sort(closest_first, {}, [&](const Unit* unit) {
        return std::pair(length_squared(unit->next - center), unit->id);
    });
    const Unit& leader = *closest_first.front();
    const int faction = leader.faction;
    const auto can_walk = [&](Coord square) { return world.can_walk(square); };
    const Coord open =
        world.tie_breaker(faction).nearest(center, kMaxRadius, can_walk).value_or(center);
    const Coord reached = plan_to(world, leader, open).end;
    SharedRoute shared;
    shared.set(leader.next, world.planned_route);

    for (const Unit* unit : group) {
        --world.reservations[unit->held_square].held[faction];
    }
    const std::vector<Coord> targets = free_squares_around(world, faction, reached, group.size());
    for (std::size_t rank = 0; rank < group.size(); ++rank) {
        Unit& unit = *closest_first[rank];
        unit.target = rank < targets.size() ? targets[rank] : unit.next;
        unit.held_square = unit.target;
        ++world.reservations[unit.held_square].held[faction];
        if (!shared.join_with(world, unit) && plan_to(world, unit, unit.target).arrives) {
            unit.route = world.planned_route;
            if (unit.route.size() > std::size_t{2} * kMaxRadius) {
                shared.set(unit.next, unit.route);
            }
        }
    }
}

void assign_job(World& world, Unit& unit, Job job) {
    if (unit.job == Job::Build) {
        commit_site(world, unit, false);
    }
    world.release_claim(unit);
    unit.job = job;
    unit.route.clear();
    unit.is_digging = false;
    unit.target_building = Unit::kNoBuilding;
    if (unit.kind != UnitKind::Worker) {
        unit.enemy = kNoId;
        unit.next_scan_at = 0;
    }
    // A unit that changes job by itself does so within the tick, and keeps its clock.
    if (!unit.is_stepping() &&
        (unit.activity != Activity::None || unit.ready_at >= world.now + kTick)) {
        unit.deferred_cooldown = unit.activity == Activity::Cooldown ? unit.ready_at - world.now
                                                                     : unit.deferred_cooldown;
        unit.ready_at = world.now;
    }
    unit.activity = Activity::None;
}

}  // namespace tw::rts
