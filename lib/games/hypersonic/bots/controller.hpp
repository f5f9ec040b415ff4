// The built-in bots. None remembers anything: an order follows from the seed and the state alone.
#pragma once

#include <memory>

#include "core/random.hpp"
#include "games/hypersonic/bots/forecast.hpp"
#include "games/hypersonic/rules/state.hpp"
#include "sim/bot.hpp"

namespace tw::hypersonic {

// A state and its SurvivalMap, which is computed once for all bots, when the first one asks.
class BotView {
public:
    explicit BotView(const State& state) : state_(state) {}

    const State& state() const { return state_; }

    const SurvivalMap& survival() {
        if (is_stale_) {
            is_stale_ = false;
            survival_.compute(state_.field);
        }
        return survival_;
    }

    // Call this after each turn that is played on the state.
    void advance() {
        if (!is_stale_) {
            survival_.advance(state_.field);
        }
    }

    // Call this after any other change to the state.
    void invalidate() { is_stale_ = true; }

private:
    const State& state_;
    SurvivalMap survival_;
    bool is_stale_ = true;
};

class Controller {
public:
    virtual ~Controller() = default;

    // Returns the order for the coming turn. The bot's player must be alive.
    virtual Order decide(BotView& view) = 0;

protected:
    Controller(int seat, Seed seed) : seat_(seat), seed_(seed) {}

    int seat() const { return seat_; }

    // Stream 0 of the seed generates the map, so the bots' streams start at 1.
    Random random_for(const State& state) const {
        return Random(seed_, 1 + std::uint64_t(state.turn) * kMaxSeats + seat_);
    }

private:
    int seat_;
    Seed seed_;
};

// Returns null for a seat that gives no orders of its own. Fails on a setting that is out of range.
std::unique_ptr<Controller> make_controller(const Bot& bot, int seat, Seed seed);
std::unique_ptr<Controller> make_normal_bot(JsonView settings, int seat, Seed seed);
std::unique_ptr<Controller> make_search_bot(JsonView settings, int seat, Seed seed);

// Picks one of `steps` at random. There must be one, and each must be `from` or beside it.
Spot random_step(Spot from, SpotSet steps, Random& random);

}  // namespace tw::hypersonic
