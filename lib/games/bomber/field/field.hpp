// The bomb field: blocks, bombs, flames and items on a rectangle of squares. It knows nothing of
// who walks on it, so any grid game can put one under its own actors.
//
// In a tick blocks land, old flames go out, bombs move, and bombs explode, oldest first. Blasts are
// traced on the field as it stood, so their order shows only in the list of events.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "games/bomber/field/parts.hpp"
#include "json/archive.hpp"

namespace tw::bomber {

// Counts of the only changes that a forecast cannot foresee.
struct Disturbances {
    int bombs = 0;
    int blocks = 0;
    int others = 0;

    bool operator==(const Disturbances&) const = default;
};

class BombField {
public:
    // All floor. Beyond its edge there is wall. Fails above kMaxArenaTiles.
    BombField(const BitGrid& grid, const FieldRules& rules);

    void add_hard(Spot spot);
    void add_soft(Spot spot);

    // Under a soft block it stays hidden until that has burnt.
    void add_item(Spot spot, Pickup item);

    // Removes an item that lies open.
    Pickup take_item(Spot spot);

    void forget_hidden_items();

    // The bomb that would be placed now. Fails above kMaxReach.
    Bomb new_bomb(Spot spot, int owner, Charge charge) const;

    bool has_room_for_bomb(Spot spot) const {
        return open_.contains(spot) && !burning_.contains(spot) && !loose_items_.contains(spot);
    }

    // Each of these four is false, and does nothing, if it cannot be done.
    bool place_bomb(const Bomb& bomb);
    bool trigger(int owner);  // The owner's oldest remote bomb explodes in the next tick.
    bool kick(Spot spot, Direction way, int kicker);
    bool punch(Spot spot, Direction way, int puncher);

    // Turns the owner's remote bombs into ordinary ones.
    void light_fuses(int owner);

    // The tile turns hard then. A bomb there vanishes unexploded. Give blocks in order of time.
    void drop_block(Spot spot, Tick lands_at);

    // Where the game's actors stand: a sliding bomb stops before them, and a flying one bounces
    // off. Needed only before a kick or a punch, and while a bomb moves.
    void set_obstacles(std::span<const Spot> spots);

    // True if anything happened.
    bool tick() {
        ++now_;
        if (now_ < next_event_) {
            return false;
        }
        resolve_events();
        return true;
    }

    // As many calls of tick(). It must not be later than next_bomb_event().
    void skip_to(Tick tick);
    Tick next_bomb_event() const;

    // What such a bomb would burn now. It changes nothing.
    Cross blast_from(Spot center, int reach, bool pierces = false) const;

    // Events are kept only on request, until they are drained.
    void keep_events(bool wanted) { keeps_events_ = wanted; }
    bool keeps_events() const { return keeps_events_; }
    std::vector<FieldEvent> drain_events() { return std::exchange(events_, {}); }

    const BitGrid& grid() const { return grid_; }
    const FieldRules& rules() const { return rules_; }
    Tick now() const { return now_; }

    const Bitboard& open() const { return open_; }      // Free of blocks and bombs.
    const Bitboard& ground() const { return ground_; }  // All that is not hard.
    const Bitboard& soft() const { return soft_; }
    const Bitboard& burning() const { return burning_; }
    const Bitboard& loose_items() const { return loose_items_; }
    const Bitboard& skulls() const { return skulls_; }  // Those among the loose items.
    bool is_hard(Spot spot) const { return !ground_.contains(spot); }

    bool has_bomb(Spot spot) const {
        return !open_.contains(spot) && !soft_.contains(spot) && ground_.contains(spot);
    }

    bool lets_through(Spot spot, Passes passes) const {
        return open_.contains(spot) ||
               (soft_.contains(spot) ? passes.soft : passes.bombs && ground_.contains(spot));
    }

    void mark_passable(Bitboard& board, Passes passes) const;

    Pickup loose_item(Spot spot) const {
        return loose_items_.contains(spot) ? items_[spot] : Pickup::None;
    }
    Pickup hidden_item(Spot spot) const {
        return soft_.contains(spot) ? items_[spot] : Pickup::None;
    }

    std::span<const Bomb> bombs() const { return bombs_; }  // Oldest first.
    std::span<const Flame> flames() const { return flames_; }
    std::span<const FallingBlock> falling_blocks() const { return falling_; }
    int bombs_of(int owner) const;
    bool has_moving_bombs() const { return moving_; }

    // The obstacles that a flying bomb came down on, if tick() was just true.
    std::span<const Spot> struck() const { return struck_; }

    Disturbances disturbances() const { return disturbances_; }

    // Saves, hashes, or loads into a field of the same size and rules.
    void archive(Archive& archive);

private:
    void note(Happening what, Spot spot, int who = kNobody, Pickup item = Pickup::None) {
        if (keeps_events_) {
            events_.push_back({what, now_, spot, who, item});
        }
    }

    void show_item(Spot spot);
    void remove_item(Spot spot);
    void resolve_events();
    void look_ahead();
    void land_blocks();
    void put_out_flames();
    void mark_burning();
    void explode_bombs();
    void set_off_bombs_hit_by(const Cross& cross);
    void set_off(Bomb& bomb);
    void burn(const Flame& flame);

    Bomb* bomb_on(Spot spot);
    bool is_obstacle(Spot spot) const;
    bool can_slide_to(Spot spot) const { return open_.contains(spot) && !is_obstacle(spot); }
    Spot wrapped(Spot spot, Direction way, int steps) const;
    void slide_bombs();
    void land_bombs();
    bool can_land(const Bomb& bomb) const;
    void arrive(Bomb& bomb);
    void disturb();

    void archive_tiles(Archive& archive);
    void restore_boards(const Archive& archive);

    BitGrid grid_;
    FieldRules rules_;
    Tick now_ = 0;
    Tick next_event_ = kNever;
    bool moving_ = false;
    bool keeps_events_ = false;
    Disturbances disturbances_;

    Bitboard ground_;
    Bitboard soft_;
    Bitboard open_;
    Bitboard burning_;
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

void check_arena_size(std::int64_t width, std::int64_t height);

// For the archives of those who keep tiles: both refuse one that is off the grid.
void archive_spot(Archive& archive, std::string_view key, Spot& spot, const BitGrid& grid);
void archive_board(Archive& archive, std::string_view key, Bitboard& board, const BitGrid& grid);

constexpr Archive::Range kAnyDirection = {0, static_cast<int>(Direction::None)};
constexpr Archive::Range kAnyTick = {0, kNever};

}  // namespace tw::bomber
