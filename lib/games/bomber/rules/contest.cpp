#include "games/bomber/rules/contest.hpp"

#include <algorithm>
#include <bit>

#include "core/rank.hpp"

namespace tw::bomber {

Contest::Contest(Arena arena, BattleRules rules, int bomber_count, Seed seed, Watchers watchers)
    : arena_(std::move(arena)),
      rules_(std::move(rules)),
      seed_(seed),
      watchers_(watchers),
      tallies_(bomber_count),
      battle_(new_battle()) {}

Battle Contest::new_battle() const {
    Random random = random_for(seed_, round_number_, kLayoutStream);
    const Luck luck{random.below(kNever), {random.below(2) == 1, random.below(2) == 1}};
    return {dealt(arena_, rules_.deal, random), rules_, static_cast<int>(tallies_.size()), luck,
            Chronicle{watchers_, earlier_ticks_}};
}

bool Contest::withdraw(int seat) {
    tallies_[seat].withdrawn = true;
    if (finished()) {
        return false;
    }
    battle_.withdraw(seat);
    return battle_.finished() && close_round();
}

bool Contest::close_round() {
    count_round();
    if (is_decided()) {
        return false;
    }
    for (std::size_t seat = 0; seat < tallies_.size(); ++seat) {
        tallies_[seat].record.add(battle_.bombers()[seat].record);
    }
    earlier_ticks_ = ticks();
    ++round_number_;
    battle_ = new_battle();
    for (int seat = 0; seat < std::ssize(tallies_); ++seat) {
        if (tallies_[seat].withdrawn) {
            battle_.withdraw(seat);
        }
    }
    return true;
}

void Contest::count_round() {
    std::vector<int> firsts;
    for (int seat = 0; seat < std::ssize(tallies_); ++seat) {
        const int rank = battle_.rank(seat);
        tallies_[seat].ranks += rank;
        if (rank == 1) {
            firsts.push_back(seat);
        }
    }
    const auto team_of = [this](int seat) { return battle_.bombers()[seat].team; };
    if (std::ranges::count(firsts, team_of(firsts.front()), team_of) < std::ssize(firsts)) {
        firsts.clear();
    }
    for (const int seat : firsts) {
        ++tallies_[seat].wins;
    }
    if (round().chronicle().wants_events()) {
        const Json details =
            Json::object({{"round", round_number_ + 1},
                          {"end", name_of(kBattleEnds, battle_.end())},
                          {"winners", Json::array_of(firsts, [](int seat) { return seat + 1; })}});
        round().chronicle().add(round().now(), "round-over", kNoSeat, details, Weight::KeyMoment);
    }
}

bool Contest::is_decided() const {
    unsigned teams_left = 0;
    for (std::size_t seat = 0; seat < tallies_.size(); ++seat) {
        teams_left |= tallies_[seat].withdrawn ? 0U : 1U << battle_.bombers()[seat].team;
    }
    return std::popcount(teams_left) <= 1 || round_number_ + 1 == rules_.best_of ||
           2 * std::ranges::max(tallies_, {}, &Tally::wins).wins > rules_.best_of;
}

int Contest::rank(int seat) const {
    const auto merit = [&](int of) { return std::pair(tallies_[of].wins, -tallies_[of].ranks); };
    return rank_by(merit, seat, std::ssize(tallies_));
}

Record Contest::record(int seat) const {
    Record total = tallies_[seat].record;
    total.add(battle_.bombers()[seat].record);
    return total;
}

void Contest::archive(Archive& archive) {
    archive.number("round", round_number_, {0, rules_.best_of - 1});
    archive.number("earlier_ticks", earlier_ticks_, {0, kMaxSafeInteger / 2});
    archive.each("tallies", tallies_, [&](Tally& tally) {
        archive.number("wins", tally.wins, {0, rules_.best_of});
        archive.number("ranks", tally.ranks, {0, std::int64_t{rules_.best_of} * kMaxBombers});
        archive.flag("withdrawn", tally.withdrawn);
        archive.group("record", [&] { tally.record.archive(archive); });
    });
    if (archive.loading()) {
        battle_ = new_battle();
    }
    archive.group("battle", [&] { battle_.archive(archive); });
}

}  // namespace tw::bomber
