// A season with its players. A tick is a step, in which the guilds take their turns in an order
// that is drawn afresh, so that no seat is first to a node more often than another.
#pragma once

#include "games/nodeworld/season/guild_bot.hpp"
#include "games/nodeworld/season/season_view.hpp"
#include "games/nodeworld/siege/refusal_log.hpp"

namespace tw::nodeworld {

class SeasonMatch final : public Match {
public:
    explicit SeasonMatch(const MatchSetup& setup);

    void advance(std::int64_t tick_count) override;
    bool finished() const override { return season_.step() >= rules_.steps(); }
    std::int64_t ticks() const override { return season_.step(); }
    Outcome outcome() const override;
    void show(Frame& frame) override { show_season(season_, frame); }
    std::int64_t turn_ticks() const override { return rules_.turn_ticks; }
    bool is_awaited(int seat) const override { return !finished() && !forfeited_at(seat); }
    Json make_briefing(int /*seat*/) override { return season_briefing(season_); }
    Json make_observation(int seat) override;

    const Season& season() const { return season_; }

private:
    // A guild's figures at the end of each day. All but the nodes are totals so far.
    struct History {
        std::vector<Amount> nodes;
        std::vector<Amount> points;
        std::vector<Amount> income;
        std::vector<Amount> lost;
    };

    struct GuildSeat {
        std::unique_ptr<GuildBot> bot;
        bool is_outside = false;
        std::vector<Order> orders;  // An outside program's orders for this step.
        RefusalLog refusals;
        History history;
        ObservationBuilder observations;
    };

    void perform(int seat, JsonView action) override;
    void withdraw(int seat) override { seats_[seat].orders.clear(); }
    void archive_state(Archive& archive) override;
    void archive_bots(Archive& archive) override;

    void play_step();
    void play_turn(int seat);
    void publish_log();
    void record_day();
    Json stats_of(int seat) const;

    SeasonRules rules_;
    Season season_;
    Random turn_order_;
    std::vector<GuildSeat> seats_;
};

}  // namespace tw::nodeworld
