#include "arena/tally.hpp"

#include <algorithm>

#include "arena/schedule.hpp"
#include "core/hash.hpp"
#include "core/json_text.hpp"
#include "core/limits.hpp"
#include "project/document.hpp"
#include "sim/result.hpp"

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

}  // namespace

Finish read_finish(JsonView result) {
    if (is_tilewright_document(result.json())) {
        check_document(result, kResultKind);
    } else if (result.json().find("players") == nullptr) {
        fail(R"(wrong kind of document: a result needs "players", each with "bot" and "rank")");
    }
    Finish finish;
    for (const JsonView player : result["players"].items()) {
        const std::optional<JsonView> team = player.find("team");
        finish.players.push_back({player["bot"].text(),
                                  player["rank"].long_integer(0, kMaxSafeInteger),
                                  team ? team->json() : Json()});
    }
    if (finish.players.empty() || finish.players.size() > kMaxBots) {
        result["players"].refuse(fmt::format("a result has from 1 to {} players", kMaxBots));
    }
    if (const std::optional<JsonView> block = result.find("block")) {
        const std::optional<JsonView> seed = result.find("seed");
        finish.block = {seed ? seed->long_integer(0, kMaxSafeInteger) : 0,
                        block->long_integer(0, kMaxSafeInteger)};
    }
    if (result.find("hash") && result.find("seed")) {
        finish.identity = Hasher().add(json_text(result.json())).value();
    }
    return finish;
}

void Tally::add(const Finish& finish) {
    if (finish.identity && !identities_.insert(*finish.identity).second) {
        ++repeats_;
        return;
    }
    ++matches_;
    std::vector<int> numbers;
    for (const Finish::Entry& player : finish.players) {
        const int number = number_of(player.bot);
        bots_[number].matches += std::ranges::count(numbers, number) == 0 ? 1 : 0;
        numbers.push_back(number);
    }
    Sample single;
    Sample& sample = finish.block ? blocks_[*finish.block] : single;
    for (std::size_t one = 0; one < numbers.size(); ++one) {
        for (std::size_t other = 0; other < numbers.size(); ++other) {
            const Finish::Entry& first = finish.players[one];
            const Finish::Entry& second = finish.players[other];
            const bool teammates = !first.team.is_null() && first.team == second.team;
            if (numbers[one] < numbers[other] && !teammates) {
                merge(sample, {numbers[one], numbers[other], first.rank < second.rank,
                               first.rank == second.rank, first.rank > second.rank});
            }
        }
    }
    if (!finish.block) {
        ++single_results_[single];
    }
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

Samples Tally::samples() const {
    Samples all = single_results_;
    for (const auto& [block, sample] : blocks_) {
        ++all[sample];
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
