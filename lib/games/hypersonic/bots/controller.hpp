// The built-in bots. None remembers anything: an order follows from the seed and the state alone.
#pragma once

#include <memory>

#include "core/random.hpp"
#include "games/hypersonic/bots/forecast.hpp"
#include "games/hypersonic/rules/state.hpp"
#include "sim/bot.hpp"

namespace tw::hypersonic {

// A state, and what follows from it. That is worked out for all bots, when the first one asks.
class Outlook {
public:
    explicit Outlook(const State& state) : state_(state) {}

    const State& state() const { return state_; }

    const Foresight& foresight() {
        if (std::exchange(is_stale_, false)) {
            foresight_.foresee(state_.field);
        }
        return foresight_;
    }

    // A turn has been played.
    void follow_turn() {
        if (!is_stale_) {
            foresight_.follow(foresight_, state_.field);
        }
    }

    // The state has changed in some other way.
    void expire() { is_stale_ = true; }

private:
    const State& state_;
    Foresight foresight_;
    bool is_stale_ = true;
};

class Controller {
public:
    virtual ~Controller() = default;

    // The bot's player is alive.
    virtual Order decide(Outlook& outlook) = 0;

protected:
    Controller(int seat, Seed seed) : seat_(seat), seed_(seed) {}

    int seat() const { return seat_; }

    // Stream 0 is the map's.
    Random random_for(const State& state) const {
        return Random(seed_, 1 + std::uint64_t(state.turn) * kMostPlayers + seat_);
    }

private:
    int seat_;
    Seed seed_;
};

// Null for a seat that gives no orders of its own. Fails on a setting that is out of range.
std::unique_ptr<Controller> make_controller(const Bot& bot, int seat, Seed seed);

// One of the steps, each as likely as the next. There must be one, and none is further than
// beside `from`.
Spot any_step(Spot from, const Tiles& steps, Random& random);

}  // namespace tw::hypersonic
