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
    // Flames are chosen by sums and masks, since no processor could predict a branch here.
    const auto counts = [awareness, from = interval.from](const ForeseenFlame& flame) {
        const bool is_known =
            (flame.placed_at <= awareness.noticed_up_to) | (flame.owner == awareness.player);
        return is_known & (flame.until > from);
    };
    const auto has_begun = [is_endless, until = interval.until](const ForeseenFlame& flame) {
        return is_endless || flame.from < until;
    };
    board = BitFormula{[this, is_endless, counts, has_begun](auto index) {
        BitBlock deadly = is_endless ? block_tiles_.part(index) : BitBlock();
        for (const ForeseenFlame& flame : forecast_.flames()) {
            if (!has_begun(flame)) {
                break;
            }
            deadly = deadly | (flame.tiles.part(index) & BitBlock::all_if(counts(flame)));
        }
        return deadly;
    }};
    for (const FallingBlock& block : blocks_) {
        if (is_endless || block.lands_at >= interval.until) {
            break;
        }
        board.add(block.spot);
    }
    Tick first_end = kNever;
    for (const ForeseenFlame& flame : forecast_.flames()) {
        const int ignored = int{counts(flame) & has_begun(flame)} - 1;
        first_end = std::min(first_end, flame.until | (ignored & kNever));
    }
    return first_end;
}

}  // namespace tw::bomber
