// A world in play, behind the interface that all games share.
#pragma once

#include "games/world/observation.hpp"
#include "games/world/script/script_player.hpp"
#include "sim/match.hpp"

namespace tw::world {

class WorldMatch final : public Match {
public:
    explicit WorldMatch(const MatchSetup& setup);

    const Play& play() const { return play_; }

    void advance(std::int64_t tick_count) override;
    bool finished() const override { return play_.is_over(); }
    std::int64_t ticks() const override { return play_.tick; }
    Outcome outcome() const override;
    void show(Frame& frame) override;
    std::int64_t turn_ticks() const override { return realm_.rules.turn_ticks; }
    bool awaits(int seat) const override { return !finished() && has_a_say(play_.heroes[seat]); }
    Json briefing(int seat) override;
    Json observe(int seat) override { return observers_[seat].observe(play_, play_.heroes[seat]); }

private:
    void perform(int seat, JsonView action) override;
    void withdraw(int seat) override { play_.heroes[seat].left = true; }
    void archive_state(Archive& archive) override;
    void archive_bots(Archive& archive) override;

    std::unique_ptr<Controller> controller_for(const Bot& bot, int seat);
    bool directs(int seat) const { return realm_.rules.scripted && seat == 0; }
    bool has_a_say(const Hero& hero) const {
        return !hero.left && (!hero.dead || directs(hero.seat));
    }
    void ask_controllers();
    void spread_news();
    void count_heat();

    Realm realm_;
    Play play_;
    // Null for `idle` and for an outside seat.
    std::vector<std::unique_ptr<Controller>> controllers_;
    ScriptPlayer* script_ = nullptr;  // The first of them, if it is one.
    std::vector<Observer> observers_;
    int first_zone_ = kNotFound;  // The one whose ground floor is the map's first area.
};

}  // namespace tw::world
