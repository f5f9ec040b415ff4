// The bomb field: blocks, bombs, flames and items on a rectangle of squares. It knows nothing of
// who walks on it, so any grid game can use it. Every Spot given to it must lie on its grid.
//
// In a tick blocks land, old flames go out, bombs move, and bombs explode, oldest first. Blasts are
// traced on the field as it stood, so their order shows only in the list of events.
#pragma once

#include <cassert>
#include <span>
#include <utility>
#include <vector>

#include "games/bomber/field/tiles.hpp"
#include "json/archive.hpp"

namespace tw::bomber {

// Counts the changes made from outside, which are the only ones that a forecast cannot foresee.
struct Disturbances {
    int bombs = 0;
    int blocks = 0;
    int others = 0;

    bool operator==(const Disturbances&) const = default;
};

class BombField {
public:
    // Makes a field of bare floor, with wall beyond its edge. Fails above kMaxArenaTiles.
    BombField(const BitGrid& grid, const FieldRules& rules);

    // Makes a field with these blocks, and no bombs.
    BombField(const FieldTiles& tiles, const FieldRules& rules);

    // These build the field. A hard block is permanent and removes whatever else is on its tile; a
    // soft one burns. An item under a soft block stays hidden until the block has burnt.
    void add_hard(Spot spot);
    void add_soft(Spot spot);
    void add_item(Spot spot, Pickup item);

    // Removes and returns the item that lies open on the tile, or returns Pickup::None.
    Pickup take_item(Spot spot);

    void forget_hidden_items();  // Removes the items that are under soft blocks.

    // Puts a field that has only blocks and items in the middle of play. Both lists come oldest
    // first. Fails if a bomb is on a block or on another bomb.
    void resume(Tick tick, std::vector<Bomb> bombs, std::vector<Flame> flames);

    // Returns a bomb whose fuse starts now, for place_bomb. Fails if its reach is above kMaxReach.
    Bomb new_bomb(Spot spot, int owner, Charge charge) const;

    bool has_room_for_bomb(Spot spot) const {
        return (open() - (burning() | loose_items_)).contains(spot);
    }

    // Each of these four returns false, and does nothing, if it cannot be done. A bomb needs an
    // open tile that is not burning. A kicked bomb slides until it is blocked; a punched one flies
    // over everything, wraps round the edges, and hops on until it finds a free tile.
    bool place_bomb(const Bomb& bomb);
    bool trigger(int owner);  // The owner's oldest remote bomb explodes in the next tick.
    bool kick(Spot spot, Direction way, int kicker);
    bool punch(Spot spot, Direction way, int puncher);

    // Turns the owner's remote bombs into ordinary ones.
    void light_fuses(int owner);

    // Makes the tile turn hard at `lands_at`, when a bomb on it vanishes without exploding. Fails
    // if the block would land before one that is already falling.
    void drop_block(Spot spot, Tick lands_at);

    // Says where the game's actors stand: a sliding bomb stops before them, and a flying one
    // bounces off. This is needed only before a kick or a punch, and while a bomb moves.
    void set_obstacles(std::span<const Spot> spots);

    // Advances time by one tick, and returns whether anything happened.
    bool tick() { return skip_to(now_ + 1); }

    // Advances to `tick` in one go, and returns whether anything happened. The tick must not be
    // later than next_bomb_event(), which is when a bomb next moves or explodes, or kNever.
    bool skip_to(Tick tick) {
        assert(tick <= next_bomb_event());
        now_ = tick;
        if (now_ < next_event_) {
            return false;
        }
        resolve_events();
        return true;
    }

    Tick next_bomb_event() const;
    Tick next_event() const { return next_event_; }  // Nothing at all happens before this.

    // Returns the tiles that a bomb at `center` would burn now. It changes nothing.
    Cross blast_from(Spot center, int reach, bool pierces = false) const {
        return tiles_.blast_from(center, reach, pierces);
    }

    // Events are kept only on request. Draining returns them, oldest first, and forgets them.
    void keep_events(bool wanted) { keeps_events_ = wanted; }
    bool keeps_events() const { return keeps_events_; }
    std::vector<FieldEvent> drain_events() { return std::exchange(events_, {}); }

    const BitGrid& grid() const { return tiles_.grid; }
    const FieldTiles& tiles() const { return tiles_; }
    const FieldRules& rules() const { return rules_; }
    Tick now() const { return now_; }

