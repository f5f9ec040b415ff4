// The bomb field: blocks, bombs, flames and items on a rectangle of squares. It knows nothing of
// who walks on it, so any grid game can put one under its own actors.
//
// All blasts of one tick are traced on the field as it stood, so their order never matters.
#pragma once

#include <array>
#include <limits>
#include <span>
#include <vector>

#include "core/hash.hpp"
#include "grid/bitboard.hpp"

namespace tw::bomber {

// Sixty to a second.
using Tick = std::int32_t;
constexpr Tick kNever = std::numeric_limits<Tick>::max();

enum class PowerUp : std::uint8_t { None, Bomb, Fire, Speed };

struct FieldRules {
    Tick fuse = 0;
    Tick flame = 0;        // How long a tile burns. A soft block is solid until its flame ends.
    Tick chain_delay = 0;  // From a flame reaching a bomb to that bomb's blast.
    bool items_burn = true;
};

struct Bomb {
    Spot spot = 0;
    int owner = 0;
    int reach = 0;  // Tiles beyond its own.
    Tick placed_at = 0;
    Tick explodes_at = 0;
};

// The tiles of one blast.
struct Cross {
    Spot center = 0;
    std::array<std::uint8_t, kDirections.size()> arms{};

    // The last tile of an arm, or the centre if there is no arm.
    Spot tip(const BitGrid& grid, Direction direction) const {
        return grid.next(center, direction, arms[static_cast<int>(direction)]);
    }

    bool covers(const BitGrid& grid, Spot spot) const;
    void add_to(Bitboard& board, const BitGrid& grid) const;
};

// Deadly from `from` up to, but not at, `until`.
struct Flame {
    Cross cross;
    int owner = 0;
    Tick placed_at = 0;  // When its bomb was.
    Tick from = 0;
    Tick until = 0;
};

// A pressure block on its way down.
struct FallingBlock {
    Spot spot = 0;
    Tick lands_at = 0;
};

// Counts of the only changes that a forecast cannot foresee.
struct Disturbances {
    int bombs = 0;
    int blocks = 0;

    bool operator==(const Disturbances&) const = default;
};

class BombField {
public:
    // All floor. Beyond its edge there is wall.
    BombField(const BitGrid& grid, const FieldRules& rules);

    void add_hard(Spot spot);
    void add_soft(Spot spot);

    // Under a soft block it stays hidden until that has burnt.
    void add_item(Spot spot, PowerUp item);

    // The bomb that would be placed now.
    Bomb new_bomb(Spot spot, int owner, int reach) const {
        return {spot, owner, reach, now_, now_ + rules_.fuse};
    }

    bool has_room_for_bomb(Spot spot) const {
        return open_.contains(spot) && !burning_.contains(spot);
    }

    // False, and nothing happens, if there is no room for it.
    bool place_bomb(const Bomb& bomb);

    // The tile turns hard then. A bomb there vanishes unexploded. Give blocks in order of time.
    void drop_block(Spot spot, Tick lands_at);

    // Removes an item that lies open.
    PowerUp take_item(Spot spot);

    // True if anything happened.
    bool tick() {
        ++now_;
        if (now_ < next_event_) {
            return false;
        }
        resolve_events();
        return true;
    }

    // As many calls of tick(). No bomb may be due before `tick`.
    void skip_to(Tick tick);

    // What a bomb there would burn now.
    Cross blast_from(Spot center, int reach) const;

    const BitGrid& grid() const { return grid_; }
    const FieldRules& rules() const { return rules_; }
    Tick now() const { return now_; }

    const Bitboard& open() const { return open_; }  // Free of blocks and bombs.
    const Bitboard& soft() const { return soft_; }
    const Bitboard& burning() const { return burning_; }
    const Bitboard& loose_items() const { return loose_items_; }
    bool is_hard(Spot spot) const { return !ground_.contains(spot); }
    PowerUp loose_item(Spot spot) const;

    std::span<const Bomb> bombs() const { return bombs_; }  // Oldest first.
    std::span<const Flame> flames() const { return flames_; }
    std::span<const FallingBlock> falling_blocks() const { return falling_; }
    int bombs_of(int owner) const;

    Disturbances disturbances() const { return disturbances_; }

    void add_to_hash(Hasher& hasher) const;

private:
    void resolve_events();
    void land_blocks();
    void put_out_flames();
    void explode_bombs();
    void set_off_bombs_hit_by(const Cross& cross);

    BitGrid grid_;
    FieldRules rules_;
    Tick now_ = 0;
    Tick next_event_ = kNever;
    Disturbances disturbances_;

    Bitboard ground_;  // All that is not hard.
    Bitboard soft_;
    Bitboard open_;
    Bitboard burning_;
    Bitboard loose_items_;
    std::vector<PowerUp> items_;  // By spot, hidden or not.
    std::vector<Bomb> bombs_;
    std::vector<Flame> flames_;  // Oldest first.
    std::vector<FallingBlock> falling_;
};

}  // namespace tw::bomber
