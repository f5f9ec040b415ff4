#include "games/rts/match.hpp"

#include "games/rts/actions.hpp"
#include "games/rts/bots/commander.hpp"
#include "games/rts/bots/random_bot.hpp"
#include "games/rts/map/land_project.hpp"
#include "games/rts/observation.hpp"
#include "games/rts/picture.hpp"
#include "games/rts/rules/goals.hpp"
#include "games/rts/rules/saving.hpp"
#include "games/rts/rules/tick.hpp"
#include "games/rts/script.hpp"

namespace tw::rts {
namespace {

constexpr std::uint64_t kFirstBotStream = 2;

// What a match keeps for a seat beside the world.
struct Chair {
    std::unique_ptr<Controller> controller;  // Null for `idle` and for an outside seat.
    int turn_ticks = 1;
    std::optional<Reporter> reporter;  // Once it has been briefed or has observed.
    unsigned refused_verbs = 0;
    int refused = 0;
};

std::unique_ptr<Controller> make_controller(const Bot& bot, Square start, Random random) {
    if (bot.kind == BotKind::Script) {
        return script_controller(bot.script, start);
    }
    if (bot.kind == BotKind::Outside || bot.name == "idle") {
        return nullptr;
    }
    if (bot.has_settings()) {
        return std::make_unique<Commander>(read_profile(bot.settings.view()), random);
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
    RtsMatch(const MatchSetup& setup, const Land& land, const Lots& lots)
        : Match(setup), world_(rules_for(setup, land), land, lots, setup.watchers) {
        open_match(world_, land, lots, read_placements(setup.map.areas.front(), land));
        chairs_.reserve(setup.seats.size());
        for (int seat = 0; seat < world_.seats(); ++seat) {
            const Bot& bot = *setup.seats[seat];
            chairs_.push_back({make_controller(bot, land.starts[seat],
                                               Random(setup.seed, kFirstBotStream + seat)),
                               bot.kind == BotKind::Script ? 1 : world_.rules.turn_ticks});
        }
    }

    void advance(std::int64_t tick_count) override {
        for (; tick_count > 0 && !finished(); --tick_count) {
            if (ticks() >= next_turn_) {
                ask_controllers();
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
    bool awaits(int seat) const override { return !finished() && !world_.factions[seat].is_out(); }

    Json briefing(int seat) override {
        chairs_[seat].reporter.emplace(world_, seat);
        return briefing_json(world_, seat);
    }

    Json observe(int seat) override {
        std::optional<Reporter>& reporter = chairs_[seat].reporter;
        return (reporter ? *reporter : reporter.emplace(world_, seat)).observe(world_);
    }

private:
    void perform(int seat, JsonView action) override { give(seat, read_action(action)); }
    void withdraw(int seat) override { withdraw_seat(world_, seat); }
    void archive_state(Archive& archive) override { archive_world(archive, world_); }

    // A refused order changes nothing, so its count is kept out of the hash.
    void archive_bots(Archive& archive) override {
        archive.each("seats", chairs_, [&](Chair& chair) {
            archive.number("refused", chair.refused, {0, std::numeric_limits<int>::max() / 2});
            archive.number("refused_verbs", chair.refused_verbs);
            if (chair.controller) {
                chair.controller->archive(archive, world_.extent());
            }
        });
        next_turn_ = 0;
    }

    void ask_controllers() {
        next_turn_ = kNever;
        for (int seat = 0; seat < world_.seats(); ++seat) {
            Chair& chair = chairs_[seat];
            if (!chair.controller || !awaits(seat)) {
                continue;
            }
            const std::int64_t late = ticks() % chair.turn_ticks;
            next_turn_ = std::min(next_turn_, ticks() - late + chair.turn_ticks);
            if (late != 0) {
                continue;
            }
            orders_.clear();
            chair.controller->think(View(world_, seat, std::exchange(chair.refused_verbs, 0)),
                                    orders_);
            if (watchers().inputs != nullptr && !orders_.empty()) {
                watchers().inputs->push_back({ticks(), seat, action_json(orders_)});
            }
            give(seat, orders_);
        }
    }

    void give(int seat, const Orders& orders) {
        Chair& chair = chairs_[seat];
        for (const Order& order : orders) {
            const Refusal refusal = give_order(world_, seat, order);
            if (refusal.empty()) {
                continue;
            }
            ++chair.refused;
            chair.refused_verbs |= 1U << static_cast<int>(order.verb);
            world_.report("refused", seat, Weight::Routine,
                          [&] { return refusal_json(order, refusal); });
            if (chair.reporter) {
                chair.reporter->note_refusal(order, refusal);
            }
        }
    }

    Json stats_of(int seat) const {
        const Faction& faction = world_.factions[seat];
        const Record& record = faction.record;
        Json stats = Json::object(
            {{"score", score_of(world_, seat)},
             {"wood", record.harvested[Resource::Wood]},
             {"virelium", record.harvested[Resource::Virelium]},
             {"workers", record.trained[UnitKind::Worker]},
             {"soldiers", record.trained[UnitKind::Soldier]},
             {"built", record.built},
             {"wings", record.wings},
             {"dug", record.dug},
             {"first_attack", record.first_attack == kNever ? Json() : record.first_attack / kTick},
             {"kills", record.kills},
             {"losses", record.losses},
             {"razed", record.razed},
             {"refused", chairs_[seat].refused}});
        if (!world_.rules.goals.empty()) {
            stats.set("goals", faction.goals_reached);
        }
        return stats;
    }

    World world_;
    std::vector<Chair> chairs_;
    std::int64_t next_turn_ = 0;  // No controller is to be asked before this tick.
    Orders orders_;
};

}  // namespace

std::unique_ptr<Match> start_match(const MatchSetup& setup) {
    return std::make_unique<RtsMatch>(setup, read_land(setup.map),
                                      Lots(setup.seed, static_cast<int>(setup.seats.size())));
}

}  // namespace tw::rts
