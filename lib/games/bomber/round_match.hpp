// What the matches of a battle and of a campaign have in common. `Play` is Contest or Campaign.
#pragma once

#include <cstdint>

#include "games/bomber/observer.hpp"
#include "games/bomber/picture.hpp"
#include "sim/game.hpp"

namespace tw::bomber {

class Contest;
class Campaign;

Setting setting_of(const Contest& contest);
Setting setting_of(const Campaign& campaign);

constexpr Pace kBomberPace = {1.0 / kTicksPerSecond, 1, kTicksPerSecond};
constexpr std::string_view kScriptHelp = "Moves for the first seat: left 13, bomb, wait 120, ...";

inline Tick read_turn_ticks(JsonView rules) {
    return rules["turn_ticks"].integer(1, kOneMinute);
}

inline void check_profile(const Bot& bot) {
    if (bot.has_settings()) {
        read_profile(bot.settings.view());
    }
}

template <typename Play>
class RoundMatch : public Match {
public:
    template <typename Rules>
    RoundMatch(const MatchSetup& setup, const Rules& rules)
        : Match(setup),
          play_(read_arena(setup.map, &rules.terrains), rules, static_cast<int>(setup.seats.size()),
                setup.seed, setup.watchers),
          crew_(setup, setting_of(play_)),
          observers_(setup.seats.size()),
          turn_ticks_(read_turn_ticks(setup.rules)) {}

    void advance(std::int64_t tick_count) final {
        for (; tick_count > 0 && !play_.finished(); --tick_count) {
            if (play_.step(crew_.intents())) {
                crew_.start(setting_of(play_));
            }
        }
    }

    bool finished() const final { return play_.finished(); }
    std::int64_t ticks() const final { return play_.ticks(); }
    std::int64_t turn_ticks() const final { return turn_ticks_; }
    bool awaits(int seat) const final { return play_.round().bombers()[seat].alive(); }
    Json briefing(int seat) final { return observers_[seat].briefing(setting_of(play_)); }
    Json observe(int seat) final { return observers_[seat].observation(setting_of(play_)); }

    void show(Frame& frame) override { show_round(setting_of(play_), crew_.danger(), frame.board); }

protected:
    const Play& play() const { return play_; }
    int seats() const { return static_cast<int>(observers_.size()); }

private:
    void perform(int seat, JsonView action) final {
        crew_.give(seat, read_intent(action, crew_.held(seat)));
    }

    void withdraw(int seat) final {
        if (play_.withdraw(seat)) {
            crew_.start(setting_of(play_));
        }
    }

    void archive_state(Archive& archive) final {
        play_.archive(archive);
        if (archive.loading()) {
            crew_.start(setting_of(play_));
        }
    }

    void archive_bots(Archive& archive) final { crew_.archive(archive); }

    Play play_;
    Crew crew_;
    std::vector<Observer> observers_;
    Tick turn_ticks_;
};

}  // namespace tw::bomber
