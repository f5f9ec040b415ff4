// The built-in bots. None remembers anything: an order follows from the seed and the state alone.
#pragma once

#include <memory>
#include <optional>

#include "core/random.hpp"
#include "games/hypersonic/bots/forecast.hpp"
#include "games/hypersonic/rules/state.hpp"
#include "sim/bot.hpp"

namespace tw::hypersonic {

// One turn's state, and what follows from it. That is worked out once, when a bot first asks.
class Outlook {
public:
    struct Future {
        explicit Future(const Field& field) : forecast(field), havens(forecast) {}

        Forecast forecast;
        Havens havens;
    };

    explicit Outlook(const State& state) : state_(state) {}

    const State& state() const { return state_; }
    const Future& future() { return future_ ? *future_ : future_.emplace(state_.field); }

private:
    const State& state_;
    std::optional<Future> future_;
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
