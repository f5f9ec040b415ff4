#include "games/bomber/field/danger.hpp"

#include <algorithm>
#include <utility>

namespace tw::bomber {

DangerMap::DangerMap(const BombField& field)
    : disturbances_(field.disturbances()), forecast_(field), block_tiles_(field.grid()) {
    take_blocks(field);
}

void DangerMap::forecast(const BombField& field) {
    disturbances_ = field.disturbances();
    forecast_.restart(field);
    take_blocks(field);
}

void DangerMap::refresh(const BombField& field) {
    const Disturbances before = std::exchange(disturbances_, field.disturbances());
    const std::span<const Bomb> bombs = field.bombs();
    const std::span<const FallingBlock> blocks = field.falling_blocks();
    const bool one_bomb =
        disturbances_ == Disturbances{before.bombs + 1, before.blocks, before.others} &&
        !bombs.empty() && bombs.back().placed_at == field.now();
    const bool one_block =
        disturbances_ == Disturbances{before.bombs, before.blocks + 1, before.others} &&
        !blocks.empty();
    if (one_bomb && forecast_.is_independent(bombs.back())) {
        forecast_.extend(forecast_, field, bombs.back());
    } else if (!one_block || !forecast_.is_independent(blocks.back())) {
        forecast_.restart(field);
    }
    take_blocks(field);
}

void DangerMap::suppose(const BombField& field, const DangerMap& actual, const Bomb& bomb) {
    if (actual.forecast_.is_independent(bomb)) {
        forecast_.extend(actual.forecast_, field, bomb);
    } else {
        forecast_.restart(field, &bomb);
    }
    blocks_ = actual.blocks_;
    block_tiles_ = actual.block_tiles_;
}

void DangerMap::take_blocks(const BombField& field) {
    blocks_.assign(field.falling_blocks().begin(), field.falling_blocks().end());
    block_tiles_.clear();
    for (const FallingBlock& block : blocks_) {
        block_tiles_.add(block.spot);
    }
}

std::optional<Interval> DangerMap::next_danger(Spot spot, Tick now) const {
    std::optional<Interval> danger;
    for (const ForeseenFlame& flame : forecast_.flames()) {
        if (flame.until <= now || !flame.tiles.contains(spot)) {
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
