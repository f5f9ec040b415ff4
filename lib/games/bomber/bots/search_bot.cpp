#include "games/bomber/bots/search_bot.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// Further than this from all opponents, the baseline is good enough.
constexpr int kRolloutDistance = 6;

// Points for one rollout. A death costs a point less for each tick that it is put off.
constexpr int kPointsForDeath = -1000;
constexpr int kPointsForKill = 600;
constexpr int kPointsForRace = 700;  // Winning beats a kill, and losing still beats a death.
constexpr int kPointsForInfection = -150;
constexpr int kPointsForPickup = 30;

// The baseline starts ahead, since only it has a purpose beyond the end of a rollout.
constexpr int kBaselineBonus = 50;

// A candidate that is more than a death behind the best is dropped.
constexpr int kPruningGap = 1100;

// Enemies bomb blindly in pass kFirstStrike, and again every kStrikeInterval. From that pass on, a
// baseline that is ahead and unharmed is kept at once.
constexpr int kStrikeInterval = 4;
constexpr int kFirstStrike = 2;

int points_for(const RolloutResult& result, RolloutVariant variant) {
    const int death = result.died_after == kNever ? 0 : kPointsForDeath + result.died_after;
    // A blind strike is rare, so it counts half, and no hope rests on its killing the striker.
    if (variant.enemies_bomb) {
        return result.kills > 0 ? 0 : death / 2;
    }
    return death + result.kills * kPointsForKill + result.race * kPointsForRace +
           result.items * kPointsForPickup + (result.infected ? kPointsForInfection : 0);
}

}  // namespace

SearchBot::SearchBot(const Round& round, int its_seat, const Profile& its_profile,
                     Random its_random)
    : BattleBot(round.field(), its_seat, its_profile, its_random),
      rollout_(round, its_seat, its_profile) {}

std::unique_ptr<Controller> SearchBot::clone(const Round& round) const {
    auto copy = std::make_unique<SearchBot>(*this);
    copy->rollout_.set_round(round);
    return copy;
}

Decision SearchBot::think(const View& view) {
    const Decision baseline = BattleBot::think(view);
    if (view.distance_to(enemies, view.spot_of(seat)) > kRolloutDistance) {
        return baseline;
    }
    list_candidates(view, baseline.intent);
    score_candidates(view, baseline);
    const Intent best = std::ranges::max_element(candidates_, {}, &Candidate::points)->intent;
    if (best == baseline.intent) {
        return baseline;
    }
    start_afresh(random);
    return decision_for(view, best);
}

void SearchBot::list_candidates(const View& view, Intent baseline) {
    const Bomber& self = view.bombers[seat];
    candidates_.assign({{baseline, kBaselineBonus}});
    const auto add = [&](Intent intent) {
        if (intent != baseline) {
            candidates_.push_back({intent});
        }
    };
    for (const auto& [name, way] : kMoves) {
        const Spot next = view.field.grid().next(self.spot(), way);
        const bool pushes = way != Direction::None && view.field.has_bomb(next);
        if (way == Direction::None || view.field.lets_through(next, self.kit.passes()) ||
            (pushes && self.kit.kick)) {
            add({way});
            if (view.can_bomb(seat)) {
                add({way, true});
            }
        }
        if (pushes && self.kit.punch) {
            add({way, false, true});
        }
    }
    if (self.kit.remote && view.field.bombs_of(seat) > 0) {
        add({.action = true});
    }
    random.shuffle(std::span(candidates_).subspan(1));
}

void SearchBot::score_candidates(const View& view, Decision baseline) {
    rollout_.take_snapshot(view.goals);
    for (int pass = 1; pass <= profile.rehearsals && candidates_.size() > 1; ++pass) {
        const RolloutVariant variant{random.below(kNever), pass % kStrikeInterval == kFirstStrike};
        for (Candidate& candidate : candidates_) {
            const Decision decision = candidate.intent == baseline.intent
                                          ? baseline
                                          : decision_for(view, candidate.intent);
            candidate.points +=
                points_for(rollout_.play(unreversed(view, decision), variant), variant);
        }
        const Candidate best = *std::ranges::max_element(candidates_, {}, &Candidate::points);
        if (pass >= kFirstStrike && best.intent == baseline.intent && best.points >= 0) {
            return;
        }
        std::erase_if(candidates_, [&](const Candidate& candidate) {
            return candidate.points < best.points - kPruningGap;
        });
    }
}

Decision SearchBot::decision_for(const View& view, Intent intent) const {
    const Bomber& self = view.bombers[seat];
    const Spot next = view.field.grid().next(self.spot(), intent.move);
    const bool kicks = self.kit.kick && intent.move != Direction::None && view.field.has_bomb(next);
    if (intent.action || kicks) {
        return {intent};
    }
    if (intent.move == Direction::None) {
        return {intent, kShortestPause};
    }
    return {intent, ticks_of_step(self, intent.move, false)};
}

}  // namespace tw::bomber
