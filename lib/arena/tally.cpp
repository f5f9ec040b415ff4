#include "arena/tally.hpp"

#include <algorithm>

namespace tw {
namespace {

// Keeps the meetings in order of their bots, so that equal samples compare equal.
void merge(std::vector<Meeting>& meetings, const Meeting& more, std::int64_t times = 1) {
    const auto pair_of = [](const Meeting& meeting) {
        return std::pair(meeting.first, meeting.second);
    };
    auto place = std::ranges::lower_bound(meetings, pair_of(more), {}, pair_of);
    if (place == meetings.end() || pair_of(*place) != pair_of(more)) {
        place = meetings.insert(place, {more.first, more.second});
    }
    place->wins += times * more.wins;
    place->draws += times * more.draws;
    place->losses += times * more.losses;
}

void add_games(Sample& sample, const Finish& finish, std::span<const int> numbers) {
    for (std::size_t one = 0; one < numbers.size(); ++one) {
        for (std::size_t other = 0; other < numbers.size(); ++other) {
            const Finish::Player& first = finish.players[one];
            const Finish::Player& second = finish.players[other];
            const bool teammates = !first.team.empty() && first.team == second.team;
            if (numbers[one] < numbers[other] && !teammates) {
                merge(sample, {numbers[one], numbers[other], first.rank < second.rank,
                               first.rank == second.rank, first.rank > second.rank});
            }
        }
    }
}

// The results of one game list their statistics in one order, which spares the search.
void add_stats(std::vector<Statistic>& totals, const Finish::Player& player) {
    constexpr std::size_t kMostStatistics = 64;
    std::size_t place = 0;
    for (const auto& [name, value] : player.stats) {
        if (place >= totals.size() || totals[place].name != name) {
            place = std::ranges::find(totals, name, &Statistic::name) - totals.begin();
        }
        if (place == kMostStatistics) {
            continue;
        }
        Statistic& stat =
            place < totals.size() ? totals[place] : totals.emplace_back(Statistic{name});
        stat.total += value;
        ++stat.count;
        ++place;
    }
}

void add_conduct(Conduct& conduct, const Finish::Player& player, const Finish& finish) {
    add_stats(conduct.stats, player);
    if (player.status != Status::Ok && conduct.failures() == 0) {
        conduct.first_failed_match = finish.match;
        conduct.first_failure = player.reason;
    }
    conduct.timeouts += player.status == Status::Timeout ? 1 : 0;
    conduct.crashes += player.status == Status::Crash ? 1 : 0;
    conduct.invalid += player.status == Status::Invalid ? 1 : 0;
}

}  // namespace

const Statistic* Conduct::find_stat(std::string_view name) const {
    const auto found = std::ranges::find(stats, name, &Statistic::name);
    return found != stats.end() ? &*found : nullptr;
}

void Tally::add(const Finish& finish) {
    ++matches_;
    std::vector<int> numbers;
    numbers.reserve(finish.players.size());
    for (const Finish::Player& player : finish.players) {
        const int number = number_of(player.bot);
        bots_[number].conduct.matches += std::ranges::count(numbers, number) == 0 ? 1 : 0;
        add_conduct(bots_[number].conduct, player, finish);
        numbers.push_back(number);
    }
    if (!finish.block) {
        Sample single;
        add_games(single, finish, numbers);
        ++closed_[single];
        return;
    }
    const auto entry = open_.try_emplace({finish.seed.value_or(0), *finish.block}).first;
    OpenBlock& block = entry->second;
    add_games(block.sample, finish, numbers);
    block.seats = numbers.size();
    largest_block_ = std::max(largest_block_, ++block.matches);
    if (finish.is_scheduled && block.matches == block.seats) {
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

// Another program's blocks may be smaller than a rotation, so the largest is the measure too.
Samples Tally::samples(Blocks which) const {
    Samples all = closed_;
    for (const auto& [key, block] : open_) {
        if (which == Blocks::All || block.matches >= std::min(block.seats, largest_block_)) {
            ++all[block.sample];
        }
    }
    return all;
}

std::vector<Meeting> total_meetings(const Samples& samples) {
    std::vector<Meeting> totals;
    for (const auto& [sample, times] : samples) {
        for (const Meeting& meeting : sample) {
            merge(totals, meeting, times);
        }
    }
    return totals;
}

}  // namespace tw
