#include "games/bomber/field/danger.hpp"

#include <algorithm>
#include <utility>

namespace tw::bomber {

DangerMap::DangerMap(const BombField& field) : disturbances_(field.disturbances()), future_(field) {
    forecast(field);
}

void DangerMap::forecast(const BombField& field) {
    disturbances_ = field.disturbances();
    reset(field);
    simulate();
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
    if (one_bomb && is_independent(bombs.back())) {
        extend_with(*this, bombs.back());
    } else if (one_block && extendable_ && blocks.back().lands_at > future_.now()) {
        future_.drop_block(blocks.back().spot, blocks.back().lands_at);
    } else {
        reset(field);
    }
    blocks_.assign(blocks.begin(), blocks.end());
    simulate();
}

void DangerMap::suppose(const BombField& field, const DangerMap& actual, const Bomb& bomb) {
    if (actual.is_independent(bomb)) {
        future_ = actual.future_;
        extend_with(actual, bomb);
    } else {
        reset(field);
        future_.place_bomb(bomb);
    }
    blocks_ = actual.blocks_;
    simulate();
}

// A bomb that no flame reaches and that explodes last cannot change what is already forecast.
bool DangerMap::is_independent(const Bomb& bomb) const {
    bool reached = false;
    for (std::size_t index = 0; index < flames_.size(); ++index) {
        reached |= flames_[index].until > bomb.placed_at && flame_tiles_[index].contains(bomb.spot);
    }
    return extendable_ && !reached && bomb.explodes_at > future_.now() && !bomb.awaits_trigger();
}

void DangerMap::reset(const BombField& field) {
    future_ = field;
    future_.keep_events(false);
    extendable_ =
        !field.has_moving_bombs() && std::ranges::none_of(field.bombs(), &Bomb::awaits_trigger);
    blocks_.assign(field.falling_blocks().begin(), field.falling_blocks().end());
    flames_.clear();
    for (const Flame& flame : field.flames()) {
        record(flame);
    }
}

// Keeps the flames of `earlier`, which may be this map, that are still to come.
void DangerMap::extend_with(const DangerMap& earlier, const Bomb& bomb) {
    std::size_t kept = 0;
    resize(earlier.flames_.size());
    for (std::size_t index = 0; index < flames_.size(); ++index) {
        if (earlier.flames_[index].until > bomb.placed_at) {
            flames_[kept] = earlier.flames_[index];
            flame_tiles_[kept++] = earlier.flame_tiles_[index];
        }
    }
    resize(kept);
    future_.skip_to(bomb.explodes_at - 1);
    future_.place_bomb(bomb);
}

void DangerMap::simulate() {
    for (Tick next = future_.next_bomb_event(); next != kNever; next = future_.next_bomb_event()) {
        future_.skip_to(next);
        for (const Flame& flame : future_.flames()) {
            if (flame.from == future_.now()) {
                record(flame);
            }
        }
    }
    if (!future_.bombs().empty()) {
        record_remotes();
    }
}

// On the field as it will be once all else is over, where their arms are longest.
void DangerMap::record_remotes() {
    future_.skip_to(kNever / 2);
    for (const Bomb& bomb : future_.bombs()) {
        record({future_.blast_from(bomb.spot, bomb.reach, bomb.pierces), bomb.owner, bomb.placed_at,
                kWhenTriggered, kNever});
    }
}

void DangerMap::record(const Flame& flame) {
    const std::size_t index = flames_.size();
    resize(index + 1);
    flames_[index] = flame;
    flame_tiles_[index].clear();
    flame.cross.add_to(flame_tiles_[index], future_.grid());
}

void DangerMap::resize(std::size_t flame_count) {
    flames_.resize(flame_count);
    while (flame_tiles_.size() < flame_count) {
        flame_tiles_.emplace_back(future_.grid());
    }
}

Tick DangerMap::mark(Bitboard& board, Interval interval, Awareness awareness) const {
    Tick first_end = kNever;
    // Masks in place of branches, which no processor could predict here.
    board.assign_union(std::span(flame_tiles_).first(flames_.size()), [&](std::size_t index) {
        const Flame& flame = flames_[index];
        const int known =
            int{flame.placed_at <= awareness.noticed_up_to} | int{flame.owner == awareness.player};
        const bool counts =
            (known & int{flame.until > interval.from} & int{flame.from < interval.until}) != 0;
        first_end = std::min(first_end, counts ? flame.until : kNever);
        return counts;
    });
    for (const FallingBlock& block : blocks_) {
        if (block.lands_at >= interval.until) {
            break;
        }
        board.add(block.spot);
    }
    return first_end;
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
