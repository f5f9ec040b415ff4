// Each fast search, and each table that is kept up to date, against its plain twin.

#include <map>
#include <set>

#include "games/rts/map/measures.hpp"
#include "games/rts/map/passes.hpp"
#include "games/rts/map/ring_search.hpp"
#include "games/rts/rules/diggable_ground.hpp"
#include "support/rts.hpp"

namespace tw::rts::test {
namespace {

Coord any_square(const PlaneLayout& layout, Random& random) {
    return {random.below(layout.width()), random.below(layout.height())};
}

TerrainKind any_terrain(Random& random) {
    return static_cast<TerrainKind>(random.below(static_cast<int>(TerrainKind::Jet) + 1));
}

// From open ground to a maze of pockets. Its first start is walkable.
Land scattered_land(Random& random) {
    Land land(random.between(1, 140), random.between(1, 30));
    const int clutter = random.below(Random::kCertain * 3 / 4);
    land.layout().bounds().for_each([&](Coord square) {
        land.terrain[square] = random.chance(clutter) ? any_terrain(random) : TerrainKind::Dirt;
    });
    land.starts = {any_square(land.layout(), random)};
    land.terrain[land.starts.front()] = TerrainKind::Dirt;
    return land;
}

World world_on(const Land& land) {
    return {read_rules(rts_game().default_rules().view(), 1), land, OpeningDraws(1, 1), {}};
}

// Returns the squares in the order in which they are reached, each with its distance.
std::vector<std::pair<PlaneIndex, int>> plain_flood(const Land& land,
                                                    const std::array<Coord, 4>& sides) {
    std::vector<std::pair<PlaneIndex, int>> reached{
        {land.layout().index_of(land.starts.front()), 0}};
    std::set<PlaneIndex> seen{reached.front().first};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const auto [index, steps] = reached[next];
        for (const Coord side : sides) {
            const PlaneIndex neighbor = index + land.layout().shift(side);
            if (is_walkable(land.terrain[neighbor]) && seen.insert(neighbor).second) {
                reached.emplace_back(neighbor, steps + 1);
            }
        }
    }
    return reached;
}

TEST_CASE("rings and regions are what a plain flood finds") {
    Random random(1);
    for (int trial = 0; trial < 60; ++trial) {
        const Land land = scattered_land(random);
        const auto plain = plain_flood(land, {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}});
        RingSearch search(land, land.starts.front());
        const int fewest = random.below(20);
        for (const int most : {fewest + random.below(5), RingSearch::kUnlimited}) {
            auto wanted = plain;
            std::erase_if(wanted,
                          [&](auto one) { return one.second < fewest || one.second > most; });
            REQUIRE(std::ranges::equal(search.between(fewest, most), wanted, {}, {},
                                       &std::pair<PlaneIndex, int>::first));
        }
        const Region region(land, land.starts.front());
        const std::map<PlaneIndex, int> steps(plain.begin(), plain.end());
        REQUIRE(land.layout().bounds().grown(1).all_of([&](Coord square) {
            return region.contains(square) == steps.contains(land.layout().index_of(square));
        }));
    }
}

TEST_CASE("the squares with a terrain are listed row by row") {
    Random random(7);
    for (int trial = 0; trial < 20; ++trial) {
        const Land land = scattered_land(random);
        std::vector<Coord> wanted = squares_in(land.layout().bounds());
        std::erase_if(wanted,
                      [&](Coord square) { return land.terrain[square] != TerrainKind::Jet; });
        REQUIRE(squares_with(land.terrain, TerrainKind::Jet) == wanted);
    }
}

// Takes the cheapest entry, and the newest of those.
template <typename Item>
Item take_cheapest(std::multimap<int, Item>& queue) {
    return queue.extract(std::prev(queue.upper_bound(queue.begin()->first))).mapped();
}

