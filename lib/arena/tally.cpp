#include "arena/tally.hpp"

#include <algorithm>

namespace tw {
namespace {

// Keeps the pairs in order of their bots, so that equal samples compare equal.
void merge(std::vector<HeadToHead>& pairs, const HeadToHead& more, std::int64_t times = 1) {
    const auto pair_of = [](const HeadToHead& pair) { return std::pair(pair.first, pair.second); };
    auto position = std::ranges::lower_bound(pairs, pair_of(more), {}, pair_of);
    if (position == pairs.end() || pair_of(*position) != pair_of(more)) {
        position = pairs.insert(position, {more.first, more.second});
    }
    position->wins += times * more.wins;
    position->draws += times * more.draws;
    position->losses += times * more.losses;
}

void add_games(Sample& sample, const ParsedResult& result, std::span<const int> numbers) {
    for (std::size_t one = 0; one < numbers.size(); ++one) {
        for (std::size_t other = 0; other < numbers.size(); ++other) {
            const ParsedResult::Player& first = result.players[one];
            const ParsedResult::Player& second = result.players[other];
            if (numbers[one] < numbers[other] && !first.is_teammate_of(second)) {
                merge(sample, {numbers[one], numbers[other], first.rank < second.rank,
                               first.rank == second.rank, first.rank > second.rank});
            }
        }
    }
}

// The results of one game list their statistics in one order, which spares the search.
void add_stats(std::vector<Statistic>& totals, const ParsedResult::Player& player) {
    constexpr std::size_t kMostStatistics = 64;
    std::size_t position = 0;
    for (const auto& [name, value] : player.stats) {
        if (position >= totals.size() || totals[position].name != name) {
            position = std::ranges::find(totals, name, &Statistic::name) - totals.begin();
        }
        if (position == kMostStatistics) {
            continue;
        }
        Statistic& stat =
            position < totals.size() ? totals[position] : totals.emplace_back(Statistic{name});
        stat.total += value;
        ++stat.count;
        ++position;
    }
}

void add_player(BotTotals& totals, const ParsedResult::Player& player, const ParsedResult& result) {
    add_stats(totals.stats, player);
    if (player.forfeited() && totals.failures() == 0) {
        totals.first_failed_match = result.match;
        totals.first_failure = player.reason;
    }
    totals.timeouts += player.status == Status::Timeout ? 1 : 0;
    totals.crashes += player.status == Status::Crash ? 1 : 0;
    totals.invalid += player.status == Status::Invalid ? 1 : 0;
}

}  // namespace

const Statistic* BotTotals::find_stat(std::string_view name) const {
    const auto found = std::ranges::find(stats, name, &Statistic::name);
    return found != stats.end() ? &*found : nullptr;
}

void Tally::add(const ParsedResult& result) {
    ++matches_;
    std::vector<int> numbers;
    numbers.reserve(result.players.size());
    for (const ParsedResult::Player& player : result.players) {
        const int number = number_of(player.bot);
        bots_[number].totals.matches += std::ranges::count(numbers, number) == 0 ? 1 : 0;
        add_player(bots_[number].totals, player, result);
        numbers.push_back(number);
    }
    if (!result.block) {
        Sample single;
        add_games(single, result, numbers);
        ++closed_[single];
        return;
    }
    const auto entry = open_.try_emplace({result.seed.value_or(0), *result.block}).first;
    OpenBlock& block = entry->second;
    add_games(block.sample, result, numbers);
    block.seats = numbers.size();
    largest_block_ = std::max(largest_block_, ++block.matches);
    if (result.is_scheduled && block.matches == block.seats) {
        ++closed_[block.sample];
        open_.erase(entry);
    }
}

std::optional<int> Tally::find_bot(const std::string& name) const {
    const auto entry = numbers_.find(name);
    return entry != numbers_.end() ? std::optional(entry->second) : std::nullopt;
}

int Tally::number_of(const std::string& bot) {
    const auto [entry, is_new] = numbers_.try_emplace(bot, static_cast<int>(bots_.size()));
    if (is_new) {
        if (bots_.size() == kMaxBots) {
            fail("the results name more than the limit of {} bots", kMaxBots);
        }
        bots_.push_back({bot});
    }
    return entry->second;
}

// Another program's blocks may be shorter than a rotation, so the longest one counts as finished.
Samples Tally::samples(Blocks which) const {
    Samples all = closed_;
    for (const auto& [key, block] : open_) {
        if (which == Blocks::All || block.matches >= std::min(block.seats, largest_block_)) {
            ++all[block.sample];
        }
    }
    return all;
}

std::vector<HeadToHead> head_to_head_totals(const Samples& samples) {
    std::vector<HeadToHead> totals;
    for (const auto& [sample, times] : samples) {
        for (const HeadToHead& pair : sample) {
            merge(totals, pair, times);
        }
    }
    return totals;
}

}  // namespace tw
