#include "botarena/run_console.hpp"

#include <algorithm>

#include "arena/standings.hpp"
#include "core/table.hpp"

namespace tw::cli {
namespace {

// Lines in a log come as far apart as the run is old, within these bounds.
constexpr std::chrono::seconds kShortestLogInterval{10};
constexpr std::chrono::minutes kLongestLogInterval{10};

// What is redrawn must fit a small terminal.
constexpr std::size_t kMostLiveRows = 12;
constexpr std::size_t kMostLiveLines = 20;

// "LLR 1.20  -2.94 [..........|....] 2.94"
std::string llr_gauge(const SprtState& state) {
    constexpr double kLastPlace = 20;
    const double lower = state.test.lower_bound();
    const double upper = state.test.upper_bound();
    const double share = std::clamp((state.llr - lower) / (upper - lower), 0.0, 1.0);
    std::string gauge(static_cast<std::size_t>(kLastPlace) + 1, '.');
    gauge[static_cast<std::size_t>(std::lround(share * kLastPlace))] = '|';
    return fmt::format("LLR {:.2f}  {:.2f} [{}] {:.2f}", state.llr, lower, gauge, upper);
}

std::string first_lines(std::string_view text, std::size_t count) {
    std::string kept;
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    for (const std::string_view line : std::span(lines).first(std::min(count, lines.size()))) {
        kept.append(line).push_back('\n');
    }
    return kept;
}

}  // namespace

void RunConsole::began(std::optional<std::int64_t> matches, const Schedule& schedule) {
    schedule_ = &schedule;
    // The tuner asks for its trials first, and its test is still to come after them.
    if (tournament_.tuning && tournament_.planned_matches) {
        matches = std::max(matches.value_or(0), *tournament_.planned_matches - tally_.matches());
    }
    total_ = matches ? std::optional(tally_.matches() + *matches) : std::nullopt;
    progress_.emplace("match", matches, true).show_above([this] { return table(); });
}

void RunConsole::finished(const ParsedResult& result) {
    tally_.add(result);
    for (const ParsedResult::Player& player : result.players) {
        forfeits_ += player.forfeited() ? 1 : 0;
        if (player.forfeited() && failed_.insert(player.bot).second) {
            report_warning(fmt::format("bot {} forfeits match {} ({}){}{}", quote(player.bot),
                                       result.match.value_or(0), name_of(kStatuses, player.status),
                                       player.reason.empty() ? "" : ": it ", player.reason));
        }
    }
    const Clock::duration interval = std::clamp<Clock::duration>(
        last_logged_ - start_, kShortestLogInterval, kLongestLogInterval);
    if (progress_ && progress_->is_visible()) {
        progress_->advance();
    } else if (Clock::now() - last_logged_ >= interval) {
        report_progress(log_line());
        last_logged_ = Clock::now();
    }
}

void RunConsole::drew_badly(const std::string& bot, std::int64_t match, std::string_view error) {
    if (drew_badly_.insert(bot).second) {
        report_warning(fmt::format("the \"draw\" of bot {} was ignored in match {} {}", quote(bot),
                                   match, error));
    }
}

void RunConsole::ended() {
    progress_.reset();
    schedule_ = nullptr;
    tally_ = {};
}

// Rating hundreds of bots takes a while, so it is kept to a small part of the time.
const std::string& RunConsole::table() {
    constexpr int kRestPerWork = 50;
    if (const Clock::time_point before = Clock::now(); before >= table_due_) {
        table_ = tournament_.tuning ? first_lines(schedule_->outcome_text({}), kMostLiveLines)
                                    : standings_table();
        table_due_ = before + kRestPerWork * (Clock::now() - before);
    }
    return table_;
}

// Below the first rows, only the newest bot has its place shown.
std::string RunConsole::standings_table() const {
    Table standings({"rank", "bot", "Elo", "+/-", "matches", "forfeits"}, 2);
    std::size_t rank = 0;
    for (const Standings::Row& row : rows_of(tally_)) {
        if (++rank <= kMostLiveRows || row.bot == tournament_.bots.back().label) {
            standings.add({std::to_string(rank), row.bot, elo_text(row.rating.elo),
                           format_decimal(row.rating.error, 0), std::to_string(row.totals.matches),
                           std::to_string(row.totals.failures())});
        }
    }
    const std::optional<SprtState> state = sprt();
    return standings.text() + (state ? llr_gauge(*state) + '\n' : "");
}

std::string RunConsole::log_line() const {
    constexpr std::size_t kMostNamed = 3;
    std::vector<std::string> parts = {count_of(tally_.matches(), "result") +
                                      (total_ ? fmt::format(" of {}", *total_) : "")};
    if (!tournament_.tuning) {
        const std::vector<Standings::Row> rows = rows_of(tally_);
        for (const Standings::Row& row : std::span(rows).first(std::min(rows.size(), kMostNamed))) {
            parts.push_back(fmt::format("{} {} +/- {:.0f}", row.bot, elo_text(row.rating.elo),
                                        row.rating.error));
        }
    }
    if (forfeits_ > 0) {
        parts.push_back(count_of(forfeits_, "forfeit"));
    }
    if (const std::optional<SprtState> state = sprt()) {
        parts.push_back(llr_gauge(*state));
    }
    return join(parts, "; ");
}

std::optional<SprtState> RunConsole::sprt() const {
    if (!tournament_.sprt) {
        return std::nullopt;
    }
    return sprt_state(*tournament_.sprt, tally_, tournament_.bots[0].label,
                      tournament_.bots[1].label);
}

}  // namespace tw::cli