std::vector<PlaneIndex> plain_pass(const Land& land, Coord from, const Region& region) {
    const PlaneLayout& layout = land.layout();
    std::multimap<int, PlaneIndex> queue{{0, layout.index_of(from)}};
    std::map<PlaneIndex, PlaneIndex> came_from{{layout.index_of(from), 0}};
    std::vector<PlaneIndex> path;
    while (!queue.empty() && path.empty()) {
        const int cost = queue.begin()->first;
        const PlaneIndex index = take_cheapest(queue);
        for (const Coord side : kSideOffsets) {
            const PlaneIndex next = index + layout.shift(side);
            if (land.terrain[next] <= TerrainKind::Water && came_from.emplace(next, index).second) {
                queue.emplace(cost + cost_of_opening(land.terrain[next], next), next);
            }
        }
        for (PlaneIndex on = index; region.contains(layout.coord_of(index)) && came_from[on] != 0;
             on = came_from[on]) {
            path.push_back(on);
        }
    }
    return path;
}

TEST_CASE("a pass is the one that a plain search finds") {
    Random random(2);
    int passes = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const Land land = scattered_land(random);
        const Region region(land, land.starts.front());
        const Coord from = any_square(land.layout(), random);
        if (!region.contains(from)) {
            REQUIRE(find_pass(land, from, region) == plain_pass(land, from, region));
            ++passes;
        }
    }
    CHECK(passes > 40);
}

TEST_CASE("stopping the measures early rejects the same drafts") {
    const MapOptions options{.width = 64,
                             .height = 64,
                             .players = 3,
                             .symmetry = MapSymmetry::None,
                             .rivers = 1,
                             .jets = 1};
    Random random(3);
    std::set<Flaw> flaws;
    for (int trial = 0; trial < 200; ++trial) {
        MapBuilder builder(options, random);
        shape_landscape(builder);
        if (place_features(builder).empty()) {
            MapBuilder twin = builder;
            const Flaw flaw = find_flaw(even_out_and_measure(twin, false), options);
            REQUIRE(find_flaw(even_out_and_measure(builder, true), options).empty() ==
                    flaw.empty());
            flaws.insert(flaw);
        }
    }
    CHECK((flaws.contains("") && flaws.size() > 1));
}

// Returns the cost of a step, or nothing if it cannot be taken.
std::optional<int> plain_step_cost(const World& world, Coord from, Coord step,
                                   std::optional<int> rock_cost) {
    if (step.x != 0 && step.y != 0) {
        const bool is_open = world.can_walk(from + step) &&
                             world.can_walk(from + Coord{step.x, 0}) &&
                             world.can_walk(from + Coord{0, step.y});
        return is_open ? std::optional(kDiagonalCost) : std::nullopt;
    }
    if (rock_cost && world.map[from + step].terrain == TerrainKind::Rock) {
        return kSideCost + *rock_cost;
    }
    return world.can_walk(from + step) ? std::optional(kSideCost) : std::nullopt;
}

// A* that tries all eight steps. Returns the route to the goal, or to the square nearest to it.
Route plain_route(const World& world, const PathRequest& request, const TieBreaker& tie_breaker,
                  std::optional<int> rock_cost) {
    const auto left = [&](Coord square) { return octile_cost(request.goal_bounds, square); };
    Plane<std::pair<int, StepDirection>> best(world.layout(), {PathRequest::kUnlimited, 0});
    std::multimap<int, Coord> queue{{left(request.from), request.from}};
    best[request.from].first = 0;
    Coord end = request.from;
    while (!queue.empty() && queue.begin()->first <= request.max_cost && left(end) > 0) {
        const Coord square = take_cheapest(queue);
        end = left(square) < left(end) ? square : end;
        for (const StepDirection direction : tie_breaker.directions()) {
            const Coord next = square + kNeighborOffsets[direction];
            const std::optional<int> cost =
                plain_step_cost(world, square, next - square, rock_cost);
            if (cost && best[square].first + *cost < best[next].first) {
                best[next] = {best[square].first + *cost, direction};
                queue.emplace(best[next].first + left(next), next);
            }
        }
    }
    Route route;
    for (; end != request.from; end = end - kNeighborOffsets[route.back()]) {
        route.push_back(best[end].second);
    }
    return route;
}

template <typename Ground>
Route fast_route(const World& world, const PathRequest& request, const TieBreaker& tie_breaker,
                 const Ground& ground) {
    world.pathfinder.search(request, tie_breaker, ground,
                            [&](Coord square) { return request.goal_bounds.contains(square); });
    Route route;
    world.pathfinder.write_route(route);
    return route;
}

