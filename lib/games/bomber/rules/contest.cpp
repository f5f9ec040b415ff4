#include "games/bomber/rules/contest.hpp"

#include <algorithm>
#include <bit>

#include "core/rank.hpp"

namespace tw::bomber {

Contest::Contest(Arena arena, BattleRules rules, int bomber_count, Seed seed, Watchers watchers)
    : arena_(std::make_shared<Arena>(std::move(arena))),
      rules_(std::make_shared<BattleRules>(std::move(rules))),
      seed_(seed),
      watchers_(watchers),
      totals_(bomber_count),
      battle_(new_battle()) {}

Battle Contest::new_battle() const {
    Random random = random_for(seed_, round_number_, kLayoutStream);
    const Luck luck{random.below(kNever), {random.below(2) == 1, random.below(2) == 1}};
    return {randomized(*arena_, rules_->randomizer, random), *rules_,
            static_cast<int>(totals_.size()), luck, Recorder{watchers_, earlier_ticks_}};
}

void Contest::restart(Seed seed, std::optional<Arena> arena) {
    if (arena) {
        arena_ = std::make_shared<Arena>(std::move(*arena));
    }
    seed_ = seed;
    std::ranges::fill(totals_, SeatTotals());
    round_number_ = 0;
    earlier_ticks_ = 0;
    battle_ = new_battle();
}

void Contest::resume(int round_number, std::int64_t tick, BombField field,
                     std::vector<Bomber> bombers) {
    if (rules_->best_of != round_number + 1) {
        const auto rules = std::make_shared<BattleRules>(*rules_);
        rules->best_of = round_number + 1;
        rules_ = rules;
    }
    std::ranges::fill(totals_, SeatTotals());
    round_number_ = round_number;
    earlier_ticks_ = tick - field.now();
    battle_.resume(std::move(field), std::move(bombers));
    if (finished()) {
        score_round();
    }
}

void Contest::drop_watchers() {
    watchers_ = {};
    battle_.drop_watchers();
}

bool Contest::withdraw(int seat) {
    round().check_seat(seat);
    totals_[seat].withdrawn = true;
    if (finished()) {
        return false;
    }
    battle_.withdraw(seat);
    return battle_.finished() && finish_round();
}

bool Contest::finish_round() {
    score_round();
    if (is_decided()) {
        return false;
    }
    for (int seat = 0; seat < std::ssize(totals_); ++seat) {
        totals_[seat].record = record(seat);
    }
    earlier_ticks_ = ticks();
    ++round_number_;
    battle_ = new_battle();
    for (int seat = 0; seat < std::ssize(totals_); ++seat) {
        if (totals_[seat].withdrawn) {
            battle_.withdraw(seat);
        }
    }
    return true;
}

void Contest::score_round() {
    std::vector<int> winners;
    for (int seat = 0; seat < std::ssize(totals_); ++seat) {
        const int rank = battle_.rank(seat);
        totals_[seat].ranks += rank;
        if (rank == 1) {
            winners.push_back(seat);
        }
    }
    const auto team_of = [this](int seat) { return battle_.bombers()[seat].team; };
    if (std::ranges::count(winners, team_of(winners.front()), team_of) < std::ssize(winners)) {
        winners.clear();
    }
    for (const int seat : winners) {
        ++totals_[seat].wins;
    }
    if (round().recorder().wants_events()) {
        const Json details =
            Json::object({{"round", round_number_ + 1},
                          {"end", name_of(kBattleEnds, battle_.end())},
                          {"winners", Json::array_of(winners, [](int seat) { return seat + 1; })}});
        round().recorder().log_event(round().now(), "round-over", kNoSeat, details,
                                     Weight::KeyMoment);
    }
}

bool Contest::is_decided() const {
    unsigned teams_left = 0;
    for (std::size_t seat = 0; seat < totals_.size(); ++seat) {
        teams_left |= totals_[seat].withdrawn ? 0U : 1U << battle_.bombers()[seat].team;
    }
    return std::popcount(teams_left) <= 1 || round_number_ + 1 == rules_->best_of ||
           2 * std::ranges::max(totals_, {}, &SeatTotals::wins).wins > rules_->best_of;
}

int Contest::rank(int seat) const {
    const auto merit = [&](int of) { return std::pair(wins(of), -totals_of(of).ranks); };
    return rank_by(merit, seat, std::ssize(totals_));
}

Record Contest::record(int seat) const {
    Record total = totals_of(seat).record;
    total.add(battle_.bombers()[seat].record);
    return total;
}

void Contest::archive(Archive& archive) {
    archive.number("round", round_number_, {0, rules_->best_of - 1});
    archive.number("earlier_ticks", earlier_ticks_, {0, kMaxSafeInteger / 2});
    archive.each("tallies", totals_, [&](SeatTotals& totals) {
        archive.number("wins", totals.wins, {0, rules_->best_of});
        archive.number("ranks", totals.ranks, {0, std::int64_t{rules_->best_of} * kMaxBombers});
        archive.flag("withdrawn", totals.withdrawn);
        archive.group("record", [&] { totals.record.archive(archive); });
    });
    if (archive.loading()) {
        battle_ = new_battle();
    }
    archive.group("battle", [&] { battle_.archive(archive); });
}

}  // namespace tw::bomber
