// Many matches that are stepped together, for reinforcement learning.
//
// Each outside seat of each match is an *agent*, and has one row in every array. The rows of a
// match are adjacent. A match that has ended starts again at the next step, which ignores its
// actions. Results do not depend on the number of threads.
#pragma once

#include <mutex>

#include "core/thread_pool.hpp"
#include "sim/array_play.hpp"
#include "sim/play.hpp"

namespace tw {

// Where a step is written.
struct StepArrays {
    std::span<std::uint8_t> planes;
    std::span<std::uint8_t> masks;
    std::span<float> rewards;  // At a match's end 1 for a win, 0 for a draw and -1 for a loss.
    std::span<std::uint8_t> ended;
    std::span<std::int64_t> scores;
};

// Calls from several threads take turns.
class VectorEnv {
public:
    // The matches take their seeds from the fixture's onwards: match i first plays seed + i, then
    // seed + i + count, and so on. Fails if the game has no ArrayPlay, or no seat is outside.
    VectorEnv(const Game& game, const Settings& user_rules, const Fixture& fixture, int count,
              int threads);

    const ArrayShape& shape() const { return shape_; }
    std::size_t agent_count() const { return slots_.size() * agent_seats_.size(); }

    // Starts every match again: from `seed` if that is given, and else with its next seed.
    void reset(std::optional<Seed> seed, const StepArrays& out);

    // Gives each agent's action, and plays until an agent has something to decide. Fails, and
    // changes nothing, if an action does not exist, or before the first reset.
    void step(std::span<const std::int64_t> actions, const StepArrays& out);

private:
    struct Slot {
        std::unique_ptr<Match> match;
        ArrayPlay* arrays = nullptr;
        Seed next_seed = 0;
    };

    void check_sizes(const StepArrays& out) const;
    void check_actions(std::span<const std::int64_t> actions) const;
    void restart(Slot& slot) const;
    void play_turn(Slot& slot, std::span<const std::int64_t> actions) const;
    void write(std::size_t index, const StepArrays& out) const;

    std::string built_in_map_;  // Empty if the map was given.
    std::vector<int> agent_seats_;
    std::vector<Slot> slots_;
    ArrayShape shape_;
    bool has_started_ = false;
    std::mutex mutex_;
    ThreadPool pool_;
};

// The match's arrays. Fails if its game has none.
ArrayPlay& arrays_of(Match& match, const Game& game);

// Fails unless the shape has an action of this number.
void check_action(const ArrayShape& shape, std::int64_t action);

// Plays on to the next tick at which outside seats are asked, or to the end.
inline void advance_turn(Match& match) {
    match.advance(match.turn_ticks() - match.ticks() % match.turn_ticks());
}

}  // namespace tw