TEST_CASE("walks and tunnels are those of a plain A*, while the terrain changes") {
    Random random(4);
    for (int trial = 0; trial < 30; ++trial) {
        World world = world_on(scattered_land(random));
        const PlaneLayout& layout = world.layout();
        for (int walk = 0; walk < 10; ++walk) {
            for (int change = 0; change < 20; ++change) {
                world.set_square(any_square(layout, random), {any_terrain(random)});
            }
            const TieBreaker tie_breaker(Dihedral::numbered(random.below(Dihedral::kCount)));
            const PathRequest request{any_square(layout, random),
                                      Rect::around(any_square(layout, random), random.below(3)),
                                      random.below(3000)};
            REQUIRE(fast_route(world, request, tie_breaker, world.map) ==
                    plain_route(world, request, tie_breaker, std::nullopt));
            const int rock_cost = random.between(1, 3 * kSideCost);
            const DiggableGround ground(layout, rock_cost,
                                        [&](PlaneIndex index) { return world.map[index].terrain; });
            REQUIRE(fast_route(world, request, tie_breaker, ground) ==
                    plain_route(world, request, tie_breaker, rock_cost));
        }
    }
}

TEST_CASE("a pathfinder goes on working when its nodes' values run out") {
    Land land(kMaxSide, 1);
    land.starts = {{}};
    const World world = world_on(land);
    const Coord end = land.layout().last();
    // Each search towards the far end uses up some 100,000 of the 2^32 values.
    int failures = 0;
    for (int search = 0; search < 50'000; ++search) {
        const bool arrives =
            world.pathfinder.search({{}, {end, end}}, world.tie_breaker(0), world.map,
                                    [](Coord square) { return square.x == 3; });
        failures += arrives && world.pathfinder.cost() == 3 * kSideCost ? 0 : 1;
    }
    CHECK(failures == 0);
}

TEST_CASE("a worker's flood visits squares in the order of a plain one") {
    Random random(5);
    for (int trial = 0; trial < 40; ++trial) {
        const Land land = scattered_land(random);
        const World world = world_on(land);
        const TieBreaker tie_breaker(Dihedral::numbered(trial % Dihedral::kCount));
        std::array<Coord, 4> sides{};
        std::ranges::transform(kSideOffsets, sides.begin(), tie_breaker.transform());
        const int max_steps = random.below(40);
        std::vector<Coord> wanted;
        for (const auto& [index, steps] : plain_flood(land, sides)) {
            if (steps <= max_steps) {
                wanted.push_back(land.layout().coord_of(index));
            }
        }
        std::vector<Coord> visited;
        world.pathfinder.flood(land.starts.front(), max_steps, tie_breaker, world.map,
                               [&](PlaneIndex index) {
                                   visited.push_back(world.layout().coord_of(index));
                                   return false;
                               });
        REQUIRE(visited == wanted);
    }
}

TEST_CASE("a seat knows each square as it was when last in sight") {
    Random random(6);
    Land land(30, 24);
    land.starts = {{}};
    World world = world_on(land);
    const Rect bounds = world.layout().bounds();
    Unit& unit = world.add_unit(0, UnitKind::Worker, {});
    Plane<SquareState> last_seen(world.layout());
    const auto look = [&] {
        bounds.for_each([&](Coord square) {
            if (is_within(square - unit.at, world.rules.units[unit.kind].sight)) {
                last_seen[square] = world.map[square];
            }
        });
    };
    for (int step = 0; step < 500; ++step) {
        world.set_square(any_square(world.layout(), random), {any_terrain(random)});
        look();
        unit.next = unit.at + random.pick(kNeighborOffsets);
        if (bounds.contains(unit.next)) {
            world.finish_step(unit);
        } else {
            world.teleport(unit, any_square(world.layout(), random));
        }
        look();
        REQUIRE(bounds.all_of(
            [&](Coord square) { return world.sights[0].known(square) == last_seen[square]; }));
    }
}

}  // namespace
}  // namespace tw::rts::test
