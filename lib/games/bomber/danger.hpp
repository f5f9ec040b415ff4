// The danger map: when each tile will start and stop being deadly if nobody touches the field.
//
// It runs a copy of the field from event to event, so it cannot disagree with the real thing.
#pragma once

#include <optional>
#include <vector>

#include "games/bomber/field.hpp"

namespace tw::bomber {

// From `from` up to, but not including, `until`.
struct Interval {
    Tick from = 0;
    Tick until = kNever;
};

// What one player has taken in: its own bombs, and those that others placed up to some time.
struct Awareness {
    int player = -1;
    Tick noticed_up_to = kNever;
};

class DangerMap {
public:
    explicit DangerMap(const BombField& field);

    // Costs nothing unless a bomb was placed or a block dropped since the last call.
    void update(const BombField& field) {
        if (field.disturbances() != disturbances_) {
            forecast(field);
        }
    }

    // The forecast for `field` with one more bomb. False if no bomb can go there.
    bool suppose(const BombField& field, Spot spot, int owner, int reach);

    // Adds to `board` every tile that is deadly at some time in `interval`.
    void mark(Bitboard& board, Interval interval, Awareness awareness = {}) const {
        for (std::size_t index = 0; index < flames_.size(); ++index) {
            const Flame& flame = flames_[index];
            if (flame.until > interval.from && flame.from < interval.until &&
                (flame.placed_at <= awareness.noticed_up_to || flame.owner == awareness.player)) {
                board.add(flame_tiles_[index]);
            }
        }
        for (const FallingBlock& block : blocks_) {
            if (block.lands_at < interval.until) {
                board.add(block.spot);
            }
        }
    }

    // The first unbroken stretch of danger at a tile that is not over by `now`. A pressure block's
    // lasts until kNever.
    std::optional<Interval> next_danger(Spot spot, Tick now) const;

    bool is_safe(Spot spot, Interval interval) const;

private:
    void forecast(const BombField& field);
    void run_future();

    std::int64_t disturbances_ = 0;
    BombField future_;
    std::vector<Flame> flames_;          // In order of time.
    std::vector<Bitboard> flame_tiles_;  // The same as bitboards, followed by spare ones.
    std::vector<FallingBlock> blocks_;
};

}  // namespace tw::bomber
