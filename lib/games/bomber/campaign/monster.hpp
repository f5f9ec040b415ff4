// The campaign's monsters. A kind is data: a speed, what it passes through, and how it chooses a
// heading at the centre of each tile.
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
    std::string sprite;  // The built-in kind whose picture it has.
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

// What a monster looks at when it chooses a heading.
struct MonsterContext {
    const BombField& field;
    std::span<const Bomber> bombers;
    Flood& flood;  // Both are scratch space.
    Bitboard& passable;

    // A bot that predicts monsters sets this. Hidden items, unknown to it, then block nothing.
    Spot supposed_bomb = kNowhere;

    bool has_bomb(Spot spot) const { return spot == supposed_bomb || field.has_bomb(spot); }
    bool can_enter(Spot spot, Passes passes) const;
};

struct Monster {
    int kind = 0;
    int id = 0;
    Tick wakes_at = 0;  // Until then it stands still, and neither harms nor burns.

    Spot from = 0;  // The last centre that it passed.
    Direction heading = Direction::None;
    int progress = 0;  // How far it has walked towards the next centre.

    int straight_tiles = 0;  // Tiles until it draws a new heading.
    int chase_phase = 0;     // Falls with each pixel and wraps; it chases while this is low.
    int chase_cooldown = 0;  // Tiles until it may chase again.
    bool turns_left = false;

    // The tile under its centre.
    Spot spot(const BitGrid& grid) const {
        return progress > kTileLength / 2 ? grid.next(from, heading) : from;
    }

    void walk(int distance, const MonsterKind& its_kind, const MonsterContext& context,
              Random& random);

    // Draws afresh the members that a player cannot see.
    void randomize_hidden_state(Random& random);

    void archive(Archive& archive, const BitGrid& grid, int kind_count);
};

}  // namespace tw::bomber
