#include "games/bomber/field/forecast.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// Where a bomb is put once it has exploded. This is on the ring, which no flame reaches.
constexpr Spot kSpent = 0;

// Long after every fuse, flame and falling block.
constexpr Tick kAfterAll = kNever / 2;

}  // namespace

inline ForeseenFlame& Forecast::add_flame() {
    if (flame_count_ == flames_.size()) {
        flames_.push_back({Bitboard(tiles_.grid)});
    }
    return flames_[flame_count_++];
}

[[gnu::always_inline]] inline const ForeseenFlame& Forecast::record(const Flame& flame) {
    ForeseenFlame& foreseen = add_flame();
    foreseen.tiles.clear();
    flame.cross.add_to(foreseen.tiles, tiles_.grid);
    foreseen.owner = flame.owner;
    foreseen.placed_at = flame.placed_at;
    foreseen.from = flame.from;
    foreseen.until = flame.until;
    return foreseen;
}

Forecast::Forecast(const BombField& field)
    : tiles_(field.tiles()), freed_(field.grid()), scorched_(field.grid()) {
    restart(field);
}

void Forecast::restart(const BombField& field, const Bomb* extra) {
    flame_ticks_ = field.rules().flame;
    chain_delay_ = field.rules().chain_delay;
    flame_count_ = 0;
    for (const Flame& flame : field.flames()) {
        record(flame);
    }
    had_moving_bombs_ = field.has_moving_bombs();
    if (had_moving_bombs_) {
        run_moving_bombs(field, extra);
        return;
    }
    take_state(field);
    if (extra != nullptr) {
        bombs_.push_back(*extra);
        tiles_.open.remove(extra->spot);
    }
    run(field.falling_blocks());
}

void Forecast::run_moving_bombs(const BombField& field, const Bomb* extra) {
    future_ = field;
    BombField& future = *future_;
    future.keep_events(false);
    if (extra != nullptr) {
        future.place_bomb(*extra);
    }
    while (future.has_moving_bombs()) {
        future.skip_to(future.next_bomb_event());
        for (const Flame& flame : future.flames()) {
            if (flame.from == future.now()) {
                record(flame);
            }
        }
    }
    take_state(future);
    run(future.falling_blocks());
}

void Forecast::take_state(const BombField& field) {
    now_ = field.now();
    tiles_ = field.tiles();
    freed_.clear();
    scorched_.clear();
    bombs_.assign(field.bombs().begin(), field.bombs().end());
}

// A bomb that no flame reaches and that explodes last changes nothing, unless it stops another.
bool Forecast::is_independent(const Bomb& bomb) const {
    int reached = 0;
    for (const ForeseenFlame& flame : flames()) {
        reached |= int{flame.until > bomb.placed_at} & int{flame.tiles.contains(bomb.spot)};
    }
    return reached == 0 && !had_moving_bombs_ && bomb.explodes_at > now_ && !bomb.awaits_trigger();
}

void Forecast::extend(const Forecast& earlier, const BombField& field, const Bomb& bomb) {
    const std::span<const ForeseenFlame> foreseen = earlier.flames();
    const auto is_over = [&](const ForeseenFlame& flame) { return flame.until <= bomb.placed_at; };
    flame_count_ = 0;
    for (const ForeseenFlame& flame : foreseen.subspan(std::ranges::count_if(foreseen, is_over))) {
        add_flame() = flame;
    }
    flame_ticks_ = earlier.flame_ticks_;
    chain_delay_ = earlier.chain_delay_;
    now_ = earlier.now_;
    had_moving_bombs_ = false;
    // Blocks may have landed since the last blast that `earlier` foresaw.
    tiles_.ground = earlier.tiles_.ground & field.ground();
    tiles_.soft = earlier.tiles_.soft & field.ground();
    tiles_.open = earlier.tiles_.open & field.ground();
    tiles_.burning = earlier.tiles_.burning;
    freed_ = earlier.freed_;
    scorched_ = earlier.scorched_;
    bombs_.assign(1, bomb);
    run(field.falling_blocks());
}

void Forecast::run(std::span<const FallingBlock> blocks) {
    for (std::size_t left = bombs_.size(); left > 0; --left) {
        // The bomb's index is in the low half, so that finding the least needs no branch.
        constexpr unsigned kHalf = 32;
        std::uint64_t first = ~std::uint64_t{0};
        for (std::size_t index = 0; index < bombs_.size(); ++index) {
            first = std::min(first, std::uint64_t(bombs_[index].explodes_at) << kHalf | index);
        }
        Bomb& bomb = bombs_[static_cast<std::uint32_t>(first)];
        if (bomb.explodes_at == kNever) {
            record_remotes(blocks);
            return;
        }
        if (bomb.explodes_at != now_) {
            advance_to(bomb.explodes_at, blocks);
        }
        explode(bomb);
    }
}

// They are traced once all else is over, when their arms are longest.
void Forecast::record_remotes(std::span<const FallingBlock> blocks) {
    advance_to(kAfterAll, blocks);
    for (const Bomb& bomb : bombs_) {
        if (tiles_.ground.contains(bomb.spot)) {
            record({tiles_.blast_from(bomb.spot, bomb.reach, bomb.pierces), bomb.owner,
                    bomb.placed_at, kWhenTriggered, kNever});
        }
    }
}

// Takes the blocks that land off the front of `blocks`.
void Forecast::advance_to(Tick tick, std::span<const FallingBlock>& blocks) {
    now_ = tick;
    tiles_.open |= freed_ & tiles_.ground;
    freed_.clear();
    for (; !blocks.empty() && blocks.front().lands_at <= now_; blocks = blocks.subspan(1)) {
        tiles_.add_hard(blocks.front().spot);
    }
    scorched_ = (scorched_ | tiles_.burning) & tiles_.soft;
    tiles_.burning.clear();
    for (std::size_t index = flame_count_; index > 0 && flames_[index - 1].until > now_; --index) {
        tiles_.burning |= flames_[index - 1].tiles & tiles_.ground;
    }
    tiles_.open |= scorched_ - tiles_.burning;
    tiles_.soft -= scorched_ - tiles_.burning;
    scorched_.clear();
}

void Forecast::explode(Bomb& bomb) {
    const Spot spot = std::exchange(bomb.spot, kSpent);
    bomb.explodes_at = kNever;
    if (!tiles_.ground.contains(spot)) {
        return;  // A block has crushed it.
    }
    const ForeseenFlame& flame = record({tiles_.blast_from(spot, bomb.reach, bomb.pierces),
                                         bomb.owner, bomb.placed_at, now_, now_ + flame_ticks_});
    freed_.add(spot);
    scorched_ |= flame.tiles;
    const Tick ignited = now_ + chain_delay_;
    for (Bomb& other : bombs_) {
        const Tick unless_hit = (int{flame.tiles.contains(other.spot)} - 1) & kNever;
        other.explodes_at = std::min(other.explodes_at, ignited | unless_hit);
    }
}

}  // namespace tw::bomber
