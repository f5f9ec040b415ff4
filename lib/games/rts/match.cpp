#include "games/rts/match.hpp"

#include "games/rts/actions.hpp"
#include "games/rts/bots/expert/expert_bot.hpp"
#include "games/rts/bots/random_bot.hpp"
#include "games/rts/bots/strategy_bot.hpp"
#include "games/rts/map/land_project.hpp"
#include "games/rts/observation.hpp"
#include "games/rts/picture.hpp"
#include "games/rts/rules/goals.hpp"
#include "games/rts/rules/serialization.hpp"
#include "games/rts/rules/tick.hpp"
#include "games/rts/script.hpp"

namespace tw::rts {
namespace {

constexpr std::uint64_t kFirstBotStream = 2;

// What a match keeps for a seat beside the world.
struct SeatState {
    std::unique_ptr<Controller> controller;  // Null for `idle` and for an outside seat.
    int turn_ticks = 1;
    std::optional<ObservationWriter> observer;  // It is made at the first briefing or observation.
    unsigned refused_types = 0;
    int refused = 0;
};

std::unique_ptr<Controller> make_controller(const Bot& bot, Coord start, Random random) {
    if (bot.kind == BotKind::Script) {
        return script_controller(bot.script, start);
    }
    if (bot.kind == BotKind::Outside || bot.name == "idle") {
        return nullptr;
    }
    if (bot.name == kExpertName) {
        return std::make_unique<ExpertBot>(read_expert_profile(bot.settings.view()));
    }
    if (bot.has_settings()) {
        return std::make_unique<StrategyBot>(read_profile(bot.settings.view()), random);
    }
    return std::make_unique<RandomBot>(random);
}

Rules rules_for(const MatchSetup& setup, const Land& land) {
    const auto seats = std::ssize(setup.seats);
    const auto starts = std::ssize(land.starts);
    if (seats > starts) {
        fail("the map has {}, but there are {}; make one with mapgen rts --players {}",
             count_of(starts, "start"), count_of(seats, "player"), seats);
    }
    Rules rules = read_rules(setup.rules, static_cast<int>(starts));
    if (rules.rule_set == RuleSet::Versus && seats == 1) {
        fail(
            "the rule set versus needs two players or more; add a --bot, or --set ruleset=classic");
    }
    return rules;
}

class RtsMatch final : public Match {
public:
    RtsMatch(const MatchSetup& setup, const Land& land, const OpeningDraws& draws)
        : Match(setup),
          seed_(setup.seed),
          world_(rules_for(setup, land), land, draws, setup.watchers) {
        populate_world(world_, land, draws, read_placements(setup.map.areas.front(), land));
        seat_bots();
    }

    // The bots are as new; clone() gives them their memories.
    RtsMatch(const RtsMatch& other) : Match(other), seed_(other.seed_), world_(other.world_, {}) {
        seat_bots();
        for (int seat = 0; seat < seat_count(); ++seat) {
            seats_[seat].observer = other.seats_[seat].observer;
        }
    }

    std::unique_ptr<Match> clone() override {
        auto copy = std::make_unique<RtsMatch>(*this);
        copy->copy_bots_from(*this);
        return copy;
    }

    void advance(std::int64_t tick_count) override {
        for (; tick_count > 0 && !finished(); --tick_count) {
            if (ticks() >= next_turn_) {
                next_turn_ = kNever;
                ask_bots([this](int seat) { return ask_controller(seat); }, action_json,
                         [this](int seat, const Orders& orders) { give(seat, orders); });
            }
            run_tick(world_);
        }
    }

    bool finished() const override { return world_.ending != Ending::NotYet; }
    std::int64_t ticks() const override { return world_.now / kTick; }

    Outcome outcome() const override {
        constexpr std::array<std::string_view, 6> kEnds = {"time",    "last-standing", "all-dead",
                                                           "cleared", "goals",         "time"};
        Outcome outcome{kEnds[static_cast<int>(world_.ending)]};
        outcome.lone_result = won_if(outcome.end == "cleared" || outcome.end == "goals");
        for (int seat = 0; seat < world_.seats(); ++seat) {
            outcome.standings.push_back({.rank = rank_of(world_, seat), .stats = stats_of(seat)});
        }
        return outcome;
    }

