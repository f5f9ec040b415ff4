#include "games/bomber/bots/rehearsal.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// A rehearsal lasts for a fuse and so many steps, which sees out the bombs of those steps.
constexpr int kRehearsedSteps = 4;
constexpr Tick kLongestRehearsal = 10 * kTicksPerSecond;

Profile fiercest(Profile profile) {
    profile.aggression = Random::kCertain;
    profile.patience = 0;
    return profile;
}

}  // namespace

Rehearsal::Rehearsal(const Round& round, int seat, const Profile& profile)
    : real_(round),
      seat_(seat),
      snapshot_(round),
      snapshot_danger_(round.field()),
      round_(round),
      danger_(round.field()) {
    for (int other = 0; other < std::ssize(round.bombers()); ++other) {
        stand_ins_.push_back({BattleBot(round.field(), other,
                                        other == seat ? profile : fiercest(profile), Random(0))});
    }
}

void Rehearsal::look(std::span<const Spot> goals) {
    goals_ = goals;
    snapshot_ = real_;
    snapshot_.keep_to_what_shows();
    snapshot_danger_.forecast(snapshot_.field());
}

Fortune Rehearsal::play(Decision first, Take take) {
    round_ = snapshot_;
    danger_ = snapshot_danger_;
    cast(first, take);
    const Tick length = round_.field().rules().fuse +
                        kRehearsedSteps * step_ticks(round_.bombers()[seat_].kit.speed);
    const Tick end = round_.now() + std::min(length, kLongestRehearsal);
    while (round_.now() < end && !(round_.step(intents_) && is_over())) {
        ask_stand_ins();
    }
    return fortune();
}

void Rehearsal::cast(Decision first, Take take) {
    for (int seat = 0; seat < std::ssize(stand_ins_); ++seat) {
        stand_ins_[seat].bot.start_afresh(Random(take.seed, seat));
        stand_ins_[seat].held_until = seat == seat_ ? round_.now() + first.ticks : 0;
    }
    ask_stand_ins();
    for (int seat = 0; seat < std::ssize(stand_ins_); ++seat) {
        if (take.foes_strike && round_.bombers()[seat].team != round_.bombers()[seat_].team) {
            intents_[seat].bomb = true;
            stand_ins_[seat].bot.start_afresh(Random(take.seed, seat));
            stand_ins_[seat].held_until = 0;
        }
    }
    intents_[seat_] = first.intent;
}

void Rehearsal::ask_stand_ins() {
    for (int seat = 0; StandIn & stand_in : stand_ins_) {
        Intent& intent = intents_[seat];
        intent = {intent.move};
        if (stand_in.held_until <= round_.now() && round_.bombers()[seat].alive()) {
            danger_.update(round_.field());
            const Decision decision =
                stand_in.bot.decide({round_.field(), round_.bombers(), danger_, goals_});
            intent = decision.intent;
            stand_in.held_until = round_.now() + decision.ticks;
        }
        ++seat;
    }
}

bool Rehearsal::is_on_a_goal(const Bomber& bomber) const {
    return bomber.alive() && std::ranges::find(goals_, bomber.spot()) != goals_.end();
}

bool Rehearsal::is_over() const {
    const Bomber& self = round_.bombers()[seat_];
    const auto opposes = [&](const Bomber& other) {
        return other.alive() && other.team != self.team;
    };
    const auto has_arrived = [&](const Bomber& bomber) { return is_on_a_goal(bomber); };
    return !self.alive() || std::ranges::none_of(round_.bombers(), opposes) ||
           std::ranges::any_of(round_.bombers(), has_arrived);
}

Fortune Rehearsal::fortune() const {
    const Bomber& before = snapshot_.bombers()[seat_];
    const Bomber& after = round_.bombers()[seat_];
    Fortune fortune{.died_after = after.alive() ? kNever : after.died_at - snapshot_.now(),
                    .items = after.record.items - before.record.items,
                    .infected = after.cured_at > before.cured_at};
    for (int seat = 0; seat < std::ssize(stand_ins_); ++seat) {
        const Bomber& other = round_.bombers()[seat];
        if (seat != seat_ && snapshot_.bombers()[seat].alive() && !other.alive()) {
            fortune.kills += other.team == after.team ? -1 : 1;
        }
        if (is_on_a_goal(other)) {
            fortune.race += other.team == after.team ? 1 : -1;
        }
    }
    fortune.race = std::clamp(fortune.race, -1, 1);
    return fortune;
}

}  // namespace tw::bomber
