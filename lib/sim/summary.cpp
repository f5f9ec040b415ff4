#include "sim/summary.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/table.hpp"

namespace tw {
namespace {

int count_sides(const Result& result) {
    std::set<int> teams;
    int loners = 0;
    for (const PlayerResult& player : result.players) {
        if (player.team) {
            teams.insert(*player.team);
        } else {
            ++loners;
        }
    }
    return loners + static_cast<int>(teams.size());
}

void add_stats(const Json& stats, Summary::Seat& seat) {
    const std::vector<JsonView::Member> members = JsonView(stats).members();
    seat.stats.resize(members.size());
    for (std::size_t index = 0; index < members.size(); ++index) {
        auto& [name, mean] = seat.stats[index];
        name = members[index].key;
        if (members[index].value.json().is_number()) {
            mean.add(members[index].value.number(-kMaxSafeInteger, kMaxSafeInteger));
        }
    }
}

}  // namespace

Estimate share_of(double points, std::int64_t trials) {
    if (trials == 0) {
        return {0, 0, 1};
    }
    const auto count = static_cast<double>(trials);
    const double share = points / count;
    const double pull = kZ95 * kZ95;
    const double middle = (points + pull / 2) / (count + pull);
    const double reach =
        kZ95 * std::sqrt(std::max(points * (1 - share), 0.0) + pull / 4) / (count + pull);
    return {share, std::max(middle - reach, 0.0), std::min(middle + reach, 1.0)};
}

// Welford's way, which loses no digits however long the batch.
void Mean::add(double value) {
    const double distance = value - mean_;
    mean_ += distance / static_cast<double>(++count_);
    squares_ += distance * (value - mean_);
}

Estimate Mean::estimate() const {
    const auto count = static_cast<double>(count_);
    const double reach = count_ > 1 ? kZ95 * std::sqrt(squares_ / (count - 1) / count) : 0;
    return {mean_, mean_ - reach, mean_ + reach};
}

std::string share_text(const Estimate& share) {
    constexpr double kPercent = 100;
    return fmt::format("{} ({:.1f}–{:.1f})", percent_text(share.value), kPercent * share.low,
                       kPercent * share.high);
}

std::string mean_text(double mean) {
    constexpr double kLarge = 100;
    const double size = std::abs(mean);
    return fmt::format("{:.{}f}", mean, size >= kLarge ? 0 : size >= 1 ? 2 : 3);
}

void Summary::add(const Result& result) {
    if (matches() == 0) {
        first_seed_ = result.seed;
        sides_ = count_sides(result);
    }
    ticks_.add(static_cast<double>(result.ticks));
    ++ends_[result.end];
    seats_.resize(result.players.size());
    // A side without a rival plays against the map.
    const bool is_alone = sides_ == 1;
    const bool is_lost = is_alone && (result.lone_result == LoneResult::Lost ||
                                      result.players.front().status != Status::Ok);
    const bool ties_with_map = is_alone && !is_lost && result.lone_result == LoneResult::Drawn;
    const int firsts = sides_in_first_place(result) + int{ties_with_map};
    draws_ += firsts > 1 ? 1 : 0;
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        const PlayerResult& player = result.players[index];
        Seat& seat = seats_[index];
        seat.bot = player.bot;
        if (player.rank == 1 && !is_lost) {
            ++(firsts == 1 ? seat.wins : seat.draws);
            seat.points += 1.0 / firsts;
        }
        add_stats(player.stats, seat);
    }
}

double Summary::seat_bias() const {
    const double equal = 1.0 / sides_;
    double bias = 0;
    for (const Seat& seat : seats_) {
        const Estimate won = share_of(static_cast<double>(seat.wins), matches() - draws_);
        bias = std::max({bias, equal - won.low, won.high - equal});
    }
    return bias;
}

std::string Summary::text() const {
    if (matches() == 0) {
        return "No matches were played.\n";
    }
    std::vector<std::string> heading = {"seat", "bot", "wins", "draws", "losses", "share"};
    for (const auto& [name, mean] : seats_.front().stats) {
        heading.push_back(std::ranges::count(heading, name) > 0 ? "mean_" + name : name);
    }
    Table table(heading, 2);
    for (const Seat& seat : seats_) {
        std::vector<std::string> row = {std::to_string(&seat - seats_.data() + 1),
                                        seat.bot,
                                        std::to_string(seat.wins),
                                        std::to_string(seat.draws),
                                        std::to_string(matches() - seat.wins - seat.draws),
                                        percent_text(share(seat).value)};
        for (const auto& [name, mean] : seat.stats) {
            row.push_back(mean.count() > 0 ? mean_text(mean.estimate().value) : "-");
        }
        table.add(std::move(row));
    }
    const std::vector<std::string> ends = map_to_vector(
        ends_, [](const auto& end) { return fmt::format("{} {}", end.first, end.second); });
    return fmt::format(
        "{} from seed {}, {} on average\nEnded by: {}\n\n{}", count_of(matches(), "match"),
        first_seed_, count_of(std::llround(ticks().value), "tick"), join(ends, ", "), table.text());
}

}  // namespace tw
