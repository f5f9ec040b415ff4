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
        const Random random(seed_, kFirstAttackerStream + fronts_.size());
        Front& front = fronts_.emplace_back(
            Front{Siege(scenario_.rules, scenario_.base, scenario_.odds, scenario_.budget)});
        if (bot->kind == BotKind::BuiltIn) {
            front.opening = plan_attack(*bot, scenario_, random);
        } else if (bot->kind == BotKind::Script) {
            front.opening = read_deployment_file(bot->script, scenario_);
        }
    }
}

void SiegeMatch::open() {
    for (int seat = 0; seat < std::ssize(fronts_); ++seat) {
        if (const std::optional<SiegeAction> action = std::exchange(fronts_[seat].opening, {})) {
            carry_out(seat, *action);
            if (watchers().inputs != nullptr) {
                watchers().inputs->push_back({0, seat, siege_action_json(*action)});
            }
        }
    }
}

void SiegeMatch::advance(std::int64_t tick_count) {
    if (tick_count <= 0) {
        return;
    }
    open();
    const auto until =
        static_cast<Tick>(ticks() + std::min<std::int64_t>(tick_count, kLongestSiege));
    if (watchers().events == nullptr && watchers().heat == nullptr) {
        for (Front& front : fronts_) {
            front.siege.run_until(until);
        }
        return;
    }
    while (!finished() && ticks() < until) {
        for (int seat = 0; seat < std::ssize(fronts_); ++seat) {
            if (awaits(seat)) {
                play_watched_tick(fronts_[seat].siege, scenario_, seat, watchers());
            }
        }
    }
}

bool SiegeMatch::finished() const {
    return std::ranges::all_of(fronts_, [](const Front& front) { return front.siege.finished(); });
}

std::int64_t SiegeMatch::ticks() const {
    Tick latest = 0;
    for (const Front& front : fronts_) {
        latest = std::max(latest, front.siege.now());
    }
    return latest;
}

Json SiegeMatch::stats_of(const Front& front) const {
    const Siege& siege = front.siege;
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
         {"refused", front.refused},
         {"reward", total(reward.resources)},
         {"xp", reward.experience},
         {"level", rules.quests.player_level(scenario_.experience + reward.experience)},
         {"warp_drives", reward.item == Loot::WarpDrive ? 1 : 0},
         {"repair_kits", reward.item == Loot::RepairKit ? 1 : 0}});
}

Outcome SiegeMatch::outcome() const {
    const auto merit = [&](int seat) {
        const Siege& siege = fronts_[seat].siege;
        return std::tuple(siege.end() == SiegeEnd::Captured, -scenario_.rules.housing(siege.lost()),
                          -siege.now());
    };
    const int seats = static_cast<int>(fronts_.size());
    const int best = std::ranges::max(std::views::iota(0, seats), {}, merit);
    Outcome outcome{name_of(kSiegeEnds, fronts_[best].siege.end())};
    outcome.lone_result = won_if(fronts_[best].siege.end() == SiegeEnd::Captured);
    outcome.standings.reserve(seats);
    for (int seat = 0; seat < seats; ++seat) {
        outcome.standings.push_back({rank_by(merit, seat, seats), stats_of(fronts_[seat])});
    }
    return outcome;
}

void SiegeMatch::show(Frame& frame) {
    std::vector<Area>& areas = frame.board.areas;
    const int width = scenario_.base.side + 2 * scenario_.rules.combat.margin;
    if (areas.front().layout.width != width || areas.size() != fronts_.size()) {
        frame.board.theme.palette = kBasePalette;
        areas.assign(fronts_.size(), siege_area(scenario_));
    }
    frame.progress.resize(fronts_.size());
    for (int seat = 0; seat < std::ssize(fronts_); ++seat) {
        areas[seat].name = fmt::format("seat-{}", seat + 1);
        show_siege(areas[seat], scenario_, fronts_[seat].siege, seat);
        frame.progress[seat] = capital_damage(fronts_[seat].siege);
    }
}

Json SiegeMatch::briefing(int /*seat*/) {
    return siege_briefing(scenario_);
}

Json SiegeMatch::observe(int seat) {
    Front& front = fronts_[seat];
    return siege_observation(scenario_, front.siege)
        .set("refused", std::exchange(front.untold_refusals, Json::array()));
}

void SiegeMatch::perform(int seat, JsonView action) {
    carry_out(seat, read_siege_action(action));
}

void SiegeMatch::carry_out(int seat, const SiegeAction& action) {
    Siege& siege = fronts_[seat].siege;
    if (siege.finished()) {
        return;
    }
    Army committed = siege.committed();
    for (const Deployment& deployment : action.deployments) {
        const Verdict refusal = siege.closed() ? Refusal{"the deploying is done"}
                                               : scenario_.check(deployment, committed);
        if (refusal) {
            refuse(seat, deployment, *refusal);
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

void SiegeMatch::refuse(int seat, const Deployment& deployment, const Refusal& refusal) {
    const Json told =
        Json::object({{"order", deployment_json(deployment)}, {"reason", refusal.reason()}});
    ++fronts_[seat].refused;
    fronts_[seat].untold_refusals.push(told);
    if (watchers().events != nullptr) {
        watchers().events->push_back({ticks(), "refused", seat, told});
    }
}

void SiegeMatch::withdraw(int seat) {
    Siege& siege = fronts_[seat].siege;
    fronts_[seat].opening.reset();
    siege.retreat_at(0);
    siege.run_until(siege.now() + 1);
}

void SiegeMatch::archive_state(Archive& archive) {
    archive.each("sieges", fronts_, [&](Front& front) {
        front.siege.archive(archive);
        archive.number("refused", front.refused, {0, std::numeric_limits<int>::max() / 2});
    });
}

void SiegeMatch::archive_bots(Archive& archive) {
    archive.each("seats", fronts_, [&](Front& front) {
        bool has_opened = !front.opening;
        archive.flag("has_opened", has_opened);
        if (has_opened) {
            front.opening.reset();
        }
    });
}

}  // namespace tw::nodeworld
