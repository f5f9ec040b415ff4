#include "games/nodeworld/siege/game.hpp"

#include <deque>

#include "core/rank.hpp"
#include "games/nodeworld/base/base_map.hpp"
#include "games/nodeworld/siege/quest.hpp"
#include "games/nodeworld/siege/refusal_log.hpp"
#include "games/nodeworld/siege/siege_bots.hpp"
#include "games/nodeworld/siege/siege_view.hpp"
#include "sim/match.hpp"
#include "sim/play.hpp"

namespace tw::nodeworld {
namespace {

// Stream 0 of a seed generates its map.
constexpr std::uint64_t kRewardStream = 1;
constexpr std::uint64_t kFirstAttackerStream = 2;

int capital_damage(const Siege& siege) {
    return kFullHealth - health_percent(siege.capital().health, siege.capital().full_health);
}

class SiegeMatch final : public Match {
public:
    explicit SiegeMatch(const MatchSetup& setup)
        : Match(setup),
          shared_scenario_(std::make_shared<Scenario>(setup.rules, setup.map)),
          seed_(setup.seed) {
        for (const Bot* bot : setup.seats) {
            const Random random(seed_, kFirstAttackerStream + seats_.size());
            SiegeSeat& state = seats_.emplace_back(SiegeSeat{
                Siege(scenario_.rules, scenario_.base, scenario_.bonuses, scenario_.budget)});
            if (bot->kind == BotKind::BuiltIn) {
                state.opening = plan_attack(*bot, scenario_, random);
            } else if (bot->kind == BotKind::Script) {
                state.opening = read_deployment_file(bot->script, scenario_);
            }
        }
    }

    std::unique_ptr<Match> clone() override { return std::make_unique<SiegeMatch>(*this); }

    void advance(std::int64_t tick_count) override {
        if (tick_count <= 0) {
            return;
        }
        ask_bots([&](int seat) { return std::exchange(seats_[seat].opening, {}); },
                 siege_action_json,
                 [&](int seat, const SiegeAction& action) { carry_out(seat, action); });
        const auto until =
            static_cast<Tick>(ticks() + std::min<std::int64_t>(tick_count, kMaxSiegeTicks));
        if (watchers().events == nullptr && watchers().heat == nullptr) {
            for (SiegeSeat& state : seats_) {
                state.siege.run_until(until);
            }
            return;
        }
        while (!finished() && ticks() < until) {
            for (int seat = 0; seat < seat_count(); ++seat) {
                if (awaits(seat)) {
                    play_watched_tick(seats_[seat].siege, scenario_, seat, watchers());
                }
            }
        }
    }

    bool finished() const override {
        return std::ranges::all_of(seats_,
                                   [](const SiegeSeat& state) { return state.siege.finished(); });
    }

    std::int64_t ticks() const override {
        const auto now = [](const SiegeSeat& state) { return state.siege.now(); };
        return now(*std::ranges::max_element(seats_, {}, now));
    }

    Outcome outcome() const override {
        const auto ranking_key = [&](int seat) {
            const Siege& siege = seats_[seat].siege;
            return std::tuple(siege.end() == SiegeEnd::Captured,
                              -scenario_.rules.housing(siege.lost()), -siege.now());
        };
        const int seats = seat_count();
        const int best = std::ranges::max(std::views::iota(0, seats), {}, ranking_key);
        Outcome outcome{name_of(kSiegeEnds, seats_[best].siege.end())};
        outcome.lone_result = won_if(seats_[best].siege.end() == SiegeEnd::Captured);
        for (int seat = 0; seat < seats; ++seat) {
            outcome.standings.push_back(
                {rank_by(ranking_key, seat, seats), stats_of(seats_[seat])});
        }
        return outcome;
    }

    void show(Frame& frame) override {
        std::vector<Area>& areas = frame.board.areas;
        const BaseView view(scenario_.base.side, scenario_.rules.combat.margin);
        if (areas.front().layout.width != view.width() || areas.size() != seats_.size()) {
            frame.board.theme.palette = kBasePalette;
            areas.assign(seats_.size(), view.bare_area());
        }
        frame.progress.resize(seats_.size());
        for (int seat = 0; seat < seat_count(); ++seat) {
            areas[seat].name = fmt::format("seat-{}", seat + 1);
            show_siege(frame, scenario_, seats_[seat].siege, seat);
            frame.progress[seat] = capital_damage(seats_[seat].siege);
        }
    }

    std::optional<BoardPlace> locate(const Frame& /*frame*/, int seat, Point tile) const override {
        const BaseView view(scenario_.base.side, scenario_.rules.combat.margin);
        return BoardPlace{seat, view.middle(Rect::at({}, 1, 1)) + tile};
    }

    std::int64_t turn_ticks() const override { return scenario_.turn_ticks; }
    bool is_awaited(int seat) const override { return !seats_[seat].siege.finished(); }

    Json make_briefing(int /*seat*/) override { return siege_briefing(scenario_); }

    Json make_observation(int seat) override {
        SiegeSeat& state = seats_[seat];
        return siege_observation(scenario_, state.siege)
            .set("refused", state.refusals.take_unreported());
    }

private:
    struct SiegeSeat {
        Siege siege;
        std::optional<SiegeAction> opening;  // A bot's or script's action, until it is given.
        RefusalLog refusals;
    };

    std::int64_t current_score(int seat) const override {
        return capital_damage(seats_[seat].siege);
    }

    void perform(int seat, JsonView action) override { carry_out(seat, read_siege_action(action)); }

    void withdraw(int seat) override {
        Siege& siege = seats_[seat].siege;
        seats_[seat].opening.reset();
        siege.retreat_at(0);
        siege.run_until(siege.now() + 1);
    }

