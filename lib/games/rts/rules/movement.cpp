#include "games/rts/rules/movement.hpp"

#include "games/rts/rules/construction.hpp"

namespace tw::rts {
namespace {

constexpr int kDiagonalLength = 1414;

// The squares of one unit's route, which the rest of its group may join instead of searching.
class Trail {
public:
    void lay(Square from, const Route& route) {
        squares_.assign(1, from);
        for (auto way = route.rbegin(); way != route.rend(); ++way) {
            squares_.push_back(squares_.back() + kNeighbors[*way]);
        }
    }

    // Gives the unit a route onto the trail and along it, to where it passes nearest its target.
    bool lead(const World& world, Unit& unit) const {
        constexpr int kFarthestJoin = 8;
        const std::ptrdiff_t nearest = nearest_to(unit.next);
        const std::ptrdiff_t leave = nearest_to(unit.target);
        if (nearest + kFarthestJoin >= leave) {
            return false;
        }
        const int gap = king_steps(squares_[nearest] - unit.next);
        const auto joins_at = [&](std::ptrdiff_t index) {
            return trace_line(world, unit.next, squares_[index],
                              [&](Square square) { return square == squares_[index]; });
        };
        std::ptrdiff_t join = nearest + kFarthestJoin;
        while (join >= nearest && !joins_at(join)) {
            join -= kFarthestJoin / 2;
        }
        if (join < nearest || gap > 2 * kFarthestJoin) {
            return false;
        }
        unit.route.clear();
        for (std::ptrdiff_t index = leave; index > join; --index) {
            unit.route.push_back(way_of(squares_[index] - squares_[index - 1]));
        }
        unit.route.insert(unit.route.end(), world.planned.begin(), world.planned.end());
        return true;
    }

private:
    std::ptrdiff_t nearest_to(Square square) const {
        const auto distance = [&](Square on_trail) { return squared(on_trail - square); };
        return std::ranges::min_element(squares_, {}, distance) - squares_.begin();
    }

    std::vector<Square> squares_;
};

// The nearest free squares on foot, as many as there are units; fewer if there is no more room.
std::vector<Square> places_about(const World& world, int faction, Square center,
                                 std::size_t count) {
    std::vector<Square> places;
    world.finder.search({center, world.extent().whole()}, world.bearing(faction),
                        world.walking_tolls(), [&](Square square) {
                            if (world.is_free(faction, square)) {
                                places.push_back(square);
                            }
                            return places.size() == count;
                        });
    return places;
}

}  // namespace

Plan plan_to(const World& world, const Unit& unit, Square to) {
    return plan_walk(world, unit.faction, {unit.next, {to, to}},
                     [&](Square square) { return square == to; });
}

void adopt(World& world, Unit& unit, const Plan& plan) {
    unit.route.swap(world.planned);
    world.hold(unit, plan.end);
}

bool take_step(const World& world, Unit& unit) {
    const int burden = unit.load ? 1 + world.rules.weight[*unit.load] : 1;
    return take_step(world, unit, world.rules.units[unit.kind].step * burden);
}

bool take_step(const World& world, Unit& unit, Time pace) {
    if (unit.route.empty() || !can_step(world, unit.at, kNeighbors[unit.route.back()])) {
        unit.route.clear();
        return false;
    }
    const Way way = unit.route.back();
    unit.route.pop_back();
    unit.next = unit.at + kNeighbors[way];
    unit.set_off = unit.ready;
    unit.ready += way < kSides.size() ? pace : pace * kDiagonalLength / kTileLength;
    return true;
}

bool walk_to_target(World& world, Unit& unit) {
    if (unit.goal == unit.target && take_step(world, unit)) {
        return true;
    }
    const auto give_way = [&](Square wanted) {
        unit.target = world.is_free_for(unit, wanted)
                          ? wanted
                          : world.free_square_near(unit.faction, wanted).value_or(unit.at);
        return plan_to(world, unit, unit.target);
    };
    Plan plan = give_way(unit.target);
    if (!plan.arrives) {
        plan = give_way(plan.end);
    }
    unit.target = plan.end;
    adopt(world, unit, plan);
    return take_step(world, unit);
}

void send_group(World& world, std::span<Unit* const> group, Square center) {
    std::vector<Unit*> closest_first(group.begin(), group.end());
    std::ranges::sort(closest_first, {}, [&](const Unit* unit) {
        return std::pair(squared(unit->next - center), unit->id);
    });
    const Unit& leader = *closest_first.front();
    const int faction = leader.faction;
    const auto can_walk = [&](Square square) { return world.can_walk(square); };
    const Square open =
        world.bearing(faction).nearest(center, kFarthestLook, can_walk).value_or(center);
    const Square reached = plan_to(world, leader, open).end;
    Trail trail;
    trail.lay(leader.next, world.planned);

    for (const Unit* unit : group) {
        --world.marks[unit->goal].held[faction];
    }
    const std::vector<Square> places = places_about(world, faction, reached, group.size());
    for (std::size_t rank = 0; rank < group.size(); ++rank) {
        Unit& unit = *closest_first[rank];
        unit.target = rank < places.size() ? places[rank] : unit.next;
        unit.goal = unit.target;
        ++world.marks[unit.goal].held[faction];
        if (!trail.lead(world, unit) && plan_to(world, unit, unit.target).arrives) {
            unit.route = world.planned;
            if (unit.route.size() > std::size_t{2} * kFarthestLook) {
                trail.lay(unit.next, unit.route);
            }
        }
    }
}

void assign(World& world, Unit& unit, Job job) {
    if (unit.job == Job::Build) {
        abandon_site(world, unit);
    }
    world.release_claim(unit);
    unit.job = job;
    unit.route.clear();
    unit.is_boring = false;
    unit.siege = Unit::kNoBuilding;
    if (unit.kind != UnitKind::Worker) {
        unit.foe = kNobody;
        unit.next_look = 0;
    }
    // A unit that changes job by itself does so within the tick, and keeps its clock.
    if (!unit.is_stepping() && (unit.stage != Stage::Nothing || unit.ready >= world.now + kTick)) {
        unit.owed = unit.stage == Stage::Recovery ? unit.ready - world.now : unit.owed;
        unit.ready = world.now;
    }
    unit.stage = Stage::Nothing;
}

}  // namespace tw::rts
