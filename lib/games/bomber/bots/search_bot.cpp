#include "games/bomber/bots/search_bot.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// Further from all opponents, habit is good enough.
constexpr int kRehearsingDistance = 6;

// Points for one rehearsal. A death costs a point less for each tick that it is put off.
constexpr int kPointsForDeath = -1000;
constexpr int kPointsForKill = 600;
constexpr int kPointsForRace = 700;  // Winning beats a kill, and losing still beats a death.
constexpr int kPointsForInfection = -150;
constexpr int kPointsForFind = 30;

// The habit starts ahead, since only it has a purpose beyond the end of a rehearsal.
constexpr int kHeadStart = 50;

// An option that is more than a death behind the best is not rehearsed again.
constexpr int kHopelessGap = 1100;

// The opponents strike in take kFirstStrike, and again every kTakesToAStrike. From the first strike
// on, a habit that is ahead and unharmed is kept at once.
constexpr int kTakesToAStrike = 4;
constexpr int kFirstStrike = 2;

int points_for(const Fortune& fortune, Take take) {
    const int death = fortune.died_after == kNever ? 0 : kPointsForDeath + fortune.died_after;
    // A blind strike is rare, so it counts half, and no hope rests on its killing the striker.
    if (take.foes_strike) {
        return fortune.kills > 0 ? 0 : death / 2;
    }
    return death + fortune.kills * kPointsForKill + fortune.race * kPointsForRace +
           fortune.items * kPointsForFind + (fortune.infected ? kPointsForInfection : 0);
}

}  // namespace

SearchBot::SearchBot(const Round& round, int its_seat, const Profile& its_profile,
                     Random its_random)
    : BattleBot(round.field(), its_seat, its_profile, its_random),
      rehearsal_(round, its_seat, its_profile) {}

Decision SearchBot::think(const View& view) {
    const Decision habit = BattleBot::think(view);
    if (view.distance_to(foes, view.spot_of(seat)) > kRehearsingDistance) {
        return habit;
    }
    list_options(view, habit.intent);
    compare_options(view, habit);
    const Intent best = std::ranges::max_element(options_, {}, &Option::points)->intent;
    if (best == habit.intent) {
        return habit;
    }
    start_afresh(random);
    return decision_for(view, best);
}

void SearchBot::list_options(const View& view, Intent habit) {
    const Bomber& self = view.bombers[seat];
    options_.assign({{habit, kHeadStart}});
    const auto add = [&](Intent intent) {
        if (intent != habit) {
            options_.push_back({intent});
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
    random.shuffle(std::span(options_).subspan(1));
}

void SearchBot::compare_options(const View& view, Decision habit) {
    rehearsal_.look(view.goals);
    for (int pass = 1; pass <= profile.rehearsals && options_.size() > 1; ++pass) {
        const Take take{random.below(kNever), pass % kTakesToAStrike == kFirstStrike};
        for (Option& option : options_) {
            const Decision decision =
                option.intent == habit.intent ? habit : decision_for(view, option.intent);
            option.points += points_for(rehearsal_.play(steered(view, decision), take), take);
        }
        const Option best = *std::ranges::max_element(options_, {}, &Option::points);
        if (pass >= kFirstStrike && best.intent == habit.intent && best.points >= 0) {
            return;
        }
        std::erase_if(options_, [&](const Option& option) {
            return option.points < best.points - kHopelessGap;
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
