// The danger map: when each tile will start and stop being deadly if nobody touches the field.
#pragma once

#include <optional>
#include <vector>

#include "games/bomber/field/forecast.hpp"

namespace tw::bomber {

// The ticks from `from` up to, but not including, `until`.
struct Interval {
    Tick from = 0;
    Tick until = kNever;
};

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
    [[gnu::always_inline]] Tick mark(Bitboard& board, Interval interval,
                                     Awareness awareness = {}) const;

    // Returns the first unbroken stretch of danger at a tile that is not over by `now`, if there is
    // one. That of a falling block lasts until kNever.
    std::optional<Interval> next_danger(Spot spot, Tick now) const;

    bool is_safe(Spot spot, Interval interval) const;  // True if nothing deadly falls within it.

private:
    void refresh(const BombField& field);
    void take_blocks(const BombField& field);

    Disturbances disturbances_;
    Forecast forecast_;
    std::vector<FallingBlock> blocks_;
    Bitboard block_tiles_;
};

// It is inline, since most callers need only a part of it.
inline Tick DangerMap::mark(Bitboard& board, Interval interval, Awareness awareness) const {
    const bool is_endless = interval.until == kNever;
    Tick first_end = kNever;
    if (is_endless) {
        board = block_tiles_;
    } else {
        board.clear();
    }
    for (const ForeseenFlame& flame : forecast_.flames()) {
        if (!is_endless && flame.from >= interval.until) {
            break;
        }
        // Masks take the place of a branch, which no processor could predict here.
        const bool is_known =
            (flame.placed_at <= awareness.noticed_up_to) | (flame.owner == awareness.player);
        const bool counts = is_known & (flame.until > interval.from);
        first_end = std::min(first_end, flame.until | ((int{counts} - 1) & kNever));
        board |=
            flame.tiles & BitFormula{[counts](auto /*index*/) { return BitBlock::all_if(counts); }};
    }
    for (const FallingBlock& block : blocks_) {
        if (is_endless || block.lands_at >= interval.until) {
            break;
        }
        board.add(block.spot);
    }
    return first_end;
}

}  // namespace tw::bomber
