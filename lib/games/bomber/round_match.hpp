// The parts of the Match and Game interfaces that battles and the campaign implement alike.
#pragma once

#include <cstdint>

#include "games/bomber/views.hpp"
#include "sim/game.hpp"

namespace tw::bomber {

class Contest;
class Campaign;

RoundContext context_of(const Contest& contest);
RoundContext context_of(const Campaign& campaign);

constexpr Pace kBomberPace = {1.0 / kTicksPerSecond, 1, kTicksPerSecond};
constexpr std::string_view kScriptHelp = "Moves for the first seat: left 13, bomb, wait 120, ...";

inline Tick read_turn_ticks(JsonView rules) {
    return rules["turn_ticks"].integer(1, kOneMinute);
}

// `Play` is Contest or Campaign.
template <typename Play>
class RoundMatch : public Match {
public:
    template <typename Rules>
    RoundMatch(const MatchSetup& setup, const Rules& rules)
        : Match(setup),
          play_(read_arena(setup.map, &rules.terrains), rules, seat_count(), setup.seed,
                setup.watchers),
          controllers_(setup, context_of(play_)),
          observers_(setup.seats.size()),
          turn_ticks_(read_turn_ticks(setup.rules)) {}

    RoundMatch(const RoundMatch& other)
        : Match(other),
          play_(other.play_),
          controllers_(other.controllers_, context_of(play_)),
          observers_(other.observers_),
          turn_ticks_(other.turn_ticks_) {
        play_.drop_watchers();
    }

    void advance(std::int64_t tick_count) final {
        while (tick_count > 0 && !play_.finished()) {
            const std::int64_t before = play_.ticks();
            const Intents& intents = controllers_.intents();
            const auto most = std::min<std::int64_t>(tick_count, controllers_.ticks_held());
            if (play_.step(intents, static_cast<Tick>(most))) {
                controllers_.start(context_of(play_));
            }
            tick_count -= play_.ticks() - before;
        }
    }

    bool finished() const final { return play_.finished(); }
    std::int64_t ticks() const final { return play_.ticks(); }
    std::int64_t turn_ticks() const final { return turn_ticks_; }
    bool is_awaited(int seat) const final { return play_.round().bombers()[seat].alive(); }
    Json make_briefing(int seat) final { return observers_[seat].briefing(context_of(play_)); }
    Json make_observation(int seat) final {
        return observers_[seat].observation(context_of(play_));
    }

    void show(Frame& frame) override {
        show_round(context_of(play_), controllers_.danger(), frame);
    }

protected:
    const Play& play() const { return play_; }
    SeatControllers& controllers() { return controllers_; }

    // Lets change(play) put the match in another state, in which the bots start afresh.
    template <typename Change>
    void replace_round(Change change) {
        change(play_);
        controllers_.start(context_of(play_));
    }

private:
    void perform(int seat, JsonView action) final { controllers_.act(seat, action); }

    void withdraw(int seat) final {
        if (play_.withdraw(seat)) {
            controllers_.start(context_of(play_));
        }
    }

    void archive_state(Archive& archive) final {
        play_.archive(archive);
        if (archive.loading()) {
            controllers_.start(context_of(play_));
        }
    }

    void archive_bots(Archive& archive) final { controllers_.archive(archive); }

    Play play_;
    SeatControllers controllers_;
    std::vector<RoundObserver> observers_;
    Tick turn_ticks_;
};

template <typename MatchType, auto ReadRules>
class RoundGame : public Game {
public:
    using Game::Game;

    void check_rules(JsonView rules) const final {
        ReadRules(rules);
        read_turn_ticks(rules);
    }

    void check_bot(const Bot& bot) const final {
        if (bot.has_settings()) {
            read_profile(bot.settings.view());
        }
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const final {
        check_seats(std::ssize(setup.seats));
        return std::make_unique<MatchType>(setup);
    }
};

}  // namespace tw::bomber
