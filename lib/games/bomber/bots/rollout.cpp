#include "games/bomber/bots/rollout.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// A rollout lasts for a fuse and so many steps, which lets the bombs of those steps explode.
constexpr int kRolloutSteps = 4;
constexpr Tick kMaxRolloutTicks = 10 * kTicksPerSecond;

Profile most_aggressive(Profile profile) {
    profile.aggression = Random::kCertain;
    profile.patience = 0;
    return profile;
}

}  // namespace

Rollout::Rollout(const Round& round, int seat, const Profile& profile)
    : real_(&round),
      seat_(seat),
      snapshot_(round),
      snapshot_danger_(round.field()),
      round_(round),
      danger_(round.field()) {
    for (int other = 0; other < std::ssize(round.bombers()); ++other) {
        seats_.push_back({BattleBot(
            round.field(), other, other == seat ? profile : most_aggressive(profile), Random(0))});
    }
}

void Rollout::take_snapshot(std::span<const Spot> goals) {
    goals_ = goals;
    snapshot_ = *real_;
    snapshot_.forget_hidden_state();
    snapshot_danger_.forecast(snapshot_.field());
}

RolloutResult Rollout::play(Decision first, RolloutVariant variant) {
    round_ = snapshot_;
    danger_ = snapshot_danger_;
    start_bots(first, variant);
    const Tick length =
        round_.field().rules().fuse + kRolloutSteps * step_ticks(round_.bombers()[seat_].kit.speed);
    const Tick end = round_.now() + std::min(length, kMaxRolloutTicks);
    while (round_.now() < end && !(round_.step(intents_, ticks_held(end)) && is_over())) {
        poll_bots();
    }
    return result();
}

void Rollout::start_bots(Decision first, RolloutVariant variant) {
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        seats_[seat].bot.start_afresh(Random(variant.seed, seat));
        seats_[seat].held_until = seat == seat_ ? round_.now() + first.ticks : 0;
    }
    poll_bots();
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        if (variant.enemies_bomb && round_.bombers()[seat].team != round_.bombers()[seat_].team) {
            intents_[seat].bomb = true;
            seats_[seat].bot.start_afresh(Random(variant.seed, seat));
            seats_[seat].held_until = 0;
        }
    }
    intents_[seat_] = first.intent;
}

// In a race, the first tick on a goal must not be missed.
Tick Rollout::ticks_held(Tick end) const {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        end = std::min(end, round_.bombers()[seat].alive() ? seats_[seat].held_until : kNever);
    }
    return goals_.empty() ? end - round_.now() : 1;
}

void Rollout::poll_bots() {
    for (int seat = 0; SimulatedSeat & simulated : seats_) {
        Intent& intent = intents_[seat];
        intent = {intent.move};
        if (simulated.held_until <= round_.now() && round_.bombers()[seat].alive()) {
            danger_.update(round_.field());
            const Decision decision =
                simulated.bot.decide({round_.field(), round_.bombers(), danger_, goals_});
            intent = decision.intent;
            simulated.held_until = round_.now() + decision.ticks;
        }
        ++seat;
    }
}

bool Rollout::is_on_a_goal(const Bomber& bomber) const {
    return bomber.alive() && std::ranges::find(goals_, bomber.spot()) != goals_.end();
}

bool Rollout::is_over() const {
    const Bomber& self = round_.bombers()[seat_];
    const auto opposes = [&](const Bomber& other) {
        return other.alive() && other.team != self.team;
    };
    const auto has_arrived = [&](const Bomber& bomber) { return is_on_a_goal(bomber); };
    return !self.alive() || std::ranges::none_of(round_.bombers(), opposes) ||
           std::ranges::any_of(round_.bombers(), has_arrived);
}

RolloutResult Rollout::result() const {
    const Bomber& before = snapshot_.bombers()[seat_];
    const Bomber& after = round_.bombers()[seat_];
    RolloutResult result{.died_after = after.alive() ? kNever : after.died_at - snapshot_.now(),
                         .items = after.record.items - before.record.items,
                         .infected = after.cured_at > before.cured_at};
    for (int seat = 0; seat < std::ssize(seats_); ++seat) {
        const Bomber& other = round_.bombers()[seat];
        if (seat != seat_ && snapshot_.bombers()[seat].alive() && !other.alive()) {
            result.kills += other.team == after.team ? -1 : 1;
        }
        if (is_on_a_goal(other)) {
            result.race += other.team == after.team ? 1 : -1;
        }
    }
    result.race = std::clamp(result.race, -1, 1);
    return result;
}

}  // namespace tw::bomber
