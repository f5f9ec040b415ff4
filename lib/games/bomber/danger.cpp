#include "games/bomber/danger.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// Differs from the count of any field, so the next update starts afresh.
constexpr std::int64_t kSupposition = -1;

}  // namespace

DangerMap::DangerMap(const BombField& field) : future_(field) {
    forecast(field);
}

void DangerMap::forecast(const BombField& field) {
    future_ = field;
    disturbances_ = field.disturbances();
    run_future();
}

bool DangerMap::suppose(const BombField& field, Spot spot, int owner, int reach) {
    future_ = field;
    disturbances_ = kSupposition;
    const bool placed = future_.place_bomb(spot, owner, reach);
    run_future();
    return placed;
}

void DangerMap::run_future() {
    blocks_.assign(future_.falling_blocks().begin(), future_.falling_blocks().end());
    flames_.assign(future_.flames().begin(), future_.flames().end());
    while (!future_.bombs().empty()) {
        future_.skip_to_next_event();
        for (const Flame& flame : future_.flames()) {
            if (flame.from == future_.now()) {
                flames_.push_back(flame);
            }
        }
    }
    const BitGrid& grid = future_.grid();
    while (flame_tiles_.size() < flames_.size()) {
        flame_tiles_.emplace_back(grid);
    }
    for (std::size_t index = 0; index < flames_.size(); ++index) {
        Bitboard& tiles = flame_tiles_[index];
        tiles.clear();
        flames_[index].cross.for_each(grid, [&](Spot spot) { tiles.add(spot); });
    }
}

std::optional<Interval> DangerMap::next_danger(Spot spot, Tick now) const {
    std::optional<Interval> danger;
    for (const Flame& flame : flames_) {
        if (flame.until <= now || !flame.cross.covers(future_.grid(), spot)) {
            continue;
        }
        if (!danger) {
            danger = {flame.from, flame.until};
        } else if (flame.from <= danger->until) {
            danger->until = flame.until;
        }
    }
    const auto block = std::ranges::find(blocks_, spot, &FallingBlock::spot);
    if (block != blocks_.end() && (!danger || block->lands_at <= danger->until)) {
        return Interval{std::min(block->lands_at, danger ? danger->from : kNever), kNever};
    }
    return danger;
}

bool DangerMap::is_safe(Spot spot, Interval interval) const {
    const std::optional<Interval> danger = next_danger(spot, interval.from);
    return !danger || danger->from >= interval.until;
}

}  // namespace tw::bomber
