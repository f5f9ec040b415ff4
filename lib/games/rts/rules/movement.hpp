// How units find their way and walk it. Moving units pass through each other; each holds one
// square to stand on, which its friends leave to it.
#pragma once

#include "games/rts/rules/world.hpp"

namespace tw::rts {

inline bool can_step(const World& world, Square from, Square step) {
    return world.can_walk(from + step) && (step.x == 0 || step.y == 0 ||
                                           (world.can_walk({from.x + step.x, from.y}) &&
                                            world.can_walk({from.x, from.y + step.y})));
}

// Follows the straight line from `from` to `to` until it is blocked or meets a goal, where it ends.
// The steps go to World::planned.
template <typename IsGoal>
std::optional<Square> trace_line(const World& world, Square from, Square to, IsGoal is_goal) {
    const Square way = signs(to - from);
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    const Square straight = across > down ? Square{way.x, 0} : Square{0, way.y};
    const int steps = std::max(across, down);
    world.planned.clear();
    int drift = steps / 2;
    while (!is_goal(from)) {
        drift += std::min(across, down);
        const Square step = drift >= steps ? way : straight;
        drift -= drift >= steps ? steps : 0;
        if (from == to || !can_step(world, from, step)) {
            return std::nullopt;
        }
        world.planned.push_back(way_of(step));
        from = from + step;
    }
    std::ranges::reverse(world.planned);
    return from;
}

struct Plan {
    bool arrives = false;  // If not, it only comes as near as it can.
    Square end;
};

// The steps go to World::planned. Most walks are a clear line, which spares the search.
template <typename IsGoal>
Plan plan_walk(const World& world, int faction, const Quest& quest, IsGoal is_goal) {
    const Square nearest = quest.toward.nearest_to(quest.from);
    if (const std::optional<Square> end = trace_line(world, quest.from, nearest, is_goal)) {
        return {true, *end};
    }
    const bool arrives =
        world.finder.search(quest, world.bearing(faction), world.walking_tolls(), is_goal);
    world.finder.write_route(world.planned);
    return {arrives, world.finder.end()};
}

Plan plan_to(const World& world, const Unit& unit, Square to);

// Has the unit follow the last plan and hold its end.
void adopt(World& world, Unit& unit, const Plan& plan);

// Plans and adopts a walk to a free square of the block that passes the test, if there is one.
template <typename Test>
bool head_for(World& world, Unit& unit, Block block, Test test, int most_cost = Quest::kUnlimited) {
    const auto is_goal = [&](Square square) {
        return block.contains(square) && world.is_free_for(unit, square) && test(square);
    };
    // Searching for what is not there would flood the map.
    if (block.cut_to(world.extent().whole()).all_of(std::not_fn(is_goal))) {
        return false;
    }
    const Plan plan = plan_walk(world, unit.faction, {unit.next, block, most_cost}, is_goal);
    if (plan.arrives) {
        adopt(world, unit, plan);
    }
    return plan.arrives;
}

// Starts the route's next step. False, with the route dropped, if there is none or it is blocked.
bool take_step(const World& world, Unit& unit);

// As take_step, but at a pace of its own: the time for one tile.
bool take_step(const World& world, Unit& unit, Time pace);

// Takes a step towards Unit::target, which gives way to the nearest square that is free and can be
// reached. False once the unit is there.
bool walk_to_target(World& world, Unit& unit);

// Gives each unit a square of its own about `center` as its target, and a way there.
void send_group(World& world, std::span<Unit* const> group, Square center);

// Ends the unit's job and all that it has spoken for, and gives it another.
void assign(World& world, Unit& unit, Job job);

}  // namespace tw::rts
