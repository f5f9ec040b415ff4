#include "games/nodeworld/siege/siege_match.hpp"

#include "core/rank.hpp"
#include "games/nodeworld/base/base_map.hpp"
#include "games/nodeworld/siege/quest.hpp"
#include "games/nodeworld/siege/siege_view.hpp"

namespace tw::nodeworld {
namespace {

// Stream 0 of a seed generates its map.
constexpr std::uint64_t kRewardStream = 1;
constexpr std::uint64_t kFirstAttackerStream = 2;

int capital_damage(const Siege& siege) {
    return kFullHealth - health_percent(siege.capital().health, siege.capital().full_health);
}

}  // namespace

SiegeMatch::SiegeMatch(const MatchSetup& setup)
    : Match(setup), scenario_(setup.rules, setup.map), seed_(setup.seed) {
    for (const Bot* bot : setup.seats) {
        const Random random(seed_, kFirstAttackerStream + seats_.size());
        SiegeSeat& state = seats_.emplace_back(
            SiegeSeat{Siege(scenario_.rules, scenario_.base, scenario_.bonuses, scenario_.budget)});
        if (bot->kind == BotKind::BuiltIn) {
            state.opening = plan_attack(*bot, scenario_, random);
        } else if (bot->kind == BotKind::Script) {
            state.opening = read_deployment_file(bot->script, scenario_);
        }
    }
}

void SiegeMatch::advance(std::int64_t tick_count) {
    if (tick_count <= 0) {
        return;
    }
    ask_bots([&](int seat) { return std::exchange(seats_[seat].opening, {}); }, siege_action_json,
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

bool SiegeMatch::finished() const {
    return std::ranges::all_of(seats_,
                               [](const SiegeSeat& state) { return state.siege.finished(); });
}

std::int64_t SiegeMatch::ticks() const {
    Tick latest = 0;
    for (const SiegeSeat& state : seats_) {
        latest = std::max(latest, state.siege.now());
    }
    return latest;
}

Json SiegeMatch::stats_of(const SiegeSeat& state) const {
    const Siege& siege = state.siege;
    const Rules& rules = scenario_.rules;
    const bool won = siege.end() == SiegeEnd::Captured;
    const auto is_ruin = [](const Defender& defender) {
        return defender.building && !defender.alive();
    };
    // Every seat has the same luck.
    Random drops(seed_, kRewardStream);
    const Reward reward =
        won && scenario_.quest_tier > 0
            ? draw_reward(rules, scenario_.quest_tier, scenario_.attacker_ranks, drops)
            : Reward();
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

Outcome SiegeMatch::outcome() const {
    const auto ranking_key = [&](int seat) {
        const Siege& siege = seats_[seat].siege;
        return std::tuple(siege.end() == SiegeEnd::Captured, -scenario_.rules.housing(siege.lost()),
                          -siege.now());
    };
    const int seats = seat_count();
    const int best = std::ranges::max(std::views::iota(0, seats), {}, ranking_key);
    Outcome outcome{name_of(kSiegeEnds, seats_[best].siege.end())};
    outcome.lone_result = won_if(seats_[best].siege.end() == SiegeEnd::Captured);
    outcome.standings.reserve(seats);
    for (int seat = 0; seat < seats; ++seat) {
        outcome.standings.push_back({rank_by(ranking_key, seat, seats), stats_of(seats_[seat])});
    }
    return outcome;
}

void SiegeMatch::show(Frame& frame) {
    std::vector<Area>& areas = frame.board.areas;
    const BaseView view(scenario_.base.side, scenario_.rules.combat.margin);
    if (areas.front().layout.width != view.width() || areas.size() != seats_.size()) {
        frame.board.theme.palette = kBasePalette;
        areas.assign(seats_.size(), view.bare_area());
    }
    frame.progress.resize(seats_.size());
    for (int seat = 0; seat < seat_count(); ++seat) {
        areas[seat].name = fmt::format("seat-{}", seat + 1);
        show_siege(areas[seat], scenario_, seats_[seat].siege, seat);
        frame.progress[seat] = capital_damage(seats_[seat].siege);
    }
}

Json SiegeMatch::make_briefing(int /*seat*/) {
    return siege_briefing(scenario_);
}

Json SiegeMatch::make_observation(int seat) {
    SiegeSeat& state = seats_[seat];
    return siege_observation(scenario_, state.siege)
        .set("refused", state.refusals.take_unreported());
}

void SiegeMatch::perform(int seat, JsonView action) {
    carry_out(seat, read_siege_action(action));
}

void SiegeMatch::carry_out(int seat, const SiegeAction& action) {
    Siege& siege = seats_[seat].siege;
    if (siege.finished()) {
        return;
    }
    Army committed = siege.committed();
    for (const Deployment& deployment : action.deployments) {
        const MaybeRefusal refusal = siege.closed() ? Refusal{"the deploying is done"}
                                                    : scenario_.check(deployment, committed);
        if (refusal) {
            seats_[seat].refusals.add(deployment_json(deployment), *refusal, watchers(), ticks(),
                                      seat);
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

void SiegeMatch::withdraw(int seat) {
    Siege& siege = seats_[seat].siege;
    seats_[seat].opening.reset();
    siege.retreat_at(0);
    siege.run_until(siege.now() + 1);
}

void SiegeMatch::archive_state(Archive& archive) {
    archive.each("sieges", seats_, [&](SiegeSeat& state) {
        state.siege.archive(archive);
        state.refusals.archive(archive);
    });
}

void SiegeMatch::archive_bots(Archive& archive) {
    archive.each("seats", seats_, [&](SiegeSeat& state) {
        bool has_opened = !state.opening;
        archive.flag("has_opened", has_opened);
        if (has_opened) {
            state.opening.reset();
        }
    });
}

}  // namespace tw::nodeworld
