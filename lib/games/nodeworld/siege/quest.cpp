#include "games/nodeworld/siege/quest.hpp"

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

Verdict check_attack(const Homestead& home, std::span<const Deployment> deployments,
                     int base_side) {
    if (deployments.empty()) {
        return Refusal{"there are no units to send"}.until("training");
    }
    for (const Deployment& deployment : deployments) {
        if (const Verdict refusal = deployment.check(base_side, home.rules().combat)) {
            return refusal;
        }
    }
    return home.check_army(army_of(deployments));
}

Verdict check_quest(const Homestead& home, int tier) {
    const Career& career = home.career();
    if (tier > home.rules().neutral.top_level) {
        return Refusal{"quests have tiers 1 to {0}", {}, home.rules().neutral.top_level};
    }
    if (tier > career.tier + 1) {
        return Refusal{"a quest of tier {0} must be won first", {}, tier - 1};
    }
    if (career.next_quest_at > home.now()) {
        return Refusal{"the next quest is in {time}", {}, career.next_quest_at - home.now()}.until(
            "the next quest");
    }
    return {};
}

QuestReport run_quest(Homestead& home, int tier, std::span<const Deployment> deployments,
                      Tick retreat, Battlefield& battlefield, Random& drops) {
    const Rules& rules = home.rules();
    QuestReport report{battlefield.fight(neutral_defence(rules, tier),
                                         attack_bonuses(rules, home.ranks(), false), deployments,
                                         retreat)};
    home.send_out(report.battle.lost);
    Career& career = home.career();
    career.next_quest_at = home.now() + rules.quests.seconds;
    if (report.battle.won()) {
        report.reward = draw_reward(rules, tier, home.ranks(), drops);
        home.receive(report.reward.resources, Source::Quests);
        career.experience += report.reward.experience;
        career.tier = std::max(career.tier, tier);
        if (report.reward.item) {
            ++career.items[*report.reward.item];
        }
    }
    return report;
}

}  // namespace tw::nodeworld
