// A match of sieges, one for each seat, side by side in time.
#pragma once

#include <deque>

#include "games/nodeworld/siege/refusal_log.hpp"
#include "games/nodeworld/siege/siege_bots.hpp"
#include "sim/match.hpp"

namespace tw::nodeworld {

class SiegeMatch final : public Match {
public:
    explicit SiegeMatch(const MatchSetup& setup);

    void advance(std::int64_t tick_count) override;
    bool finished() const override;
    std::int64_t ticks() const override;
    Outcome outcome() const override;
    void show(Frame& frame) override;
    std::int64_t turn_ticks() const override { return scenario_.turn_ticks; }
    bool is_awaited(int seat) const override { return !seats_[seat].siege.finished(); }
    Json make_briefing(int seat) override;
    Json make_observation(int seat) override;

private:
    struct SiegeSeat {
        Siege siege;
        std::optional<SiegeAction> opening;  // A bot's or script's action, until it is given.
        RefusalLog refusals;
    };

    void perform(int seat, JsonView action) override;
    void withdraw(int seat) override;
    void archive_state(Archive& archive) override;
    void archive_bots(Archive& archive) override;

    void carry_out(int seat, const SiegeAction& action);
    Json stats_of(const SiegeSeat& state) const;

    Scenario scenario_;
    Seed seed_;
    std::deque<SiegeSeat> seats_;
};

}  // namespace tw::nodeworld
