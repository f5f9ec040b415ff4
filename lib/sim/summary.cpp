#include "sim/summary.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/table.hpp"

namespace tw {
namespace {

// Three or four digits that matter.
std::string mean_text(double mean) {
    constexpr double kLarge = 100;
    const double size = std::abs(mean);
    return fmt::format("{:.{}f}", mean, size >= kLarge ? 0 : size >= 1 ? 2 : 3);
}

}  // namespace

void Summary::add(const Result& result) {
    first_seed_ = matches_++ == 0 ? result.seed : first_seed_;
    ticks_ += result.ticks;
    ++ends_[result.end];
    seats_.resize(result.players.size());
    const int firsts = sides_in_first_place(result);
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        const PlayerResult& player = result.players[seat];
        SeatTotals& totals = seats_[seat];
        totals.bot = player.bot;
        if (player.rank == 1) {
            ++(firsts == 1 ? totals.wins : totals.draws);
            totals.points += 1.0 / firsts;
        }
        const std::vector<JsonView::Member> stats = JsonView(player.stats).members();
        totals.stats.resize(stats.size());
        for (std::size_t index = 0; index < stats.size(); ++index) {
            Mean& mean = totals.stats[index];
            mean.name = stats[index].key;
            if (stats[index].value.json().is_number()) {
                mean.sum += stats[index].value.number(-kMaxSafeInteger, kMaxSafeInteger);
                ++mean.count;
            }
        }
    }
}

std::string Summary::text() const {
    if (matches_ == 0) {
        return "No matches were played.\n";
    }
    std::vector<std::string> heading = {"seat", "bot", "wins", "draws", "losses", "share"};
    for (const Mean& mean : seats_.front().stats) {
        heading.push_back(mean.name);
    }
    Table table(heading, 2);
    for (const SeatTotals& seat : seats_) {
        std::vector<std::string> row = {std::to_string(&seat - seats_.data() + 1),
                                        seat.bot,
                                        std::to_string(seat.wins),
                                        std::to_string(seat.draws),
                                        std::to_string(matches_ - seat.wins - seat.draws),
                                        percent_text(seat.points / static_cast<double>(matches_))};
        for (const Mean& mean : seat.stats) {
            row.push_back(mean.count > 0 ? mean_text(mean.sum / static_cast<double>(mean.count))
                                         : "-");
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