    const Bitboard& open() const { return tiles_.open; }      // The tiles with no block or bomb.
    const Bitboard& ground() const { return tiles_.ground; }  // The tiles with no hard block.
    const Bitboard& soft() const { return tiles_.soft; }
    const Bitboard& burning() const { return tiles_.burning; }
    const Bitboard& loose_items() const { return loose_items_; }
    const Bitboard& skulls() const { return skulls_; }  // The loose items that are skulls.
    bool is_hard(Spot spot) const { return !tiles_.ground.contains(spot); }

    bool has_bomb(Spot spot) const { return (ground() - (open() | soft())).contains(spot); }

    // Whether such a walker may enter the tile. mark_passable sets `board` to all those tiles.
    bool lets_through(Spot spot, Passes passes) const {
        return tiles_.open.contains(spot) ||
               (tiles_.soft.contains(spot) ? passes.soft
                                           : passes.bombs && tiles_.ground.contains(spot));
    }

    void mark_passable(Bitboard& board, Passes passes) const {
        board = passes.bombs ? ground() : open();
        if (passes.soft) {
            board |= soft();
        } else if (passes.bombs) {
            board -= soft();
        }
    }

    // These return the item that lies open, or under a soft block, or else Pickup::None.
    Pickup loose_item(Spot spot) const {
        return loose_items_.contains(spot) ? items_[spot] : Pickup::None;
    }
    Pickup hidden_item(Spot spot) const {
        return tiles_.soft.contains(spot) ? items_[spot] : Pickup::None;
    }

    std::span<const Bomb> bombs() const { return bombs_; }  // Oldest first.
    std::span<const Flame> flames() const { return flames_; }
    std::span<const FallingBlock> falling_blocks() const { return falling_; }
    bool has_moving_bombs() const { return moving_; }

    // Counts the owner's bombs, flying ones included.
    int bombs_of(int owner) const {
        int count = 0;
        for (const Bomb& bomb : bombs_) {
            count += int{bomb.owner == owner};
        }
        return count;
    }

    // The obstacles that a flying bomb bounced off. Valid just after tick() has returned true.
    std::span<const Spot> struck() const { return struck_; }

    Disturbances disturbances() const { return disturbances_; }

    // Saves or hashes the field, or loads it into one of the same size and rules.
    void archive(Archive& archive);

private:
    void log_event(Happening what, Spot spot, int who = kNobody, Pickup item = Pickup::None) {
        if (keeps_events_) {
            events_.push_back({what, now_, spot, who, item});
        }
    }

    void reveal_item(Spot spot);
    void remove_item(Spot spot);
    void resolve_events();
    void schedule_next_event();
    void land_blocks();
    void expire_flames();
    void mark_burning();
    void explode_bombs();
    void ignite_bombs_hit_by(const Cross& cross);
    void ignite(Bomb& bomb);
    void apply_flame(const Flame& flame);

    Bomb* bomb_on(Spot spot);
    bool is_obstacle(Spot spot) const;
    bool can_slide_to(Spot spot) const { return tiles_.open.contains(spot) && !is_obstacle(spot); }
    Spot wrapped(Spot spot, Direction way, int steps) const;
    void slide_bombs();
    void land_bombs();
    bool can_land(const Bomb& bomb) const;
    void occupy_tile(Bomb& bomb);
    void mark_disturbed();

    void archive_tiles(Archive& archive);
    void restore_boards(const Archive& archive);

    FieldTiles tiles_;
    FieldRules rules_;
    Tick now_ = 0;
    Tick next_event_ = kNever;
    bool moving_ = false;
    bool keeps_events_ = false;
    Disturbances disturbances_;

    Bitboard loose_items_;
    Bitboard skulls_;
    std::vector<Pickup> items_;  // By spot, hidden or not.
    std::vector<Bomb> bombs_;
    std::vector<Flame> flames_;  // Oldest first.
    std::vector<FallingBlock> falling_;
    std::vector<Spot> obstacles_;
    std::vector<Spot> struck_;
    std::vector<FieldEvent> events_;
};

// Fails if an arena of this size would have more than kMaxArenaTiles.
void check_arena_size(std::int64_t width, std::int64_t height);

// These archive a tile, or a set of tiles, by number. Loading refuses one that is off the grid.
void archive_spot(Archive& archive, std::string_view key, Spot& spot, const BitGrid& grid);
void archive_board(Archive& archive, std::string_view key, Bitboard& board, const BitGrid& grid);

constexpr Archive::Range kAnyDirection = {0, static_cast<int>(Direction::None)};
constexpr Archive::Range kAnyTick = {0, kNever};

}  // namespace tw::bomber
