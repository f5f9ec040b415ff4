// The flames that a field will have if nobody touches it.
//
// It follows only the blasts, and goes straight from one to the next. While a bomb slides or flies,
// it runs a copy of the whole field instead.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/bomber/field/field.hpp"

namespace tw::bomber {

// The start given to a remote bomb's flames, since only its owner knows the real one. They thus
// fall in every interval that has no end, and in no other.
constexpr Tick kWhenTriggered = kNever - 1;

// A Flame, with its tiles as a board.
struct ForeseenFlame {
    Bitboard tiles;
    int owner = 0;
    Tick placed_at = 0;
    Tick from = 0;
    Tick until = 0;
};

class Forecast {
public:
    explicit Forecast(const BombField& field);

    // Starts again from the field, with one more bomb if that is given.
    void restart(const BombField& field, const Bomb* extra = nullptr);

    // Whether nothing that is foreseen could change if the field had this bomb, which was placed
    // just now, or this block.
    bool is_independent(const Bomb& bomb) const;
    bool is_independent(const FallingBlock& block) const { return block.lands_at > now_; }

    // Becomes `earlier`, which may be this forecast, followed by an independent bomb.
    void extend(const Forecast& earlier, const BombField& field, const Bomb& bomb);

    // In order of time.
    std::span<const ForeseenFlame> flames() const { return {flames_.data(), flame_count_}; }

private:
    void run_moving_bombs(const BombField& field, const Bomb* extra);
    void take_state(const BombField& field);
    void run(std::span<const FallingBlock> blocks);
    void record_remotes(std::span<const FallingBlock> blocks);
    void advance_to(Tick tick, std::span<const FallingBlock>& blocks);
    void explode(Bomb& bomb);
    ForeseenFlame& add_flame();
    const ForeseenFlame& record(const Flame& flame);

    Tick flame_ticks_ = 0;
    Tick chain_delay_ = 0;
    Tick now_ = 0;
    bool had_moving_bombs_ = false;

    // The blasts of one tick are all traced on the tiles as they stood. Until the next, these two
    // hold what those blasts have changed.
    FieldTiles tiles_;
    Bitboard freed_;
    Bitboard scorched_;

    std::vector<Bomb> bombs_;
    std::vector<ForeseenFlame> flames_;  // Followed by spare ones.
    std::size_t flame_count_ = 0;
    std::optional<BombField> future_;  // Only for moving bombs.
};

}  // namespace tw::bomber
