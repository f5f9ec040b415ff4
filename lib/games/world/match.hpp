// A match in a pixel world, behind the interface that all games share.
#pragma once

#include "games/world/observation.hpp"
#include "games/world/script/script_runner.hpp"
#include "sim/match.hpp"

namespace tw::world {

class WorldMatch final : public Match {
public:
    explicit WorldMatch(const MatchSetup& setup);

    const WorldState& state() const { return state_; }

    void advance(std::int64_t tick_count) override;
    bool finished() const override { return state_.is_over(); }
    std::int64_t ticks() const override { return state_.tick; }
    Outcome outcome() const override;
    void show(Frame& frame) override;
    std::int64_t turn_ticks() const override { return spec_.rules.turn_ticks; }
    bool is_awaited(int seat) const override {
        return !finished() && takes_input(state_.players[seat]);
    }
    Json make_briefing(int seat) override;
    Json make_observation(int seat) override {
        return observers_[seat].observe(state_, state_.players[seat]);
    }

private:
    void perform(int seat, JsonView action) override;
    void withdraw(int seat) override { state_.players[seat].left = true; }
    void archive_state(Archive& archive) override;
    void archive_bots(Archive& archive) override;

    std::unique_ptr<SeatController> controller_for(const Bot& bot, int seat);
    bool is_script_seat(int seat) const { return spec_.rules.scripted && seat == 0; }
    // A script still gives input after its player has died.
    bool takes_input(const PlayerState& player) const {
        return !player.left && (!player.dead || is_script_seat(player.seat));
    }
    std::optional<PlayerInput> changed_input(int seat);
    void flush_events();
    void count_heat();

    WorldSpec spec_;
    WorldState state_;
    // Null for `idle` and for an outside seat.
    std::vector<std::unique_ptr<SeatController>> controllers_;
    ScriptRunner* script_ = nullptr;  // The first seat's controller, if that is a script.
    std::vector<Observer> observers_;
    int first_area_ = kNotFound;  // The one whose ground floor is the map's first area.
};

}  // namespace tw::world
