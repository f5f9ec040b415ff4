#include "sim/summary.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/table.hpp"

namespace tw {

void Summary::add(const Result& result) {
    first_seed_ = matches_++ == 0 ? result.seed : first_seed_;
    ticks_ += result.ticks;
    ++ends_[result.end];
    seats_.resize(result.players.size());
    const auto firsts = std::ranges::count(result.players, 1, &PlayerResult::rank);
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        const PlayerResult& player = result.players[seat];
        SeatTotals& totals = seats_[seat];
        totals.bot = player.bot;
        if (player.rank == 1) {
            ++(firsts == 1 ? totals.wins : totals.draws);
            totals.points += 1.0 / static_cast<double>(firsts);
        }
        const std::vector<JsonView::Member> stats = JsonView(player.stats).members();
        totals.stats.resize(stats.size());
        for (std::size_t index = 0; index < stats.size(); ++index) {
            totals.stats[index].first = stats[index].key;
            totals.stats[index].second += stats[index].value.long_integer(0, kMaxSafeInteger);
        }
    }
}

std::string Summary::text() const {
    if (matches_ == 0) {
        return "No matches were played.\n";
    }
    std::vector<std::string> heading = {"seat", "bot", "wins", "draws", "losses", "share"};
    for (const auto& [name, total] : seats_.front().stats) {
        heading.push_back(name);
    }
    Table table(heading, 2);
    for (const SeatTotals& seat : seats_) {
        std::vector<std::string> row = {std::to_string(&seat - seats_.data() + 1),
                                        seat.bot,
                                        std::to_string(seat.wins),
                                        std::to_string(seat.draws),
                                        std::to_string(matches_ - seat.wins - seat.draws),
                                        percent_text(seat.points / static_cast<double>(matches_))};
        for (const auto& [name, total] : seat.stats) {
            row.push_back(std::to_string(total));
        }
        table.add(std::move(row));
    }
    std::vector<std::string> ends;
    ends.reserve(ends_.size());
    for (const auto& [end, count] : ends_) {
        ends.push_back(fmt::format("{} {}", end, count));
    }
    return fmt::format("{} from seed {}, {} on average\nEnded by: {}\n\n{}",
                       count_of(matches_, "match"), first_seed_,
                       count_of(ticks_ / matches_, "tick"), join(ends, ", "), table.text());
}

}  // namespace tw