    void show(Frame& frame) override { show_world(world_, frame); }
    std::int64_t turn_ticks() const override { return world_.rules.turn_ticks; }
    bool is_awaited(int seat) const override {
        return !finished() && !world_.factions[seat].is_out();
    }

    Json make_briefing(int seat) override {
        seats_[seat].observer.emplace(world_, seat);
        return briefing_json(world_, seat);
    }

    Json make_observation(int seat) override {
        std::optional<ObservationWriter>& observer = seats_[seat].observer;
        return (observer ? *observer : observer.emplace(world_, seat)).observe(world_);
    }

private:
    void seat_bots() {
        seats_.reserve(seat_count());
        for (int seat = 0; seat < seat_count(); ++seat) {
            const Bot& bot = bot_in(seat);
            seats_.push_back({make_controller(bot, world_.factions[seat].start,
                                              Random(seed_, kFirstBotStream + seat)),
                              bot.kind == BotKind::Script ? 1 : world_.rules.turn_ticks});
        }
    }

    std::int64_t current_score(int seat) const override { return score_of(world_, seat); }
    void perform(int seat, JsonView action) override { give(seat, read_action(action)); }
    void withdraw(int seat) override { withdraw_seat(world_, seat); }
    void archive_state(Archive& archive) override { archive_world(archive, world_); }

    // A refused order changes nothing, so its count is kept out of the hash.
    void archive_bots(Archive& archive) override {
        archive.each("seats", seats_, [&](SeatState& state) {
            archive.number("refused", state.refused, {0, std::numeric_limits<int>::max() / 2});
            archive.number("refused_verbs", state.refused_types);
            if (state.controller) {
                state.controller->archive(archive, world_.layout());
            }
        });
        next_turn_ = 0;
    }

    // Returns the orders of the seat's controller, or null if it gives none in this tick. Also
    // brings next_turn_ forward to the seat's next turn.
    const Orders* ask_controller(int seat) {
        SeatState& state = seats_[seat];
        if (!state.controller || !awaits(seat)) {
            return nullptr;
        }
        const std::int64_t since_turn = ticks() % state.turn_ticks;
        next_turn_ = std::min(next_turn_, ticks() - since_turn + state.turn_ticks);
        orders_.clear();
        if (since_turn == 0) {
            const SeatView view(world_, seat, std::exchange(state.refused_types, 0));
            state.controller->think(view, orders_);
        }
        return orders_.empty() ? nullptr : &orders_;
    }

    void give(int seat, const Orders& orders) {
        SeatState& state = seats_[seat];
        for (const Order& order : orders) {
            const Refusal refusal = give_order(world_, seat, order);
            if (refusal.empty()) {
                continue;
            }
            ++state.refused;
            state.refused_types |= 1U << static_cast<int>(order.type);
            world_.log_event("refused", seat, Weight::Routine,
                             [&] { return refusal_json(order, refusal); });
            if (state.observer) {
                state.observer->note_refusal(refusal_json(order, refusal));
            }
        }
    }

    Json stats_of(int seat) const {
        const Faction& faction = world_.factions[seat];
        const FactionStats& stats = faction.stats;
        Json json = Json::object(
            {{"score", score_of(world_, seat)},
             {"wood", stats.harvested[Resource::Wood]},
             {"virelium", stats.harvested[Resource::Virelium]},
             {"workers", stats.trained[UnitKind::Worker]},
             {"soldiers", stats.trained[UnitKind::Soldier]},
             {"built", stats.built},
             {"wings", stats.wings},
             {"dug", stats.dug},
             {"first_attack", stats.first_attack == kNever ? Json() : stats.first_attack / kTick},
             {"kills", stats.kills},
             {"losses", stats.losses},
             {"razed", stats.razed},
             {"refused", seats_[seat].refused}});
        if (!world_.rules.goals.empty()) {
            json.set("goals", faction.goals_reached);
        }
        return json;
    }

    Seed seed_;
    World world_;
    std::vector<SeatState> seats_;
    std::int64_t next_turn_ = 0;  // No controller is to be asked before this tick.
    Orders orders_;
};

}  // namespace

std::unique_ptr<Match> start_match(const MatchSetup& setup) {
    return std::make_unique<RtsMatch>(
        setup, read_land(setup.map),
        OpeningDraws(setup.seed, static_cast<int>(setup.seats.size())));
}

}  // namespace tw::rts
