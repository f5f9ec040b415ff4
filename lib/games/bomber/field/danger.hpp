// The danger map: when each tile will start and stop being deadly if nobody touches the field.
//
// It runs a copy of the field from blast to blast, so it cannot disagree with the real thing.
#pragma once

#include <optional>
#include <vector>

#include "games/bomber/field/field.hpp"

namespace tw::bomber {

// The ticks from `from` up to, but not including, `until`.
struct Interval {
    Tick from = 0;
    Tick until = kNever;
};

// The start given to a remote bomb's flames, since only its owner knows the real one. They thus
// fall in every interval that has no end, and in no other.
constexpr Tick kWhenTriggered = kNever - 1;

// The bombs that a player knows of: its own, and others' that were placed up to `noticed_up_to`.
struct Awareness {
    int player = -1;
    Tick noticed_up_to = kNever;
};

class DangerMap {
public:
    explicit DangerMap(const BombField& field);

    // Brings the map up to date with its own field. This is free if nobody has touched the field.
    void update(const BombField& field) {
        if (field.disturbances() != disturbances_) {
            refresh(field);
        }
    }

    // Makes this the map of `field` with `bomb` added, for which there must be room. `actual` must
    // be the up-to-date map of `field`.
    void suppose(const BombField& field, const DangerMap& actual, const Bomb& bomb);

    // Makes this the map of `field`, which must have the same size as the last one.
    void forecast(const BombField& field);

    // Sets `board` to the tiles that are deadly at some time in `interval`. Returns the time at
    // which the first of those dangers is over.
    Tick mark(Bitboard& board, Interval interval, Awareness awareness = {}) const;

    // Returns the first unbroken stretch of danger at a tile that is not over by `now`, if there is
    // one. That of a falling block lasts until kNever.
    std::optional<Interval> next_danger(Spot spot, Tick now) const;

    bool is_safe(Spot spot, Interval interval) const;  // True if nothing deadly falls within it.

private:
    void refresh(const BombField& field);
    bool is_independent(const Bomb& bomb) const;
    void reset(const BombField& field);
    void extend_with(const DangerMap& earlier, const Bomb& bomb);
    void simulate();
    void record_remotes();
    void record(const Flame& flame);
    void resize(std::size_t flame_count);

    Disturbances disturbances_;
    bool extendable_ = true;             // No bomb moves or waits for a trigger.
    BombField future_;                   // A copy of the field, run to just after its last blast.
    std::vector<Flame> flames_;          // In order of time.
    std::vector<Bitboard> flame_tiles_;  // The same as bitboards, followed by spare ones.
    std::vector<FallingBlock> blocks_;
};

}  // namespace tw::bomber
