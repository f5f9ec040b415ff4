// The danger map: when each tile will start and stop being deadly if nobody touches the field.
//
// It runs a copy of the field from blast to blast, so it cannot disagree with the real thing.
#pragma once

#include <optional>
#include <vector>

#include "games/bomber/field/field.hpp"

namespace tw::bomber {

// From `from` up to, but not including, `until`.
struct Interval {
    Tick from = 0;
    Tick until = kNever;
};

// When a remote bomb's flames begin, as far as anyone but its owner can tell. They are thus in
// every interval that has no end, and in no other.
constexpr Tick kWhenTriggered = kNever - 1;

// What one player has taken in: its own bombs, and those that others placed up to some time.
struct Awareness {
    int player = -1;
    Tick noticed_up_to = kNever;
};

class DangerMap {
public:
    explicit DangerMap(const BombField& field);

    // Catches up with the field that it was made from. That costs nothing unless someone has
    // touched it.
    void update(const BombField& field) {
        if (field.disturbances() != disturbances_) {
            catch_up(field);
        }
    }

    // Becomes the map of `field` with one more bomb, for which there must be room. `actual` is the
    // field's own map, up to date.
    void suppose(const BombField& field, const DangerMap& actual, const Bomb& bomb);

    // Becomes the map of any field of the same size.
    void forecast(const BombField& field);

    // Sets `board` to the tiles that are deadly at some time in `interval`. Returns the time at
    // which the first of those dangers is over.
    Tick mark(Bitboard& board, Interval interval, Awareness awareness = {}) const;

    // The first unbroken stretch of danger at a tile that is not over by `now`. A pressure block's
    // lasts until kNever.
    std::optional<Interval> next_danger(Spot spot, Tick now) const;

    bool is_safe(Spot spot, Interval interval) const;

private:
    void catch_up(const BombField& field);
    bool stands_apart(const Bomb& bomb) const;
    void start_over(const BombField& field);
    void carry_on(const DangerMap& earlier, const Bomb& bomb);
    void run_future();
    void record_remotes();
    void record(const Flame& flame);
    void resize(std::size_t flame_count);

    Disturbances disturbances_;
    bool calm_ = true;  // No bomb moves or waits for a trigger, so the forecast can be added to.
    BombField future_;  // Just after the last blast.
    std::vector<Flame> flames_;          // In order of time.
    std::vector<Bitboard> flame_tiles_;  // The same as bitboards, followed by spare ones.
    std::vector<FallingBlock> blocks_;
};

}  // namespace tw::bomber
