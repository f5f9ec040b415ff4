#include "games/nodeworld/siege/quest.hpp"

#include <cassert>

namespace tw::nodeworld {

Reward draw_reward(const Rules& rules, int tier, const Ranks& ranks, Random& drops) {
    const QuestRules& quests = rules.quests;
    Reward reward{quests.reward * squared(tier), Amount{quests.xp} * squared(tier)};
    const int percent = quests.drop_percent + quests.drop_percent_per_tier * tier +
                        rules.effect(Tech::Salvage, ranks);
    if (drops.below(kPercent) < percent) {
        reward.item = kLoot[drops.below(kLoot.size())].value;
    }
    return reward;
}

MaybeRefusal check_attack(const Home& home, std::span<const Deployment> deployments,
                          int base_side) {
    if (deployments.empty()) {
        return Refusal{"there are no units to send"}.awaiting("training");
    }
    for (const Deployment& deployment : deployments) {
        if (const auto refusal = deployment.check(base_side, home.rules().combat)) {
            return refusal;
        }
    }
    return home.check_army(army_of(deployments));
}

MaybeRefusal check_quest(const Home& home, int tier) {
    const QuestProgress& progress = home.progress();
    if (tier > home.rules().neutral.top_level) {
        return Refusal{"quests have tiers 1 to {0}", home.rules().neutral.top_level};
    }
    if (tier > progress.tier + 1) {
        return Refusal{"a quest of tier {0} must be won first", tier - 1};
    }
    if (progress.next_quest_at > home.now()) {
        return Refusal{"the next quest is in {time}", progress.next_quest_at - home.now()}.awaiting(
            "the next quest");
    }
    return {};
}

QuestReport run_quest(Home& home, int tier, std::span<const Deployment> deployments, Tick retreat,
                      BattleCache& battles, Random& drops) {
    assert(!check_quest(home, tier));
    const Rules& rules = home.rules();
    QuestReport report{battles.fight(neutral_defence(rules, tier),
                                     attack_bonuses(rules, home.ranks(), false), deployments,
                                     retreat)};
    home.remove_units(report.battle.lost);
    QuestProgress& progress = home.progress();
    progress.next_quest_at = home.now() + rules.quests.seconds;
    if (report.battle.won()) {
        report.reward = draw_reward(rules, tier, home.ranks(), drops);
        home.receive(report.reward.resources, IncomeSource::Quests);
        progress.experience += report.reward.experience;
        progress.tier = std::max(progress.tier, tier);
        if (report.reward.item) {
            ++progress.items[*report.reward.item];
        }
    }
    return report;
}

}  // namespace tw::nodeworld
