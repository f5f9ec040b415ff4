// The hands on the controls of every seat: a built-in bot, a script, or whatever an outside player
// last asked for.
#pragma once

#include <memory>
#include <optional>

#include "games/bomber/bots/planning_bot.hpp"
#include "sim/match.hpp"

namespace tw::bomber {

// Where a round stands in its match.
struct Setting {
    const Round& round;
    int number = 0;
    std::span<const Spot> goals;
    const Stage* stage = nullptr;
};

class Crew {
public:
    Crew(const MatchSetup& match, const Setting& setting);

    // For each new round. Bots start afresh, and nothing is held.
    void start(const Setting& setting);

    // What everyone asks for in the next tick.
    const Intents& intents() {
        if (round_->now() >= next_decision_ || round_->jolted()) {
            ask();
        }
        return intents_;
    }

    // For an outside seat. The direction is held until another is given.
    void give(int seat, Intent intent);
    Direction held(int seat) const { return intents_[seat].move; }

    const DangerMap& danger();

    void archive(Archive& archive);

private:
    struct Seat {
        BotKind kind = BotKind::BuiltIn;
        bool is_random = false;
        std::optional<Profile> profile;
        std::vector<Decision> script;
        std::unique_ptr<Controller> controller;  // Null for an outside seat.
        Tick given_at = -1;
        Tick held_until = 0;
    };

    std::unique_ptr<Controller> new_controller(int seat, int round_number) const;
    void ask();
    void decide(int seat, const View& view);

    Seed seed_;
    std::vector<Seat> seats_;
    const Round* round_ = nullptr;
    const Stage* stage_ = nullptr;
    std::vector<Spot> goals_;
    DangerMap danger_;
    Intents intents_;
    Tick next_decision_ = 0;
};

// What Match::act takes. Without a direction, `held` stays.
Intent read_intent(JsonView action, Direction held);
Json intent_json(Intent intent, Direction held);

}  // namespace tw::bomber
