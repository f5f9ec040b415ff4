// How units plan routes and walk them. Moving units pass through each other. Each unit holds one
// square to stand on, which the rest of its faction leaves free.
#pragma once

#include <functional>

#include "games/rts/rules/world.hpp"

namespace tw::rts {

inline bool can_step(const World& world, Coord from, StepDirection direction) {
    return (world.map.steps_from(from) >> direction & 1) != 0;
}

// Follows the straight line from `from` to `to`, and returns the first goal on it, or nothing if it
// is blocked first. The steps go to World::planned_route.
template <typename IsGoal>
std::optional<Coord> trace_line(const World& world, Coord from, Coord to, IsGoal is_goal) {
    const Coord direction{std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    const Coord straight = across > down ? Coord{direction.x, 0} : Coord{0, direction.y};
    const int steps = std::max(across, down);
    world.planned_route.clear();
    int drift = steps / 2;
    while (!is_goal(from)) {
        drift += std::min(across, down);
        const Coord step = drift >= steps ? direction : straight;
        drift -= drift >= steps ? steps : 0;
        if (from == to || !can_step(world, from, direction_of(step))) {
            return std::nullopt;
        }
        world.planned_route.push_back(direction_of(step));
        from = from + step;
    }
    std::ranges::reverse(world.planned_route);
    return from;
}

struct WalkPlan {
    bool arrives = false;  // If false, `end` is the nearest that the walk can get.
    Coord end;
};

// Plans a walk to a square for which is_goal(square) holds, and writes its steps to
// World::planned_route. It tries a straight line first, which usually saves the search.
template <typename IsGoal>
WalkPlan plan_walk(const World& world, int faction, const PathRequest& request, IsGoal is_goal) {
    const Coord nearest = request.goal_bounds.nearest_to(request.from);
    if (const std::optional<Coord> end = trace_line(world, request.from, nearest, is_goal)) {
        return {true, *end};
    }
    const bool arrives =
        world.pathfinder.search(request, world.tie_breaker(faction), world.map, is_goal);
    world.pathfinder.write_route(world.planned_route);
    return {arrives, world.pathfinder.end()};
}

WalkPlan plan_to(const World& world, const Unit& unit, Coord to);

// Gives the unit the route that was planned last, and has it hold the plan's end.
void follow_plan(World& world, Unit& unit, const WalkPlan& plan);

// Routes the unit to a free square of the rectangle that passes the test. Returns whether it could.
template <typename Test>
bool route_to_any(World& world, Unit& unit, Rect rect, Test test,
                  int max_cost = PathRequest::kUnlimited) {
    const auto is_goal = [&](Coord square) {
        return rect.contains(square) && world.is_free_for(unit, square) && test(square);
    };
    if (is_goal(unit.next)) {
        unit.route.clear();
        world.hold(unit, unit.next);
        return true;
    }
    // Searching for what is not there would flood the map.
    if (world.layout().clip(rect).all_of(std::not_fn(is_goal))) {
        return false;
    }
    const WalkPlan plan = plan_walk(world, unit.faction, {unit.next, rect, max_cost}, is_goal);
    if (plan.arrives) {
        follow_plan(world, unit, plan);
    }
    return plan.arrives;
}

// Starts the route's next step, or clears the route and returns false if it is over or blocked.
bool take_step(const World& world, Unit& unit);

// Does the same at a given pace, which is the time to cross one tile.
bool take_step(const World& world, Unit& unit, Time pace);

// Takes a step towards Unit::target, first moving that to the nearest free and reachable square if
// need be. Returns false once the unit is there.
bool walk_to_target(World& world, Unit& unit);

// Gives each unit its own target near `center`, and a route there. The group must not be empty.
void send_group(World& world, std::span<Unit* const> group, Coord center);

// Ends the unit's job, releases its claim and building site, and gives it another job.
void assign_job(World& world, Unit& unit, Job job);

}  // namespace tw::rts
