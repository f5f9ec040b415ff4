#include "games/nodeworld/siege/battle.hpp"

namespace tw::nodeworld {
namespace {

constexpr std::size_t kMaxReports = 20'000;

std::uint64_t fingerprint(const Defence& defence, const Bonuses& attack,
                          std::span<const Deployment> deployments, Tick retreat) {
    Hasher hasher;
    hasher.add(retreat).add(defence.base.side).add(std::ssize(defence.base.buildings));
    for (const Building& building : defence.base.buildings) {
        const auto [low, high] = building.footprint;
        hasher.add(static_cast<int>(building.kind)).add(building.level);
        hasher.add(low.x).add(low.y).add(high.x).add(high.y);
    }
    for (const int count : defence.garrison.values) {
        hasher.add(count);
    }
    for (const Bonuses& bonuses : {defence.bonuses, attack}) {
        hasher.add(bonuses.unit_damage).add(bonuses.unit_health);
        hasher.add(bonuses.turret_damage).add(bonuses.wall_health);
    }
    for (const Deployment& deployment : deployments) {
        // No unit lands on the base's corner, which can therefore stand for none.
        const Coord at = deployment.at.value_or(Coord{});
        hasher.add(static_cast<int>(deployment.unit)).add(deployment.count).add(deployment.tick);
        hasher.add(static_cast<int>(deployment.side)).add(at.x).add(at.y);
        for (const Priority priority : deployment.priorities) {
            hasher.add(static_cast<int>(priority));
        }
    }
    return hasher.value();
}

}  // namespace

BattleReport fight(const Rules& rules, const Base& base, const SiegeBonuses& bonuses,
                   std::span<const Deployment> deployments, Tick retreat) {
    Siege siege(rules, base, bonuses, total(army_of(deployments)));
    for (const Deployment& deployment : deployments) {
        siege.deploy(deployment);
    }
    siege.close();
    siege.retreat_at(retreat);
    siege.run_until(rules.combat.ticks);
    BattleReport report{siege.end(), siege.now(), siege.lost()};
    const std::span<const Defender> defenders = siege.defenders();
    report.destroyed =
        map_to_vector(defenders.first(base.buildings.size()), std::not_fn(&Defender::alive));
    for (std::size_t index = 0; index < base.guards.size(); ++index) {
        const bool fell = !defenders[base.buildings.size() + index].alive();
        report.guards_lost[base.guards[index].unit] += fell ? 1 : 0;
    }
    return report;
}

Defence neutral_defence(const Rules& rules, int level) {
    return {neutral_base(rules, level), neutral_garrison(rules, level)};
}

const BattleReport& BattleCache::fight(const Defence& defence, const Bonuses& attack,
                                       std::span<const Deployment> deployments, Tick retreat) {
    if (reports_.size() >= kMaxReports) {
        reports_.clear();
    }
    const auto [entry, is_new] =
        reports_.try_emplace(fingerprint(defence, attack, deployments, retreat));
    if (is_new) {
        const Base guarded = with_guards(defence.base, defence.garrison, rules_);
        entry->second =
            nodeworld::fight(rules_, guarded, {attack, defence.bonuses}, deployments, retreat);
    }
    return entry->second;
}

}  // namespace tw::nodeworld
