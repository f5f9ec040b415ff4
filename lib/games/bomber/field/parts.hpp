// What a bomb field holds, and what it reports.
#pragma once

#include <array>
#include <limits>

#include "core/enum_names.hpp"
#include "grid/bitboard.hpp"

namespace tw::bomber {

// A time or a duration, in sixtieths of a second.
using Tick = std::int32_t;
constexpr Tick kTicksPerSecond = 60;
constexpr Tick kNever = std::numeric_limits<Tick>::max();

constexpr auto kMoves =
    enum_names(Direction::Up, Direction::None, {"up", "right", "down", "left", "none"});

constexpr int kNobody = -1;
constexpr int kMaxArenaTiles = 16'384;
constexpr int kMaxReach = 64;

// The kinds of item. The field only hides, reveals and burns them; the game decides what they do.
enum class Pickup : std::uint8_t {
    None,
    Bomb,
    Fire,
    FullFire,
    Speed,
    Wallpass,
    Remote,
    Bombpass,
    Flamepass,
    Invincible,
    Kick,
    Punch,
    Pierce,
    Life,
    Skull,
    Door,
};

constexpr int kItemKinds = static_cast<int>(Pickup::Door) + 1;

struct FieldRules {
    Tick fuse = 0;         // From the placing of a bomb to its blast.
    Tick flame = 0;        // How long a tile burns. A soft block is solid until its flame ends.
    Tick chain_delay = 0;  // From a flame reaching a bomb to that bomb's blast.
    Tick slide = 1;        // How long a kicked bomb takes for each tile.
    int punch_tiles = 1;   // How far a punched bomb flies.
    Tick flight = 1;       // How long that flight takes.
    Tick hop = 1;          // How long each further hop of one tile takes.
    std::array<bool, kItemKinds> burns{};  // By Pickup: whether a flame destroys it.
};

// The kind of bomb that someone places.
struct Charge {
    int reach = 1;         // Tiles beyond its own.
    bool pierces = false;  // Goes on through soft blocks, and burns each.
    bool remote = false;   // Waits for its owner's trigger, or for a flame.
};

enum class Motion : std::uint8_t { Resting, Sliding, Flying };

// A bomb on the field. Make one with BombField::new_bomb.
struct Bomb {
    Spot spot = 0;  // A moving bomb counts as where it is about to be.
    int owner = 0;
    int reach = 0;
    Tick placed_at = 0;
    Tick explodes_at = 0;  // kNever while it waits for a trigger or is in the air.
    bool pierces = false;

    Motion motion = Motion::Resting;
    Direction heading = Direction::None;
    Tick moves_at = kNever;
    Tick fuse_left = 0;  // The rest of its fuse, which is paused while it flies.
    int hops = 0;        // How often it has bounced in this flight.

    bool is_on(Spot tile) const { return spot == tile && motion != Motion::Flying; }
    bool awaits_trigger() const { return explodes_at == kNever && motion != Motion::Flying; }
};

// The tiles of one blast: a centre, and the length of its arm in each direction.
struct Cross {
    Spot center = 0;
    std::array<std::uint8_t, kDirections.size()> arms{};

    int arm(Direction direction) const { return arms[static_cast<int>(direction)]; }

    // The last tile of an arm, or the centre if there is no arm.
    Spot tip(const BitGrid& grid, Direction direction) const {
        return grid.next(center, direction, arm(direction));
    }

    bool covers(const BitGrid& grid, Spot spot) const {
        const int offset = spot - center;
        if (offset >= -arm(Direction::Left) && offset <= arm(Direction::Right)) {
            return true;
        }
        return offset >= -arm(Direction::Up) * grid.stride() &&
               offset <= arm(Direction::Down) * grid.stride() && offset % grid.stride() == 0;
    }

    // Calls visit(spot) once for each of its tiles.
    template <typename Visit>
    void for_each(const BitGrid& grid, Visit visit) const {
        for (Spot spot = tip(grid, Direction::Left); spot <= tip(grid, Direction::Right); ++spot) {
            visit(spot);
        }
        const Spot last = tip(grid, Direction::Down);
        for (Spot spot = tip(grid, Direction::Up); spot <= last; spot += grid.stride()) {
            if (spot != center) {
                visit(spot);
            }
        }
    }

    void add_to(Bitboard& board, const BitGrid& grid) const {
        board.add_cross(grid, center - arm(Direction::Left), center + arm(Direction::Right),
                        center - arm(Direction::Up) * grid.stride(),
                        center + arm(Direction::Down) * grid.stride());
    }
};

// The fire of one blast. It is deadly from `from` up to, but not at, `until`.
struct Flame {
    Cross cross;
    int owner = 0;
    Tick placed_at = 0;  // When its bomb was placed.
    Tick from = 0;
    Tick until = 0;
};

// A pressure block on its way down.
struct FallingBlock {
    Spot spot = 0;
    Tick lands_at = 0;
};

// The obstacles that a walker can pass through.
struct Passes {
    bool soft = false;
    bool bombs = false;
};

// The kinds of FieldEvent. kHappenings has the names that they bear in results.
enum class Happening : std::uint8_t {
    Placed,
    Triggered,
    Chained,
    Exploded,
    SoftHit,
    SoftGone,
    Revealed,
    ItemBurnt,
    ItemHit,  // By a flame that it survives.
    Kicked,
    Stopped,
    Punched,
    Bounced,
    Landed,
    BombLost,  // Crushed, or with nowhere to land.
    BlockFalling,
    BlockLanded,
};

constexpr auto kHappenings =
    enum_names(Happening::Placed, Happening::BlockLanded,
               {"placed", "triggered", "chained", "exploded", "soft-hit", "soft-gone", "revealed",
                "item-burnt", "item-hit", "kicked", "stopped", "punched", "bounced", "landed",
                "bomb-lost", "block-falling", "block-landed"});

struct FieldEvent {
    Happening what = Happening::Placed;
    Tick tick = 0;
    Spot spot = 0;
    int who = kNobody;  // Who kicked or punched; else the owner of the bomb or flame.
    Pickup item = Pickup::None;
};

}  // namespace tw::bomber
