// A match of sieges, one for each seat, side by side in time.
#pragma once

#include <deque>

#include "games/nodeworld/siege/attackers.hpp"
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
    bool awaits(int seat) const override { return !fronts_[seat].siege.finished(); }
    Json briefing(int seat) override;
    Json observe(int seat) override;

private:
    struct Front {
        Siege siege;
        std::optional<SiegeAction> opening;  // A bot's or a script's, until it is given.
        int refused = 0;
        Json untold_refusals = Json::array();
    };

    void perform(int seat, JsonView action) override;
    void withdraw(int seat) override;
    void archive_state(Archive& archive) override;
    void archive_bots(Archive& archive) override;

    void open();
    void carry_out(int seat, const SiegeAction& action);
    void refuse(int seat, const Deployment& deployment, const Refusal& refusal);
    Json stats_of(const Front& front) const;

    Scenario scenario_;
    Seed seed_;
    std::deque<Front> fronts_;
};

}  // namespace tw::nodeworld
