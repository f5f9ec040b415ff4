// A maze game of its own on top of the bomb field. A hero who moves a tile at a time blasts a way
// to the treasure, and a ghost dies wherever there is a flame. It uses no bomber rules and no bots.

#include <string_view>

#include "games/bomber/field/danger.hpp"
#include "grid/flood.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

constexpr std::array<std::string_view, 3> kMaze = {"H...+.G.+.$",  //
                                                   ".#.########",  //
                                                   "...########"};
constexpr Tick kTicksPerTurn = 10;
constexpr int kMostTurns = 200;
constexpr Charge kCharge{.reach = 2, .pierces = true};

struct Maze {
    BombField field{BitGrid(static_cast<int>(kMaze[0].size()), kMaze.size()),
                    {.fuse = 60, .flame = 20}};
    Spot hero = kNowhere;
    Spot ghost = kNowhere;
    Spot treasure = kNowhere;
};

Maze build_maze() {
    Maze maze;
    const BitGrid& grid = maze.field.grid();
    for (int tile = 0; tile < grid.tile_count(); ++tile) {
        const Spot spot = grid.spot_of(tile);
        const char symbol = kMaze[grid.y(spot)][grid.x(spot)];
        maze.hero = symbol == 'H' ? spot : maze.hero;
        maze.ghost = symbol == 'G' ? spot : maze.ghost;
        maze.treasure = symbol == '$' ? spot : maze.treasure;
        if (symbol == '#') {
            maze.field.add_hard(spot);
        } else if (symbol == '+') {
            maze.field.add_soft(spot);
        }
    }
    maze.field.keep_events(true);
    return maze;
}

// One step towards the nearest tile that is `wanted`.
template <typename Wanted>
Spot step_towards(const BombField& field, Spot from, Random& random, Wanted wanted) {
    Flood flood(field.grid());
    Route route;
    Spot goal = kNowhere;
    flood.start(from, field.open());
    do {
        flood.ring().for_each([&](Spot spot) { goal = wanted(spot) ? spot : goal; });
    } while (goal == kNowhere && flood.expand());
    flood.route_to(goal, goal == kNowhere ? 0 : flood.distance(), random, route);
    return route.empty() ? from : field.grid().next(from, route.back());
}

// The hero hides while any bomb ticks, and otherwise heads for the treasure or a block to bomb.
void move_hero(Maze& maze, Random& random) {
    BombField& field = maze.field;
    const auto is_goal = [&](Spot spot) {
        return spot == maze.treasure ||
               field.soft().contains(field.grid().next(spot, Direction::Right));
    };
    const bool is_quiet = field.bombs().empty() && field.flames().empty();
    if (is_quiet && !is_goal(maze.hero)) {
        maze.hero = step_towards(field, maze.hero, random, is_goal);
        return;
    }
    if (is_quiet) {
        field.place_bomb(field.new_bomb(maze.hero, 0, kCharge));
    }
    const DangerMap danger(field);
    maze.hero = step_towards(field, maze.hero, random, [&](Spot spot) {
        return danger.is_safe(spot, {field.now(), kNever});
    });
}

// It waits behind the wall, as near to the hero as it can get.
void move_ghost(Maze& maze) {
    if (maze.ghost != kNowhere) {
        const Spot left = maze.field.grid().next(maze.ghost, Direction::Left);
        maze.ghost = maze.field.open().contains(left) ? left : maze.ghost;
    }
}

}  // namespace

int main() try {
    Maze maze = build_maze();
    BombField& field = maze.field;
    Random random(1);
    for (int turn = 0; turn < kMostTurns && maze.hero != maze.treasure; ++turn) {
        move_hero(maze, random);
        move_ghost(maze);
        for (Tick tick = 0; tick < kTicksPerTurn; ++tick) {
            field.tick();
        }
        for (const FieldEvent& event : field.drain_events()) {
            fmt::print("tick {}: {} in column {}\n", event.tick, name_of(kHappenings, event.what),
                       field.grid().x(event.spot));
        }
        if (maze.ghost != kNowhere && field.burning().contains(maze.ghost)) {
            fmt::print("tick {}: the ghost burns\n", field.now());
            maze.ghost = kNowhere;
        }
        if (maze.hero == maze.ghost || field.burning().contains(maze.hero)) {
            break;
        }
    }
    fmt::print("{}\n",
               maze.hero == maze.treasure ? "The hero has the treasure." : "The hero is lost.");
    return maze.hero == maze.treasure ? 0 : 1;
} catch (const std::exception&) {
    return 1;
}
