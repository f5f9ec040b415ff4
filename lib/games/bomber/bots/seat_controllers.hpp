// Gathers the input of every seat, from a built-in bot, a script or an outside player.
#pragma once

#include <memory>
#include <optional>

#include "games/bomber/bots/planning_bot.hpp"
#include "sim/match.hpp"

namespace tw::bomber {

// A round, with what its match adds: its number, a race's goals, and a campaign's stage.
struct RoundContext {
    const Round& round;
    int number = 0;
    std::span<const Spot> goals;
    const Stage* stage = nullptr;
};

// An action as Match::act takes it. It names no direction if `held` is to stay.
Json intent_json(Intent intent, std::optional<Direction> held);

class SeatControllers {
public:
    SeatControllers(const MatchSetup& match, const RoundContext& context);

    // Makes a copy that plays on in `context`, which is a copy of the other's round.
    SeatControllers(const SeatControllers& other, const RoundContext& context);

    // Gives the bots of later rounds another seed.
    void set_seed(Seed seed) { seed_ = seed; }

    // Call this for each new round. Bots start afresh, and no direction is held.
    void start(const RoundContext& context);

    // Returns every seat's input for the next tick.
    const Intents& intents() {
        if (round_->now() >= next_decision_ || round_->controls_changed()) {
            poll();
        }
        return intents_;
    }

    // For how many ticks those inputs stay the same, unless some bomber's controls change.
    Tick ticks_held() const { return next_decision_ - round_->now(); }

    // Takes an outside seat's action. Its direction is held until another is given.
    void act(int seat, JsonView action);
    void act(int seat, Intent intent);

    const DangerMap& danger() {
        danger_.update(round_->field());
        return danger_;
    }

    void archive(Archive& archive);

private:
    struct SeatBot {
        BotKind kind = BotKind::BuiltIn;
        bool is_random = false;
        std::optional<Profile> profile;
        std::vector<Decision> script;
    };

    std::unique_ptr<Controller> new_controller(int seat, int round_number) const;
    void poll();
    void decide(int seat);

    Seed seed_;
    std::shared_ptr<const std::vector<SeatBot>> bots_;                  // Copies share them.
    std::array<std::unique_ptr<Controller>, kMaxBombers> controllers_;  // Null for an outside seat.
    const Round* round_ = nullptr;
    const Stage* stage_ = nullptr;
    std::vector<Spot> goals_;
    DangerMap danger_;
    Intents intents_;
    std::array<Tick, kMaxBombers> given_at_{};    // When an outside seat last acted.
    std::array<Tick, kMaxBombers> held_until_{};  // When a bot's decision runs out.
    Tick next_decision_ = 0;
};

}  // namespace tw::bomber