    void archive_state(Archive& archive) override {
        archive.each("sieges", seats_, [&](SiegeSeat& state) {
            state.siege.archive(archive);
            state.refusals.archive(archive);
        });
    }

    void archive_bots(Archive& archive) override {
        archive.each("seats", seats_, [&](SiegeSeat& state) {
            bool has_opened = !state.opening;
            archive.flag("has_opened", has_opened);
            if (has_opened) {
                state.opening.reset();
            }
        });
    }

    void carry_out(int seat, const SiegeAction& action) {
        Siege& siege = seats_[seat].siege;
        if (siege.finished()) {
            return;
        }
        Army committed = siege.committed();
        for (const Deployment& deployment : action.deployments) {
            const MaybeRefusal refusal = siege.closed() ? Refusal{"the deploying is done"}
                                                        : scenario_.check(deployment, committed);
            if (refusal) {
                seats_[seat].refusals.add(deployment_json(deployment), *refusal, watchers(),
                                          ticks(), seat);
            } else {
                siege.deploy(deployment);
                committed[deployment.unit] += deployment.count;
            }
        }
        if (action.done || scenario_.rules.housing(committed) == scenario_.budget) {
            siege.close();
        }
        if (action.retreat) {
            siege.retreat_at(*action.retreat);
        }
    }

    Json stats_of(const SiegeSeat& state) const {
        const Siege& siege = state.siege;
        const Rules& rules = scenario_.rules;
        const bool won = siege.end() == SiegeEnd::Captured;
        const auto is_ruin = [](const Defender& defender) {
            return defender.building && !defender.alive();
        };
        // Every seat has the same luck.
        Random drops(seed_, kRewardStream);
        Reward reward;
        if (won && scenario_.quest_tier > 0) {
            reward = draw_reward(rules, scenario_.quest_tier, scenario_.attacker_ranks, drops);
        }
        return Json::object(
            {{"captured", won ? 1 : 0},
             {"deployed", rules.housing(siege.committed())},
             {"lost", rules.housing(siege.lost())},
             {"seconds", siege.now() / kTicksPerSecond},
             {"damage", capital_damage(siege)},
             {"destroyed", std::ranges::count_if(siege.defenders(), is_ruin)},
             {"refused", state.refusals.count()},
             {"reward", total(reward.resources)},
             {"xp", reward.experience},
             {"level", rules.quests.player_level(scenario_.experience + reward.experience)},
             {"warp_drives", reward.item == Loot::WarpDrive ? 1 : 0},
             {"repair_kits", reward.item == Loot::RepairKit ? 1 : 0}});
    }

    std::shared_ptr<const Scenario> shared_scenario_;  // The sieges of clones point into it too.
    const Scenario& scenario_ = *shared_scenario_;
    Seed seed_;
    std::deque<SiegeSeat> seats_;
};

constexpr std::string_view kNeutralPrefix = "neutral-";

class SiegeGame final : public Game {
public:
    SiegeGame()
        : Game({.name = "siege",
                .summary = "Nodeworld: take a base's capital in ten minutes, losing least",
                .fewest_seats = 1,
                .most_seats = kMaxPlayers,
                .maps = {"level-2", "level-1", "level-3", "level-4", "level-5", "neutral-1",
                         "neutral-2", "neutral-3", "neutral-4", "neutral-5", "neutral-6"},
                .usual_bot = "assault",
                .pace = {.tick_seconds = 1.0 / kTicksPerSecond,
                         .frame_ticks = kTicksPerSecond,
                         .frames_per_second = 10},
                .progress = "Capital's damage %",
                .script = "A deployment file, which takes the first seat",
                .palette = kBasePalette}) {}

    void check_rules(JsonView rules) const override { const Scenario checked(rules); }
    void check_bot(const Bot& bot) const override { check_siege_bot(bot); }

    Project generate_map(std::string_view name, Seed seed, int /*seats*/) const override {
        const std::string& known = map_named(name);
        const int level = known.back() - '0';
        return known.starts_with(kNeutralPrefix)
                   ? neutral_base_map(level)
                   : player_base_map(base_levels(built_in_rules(), level, {}), seed);
    }

    bool add_overlay(Project& map, std::string_view name) const override {
        if (!looks_like_base(map)) {
            return false;
        }
        if (std::ranges::count(kCoverageOverlays, name) == 0) {
            const std::vector<std::string> known(kCoverageOverlays.begin(),
                                                 kCoverageOverlays.end());
            fail("{}", unknown_name("overlay", name, known));
        }
        const Rules rules = read_rules(rules_on(map, *this, default_rules()).view());
        const Base base = read_base(map, rules);
        return BaseView(base.side, 0).add_coverage(map.areas.front(), base.buildings, rules, name);
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        check_seats(std::ssize(setup.seats));
        return std::make_unique<SiegeMatch>(setup);
    }
};

}  // namespace

const Game& siege_game() {
    static const SiegeGame game;
    return game;
}

Project player_base_map(BaseLevels levels, Seed seed) {
    Project map = base_project(generate_base(built_in_rules(), levels, seed),
                               fmt::format("level-{}", levels.base));
    map.origin.push_back({"base", kLatestBaseGenerator, seed,
                          Json::object({{"level", levels.base}, {"capital", levels.capital}})});
    return map;
}

Project neutral_base_map(int level) {
    if (level > built_in_rules().neutral.top_level) {
        fail("a neutral base has levels 1 to {}, not {}", built_in_rules().neutral.top_level,
             level);
    }
    Project map = base_project(guarded_neutral_base(built_in_rules(), level),
                               fmt::format("{}{}", kNeutralPrefix, level));
    map.origin.push_back({"base", kLatestBaseGenerator, std::nullopt,
                          Json::object({{"level", level}, {"neutral", true}})});
    return map;
}

}  // namespace tw::nodeworld
