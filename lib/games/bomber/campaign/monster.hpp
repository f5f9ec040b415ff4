// Monsters. A kind is data: a speed, what it passes through, and a brain that chooses a way at the
// centre of each tile.
#pragma once

#include <span>
#include <string>

#include "games/bomber/rules/bomber.hpp"
#include "grid/flood.hpp"

namespace tw::bomber {

constexpr int kMaxMonsters = 128;  // Alive at once.

enum class Turning : std::uint8_t {
    Wander,     // Holds a random heading for some tiles.
    Junctions,  // Takes side openings, left and right by turns.
};

enum class Chase : std::uint8_t {
    Line,    // Faces a bomber in its own row or column.
    Greedy,  // Takes a step that brings it nearer.
    Path,    // Follows a shortest path.
};

enum class Axis : std::uint8_t { Neither, Row, Column, Both };

struct MonsterKind {
    std::string name;
    std::string looks;  // The built-in kind whose picture it has.
    int score = 0;
    int speed = 0;
    Passes passes;
    Turning turning = Turning::Wander;
    Chase chase = Chase::Line;
    Axis chase_axis = Axis::Both;
    int chase_share = 0;  // In thousandths of the time.
    int evasion = 0;      // The chance, in thousandths, that it shuns a bomb's blast at a tile.
    Axis drift = Axis::Neither;
};

MonsterKind read_monster_kind(const std::string& name, JsonView json);

// What a monster finds around it.
struct Habitat {
    const BombField& field;
    std::span<const Bomber> bombers;
    Flood& flood;  // Both are scratch space.
    Bitboard& passable;

    // For a bot's guess, which supposes a bomb and cannot know which blocks hide something.
    Spot supposed_bomb = kNowhere;

    bool has_bomb(Spot spot) const { return spot == supposed_bomb || field.has_bomb(spot); }
    bool admits(Spot spot, Passes passes) const;
};

struct Monster {
    int kind = 0;
    int id = 0;
    Tick wakes_at = 0;  // Until then it stands still, and neither harms nor burns.

    Spot from = 0;  // The last centre that it passed.
    Direction heading = Direction::None;
    int progress = 0;  // Towards the next.

    int hold = 0;   // Tiles until it draws a new heading.
    int cycle = 0;  // Falls with each pixel and wraps; it chases while this is low.
    int calm = 0;   // Tiles until it may chase again.
    bool turns_left = false;

    // The tile under its centre.
    Spot spot(const BitGrid& grid) const {
        return progress > kTileLength / 2 ? grid.next(from, heading) : from;
    }

    void walk(int distance, const MonsterKind& its_kind, const Habitat& habitat, Random& random);

    // Draws afresh what an onlooker cannot see.
    void shuffle_mind(Random& random);

    void archive(Archive& archive, const BitGrid& grid, int kind_count);
};

}  // namespace tw::bomber
