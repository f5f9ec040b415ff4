#include <algorithm>
#include <deque>
#include <queue>

#include "arena/journal.hpp"
#include "arena/results.hpp"
#include "outside/process.hpp"

namespace tw {
namespace {

struct NumberedResult {
    std::int64_t match;
    ParsedResult result;
};

class ResultCursor {
public:
    ResultCursor(const std::string& path, const Tournament& tournament, int input)
        : reader_(path), tournament_(tournament), input_(input) {}

    std::optional<NumberedResult> next() {
        const std::optional<std::string_view> line = reader_.next();
        if (!line) {
            return std::nullopt;
        }
        try {
            ParsedResult result = parse_result(*line, reader_.line_number());
            result.is_scheduled = true;
            result.input = input_;
            const std::int64_t match = number_of(result);
            return NumberedResult{match, std::move(result)};
        } catch (const Error& error) {
            const bool has_line = std::string_view(error.what()).starts_with("line ");
            fail("{}: {}{}; remove the line, and a resumed run plays what is missing",
                 reader_.path(), has_line ? "" : fmt::format("line {}: ", reader_.line_number()),
                 error.what());
        }
    }

private:
    std::int64_t number_of(const ParsedResult& result) const {
        const SchedulePlan& plan = tournament_.plan;
        // A result with a round may be of a bot that was added after run.json was read.
        const auto is_unknown_bot = [&](const ParsedResult::Player& player) {
            return !result.round && !tournament_.find_bot(player.bot);
        };
        const std::int64_t match = result.match.value_or(-1);
        const std::int64_t block = match / plan.seats;
        const char* mismatch = match < 0 || result.block != block   ? "match number"
                               : result.game != tournament_.game    ? "game"
                               : result.seed != plan.seed_of(block) ? "seed"
                               : std::ssize(result.players) != plan.seats ||
                                       std::ranges::any_of(result.players, is_unknown_bot)
                                   ? "line-up"
                                   : nullptr;
        if (mismatch != nullptr) {
            fail("this result's {} does not fit run.json, so it is from another run", mismatch);
        }
        return match;
    }

    JournalReader reader_;
    const Tournament& tournament_;
    int input_;
};

// Reads every result, file by file, and so fails on the first that is wrong.
MatchSet matches_in(std::span<const std::string> paths, const Tournament& tournament) {
    MatchSet matches;
    for (const std::string& path : paths) {
        ResultCursor cursor(path, tournament, 0);
        while (const std::optional<NumberedResult> next = cursor.next()) {
            matches.insert(next->match);
        }
    }
    return matches;
}

// Holds results back until all earlier ones have come.
class ReorderBuffer {
public:
    explicit ReorderBuffer(const VisitResult& visit) : visit_(visit) {}

    void offer(NumberedResult&& next) {
        if (expected_ && !expected_->contains(next.match)) {
            return;
        }
        if (!merged_.matches.insert(next.match)) {
            ++merged_.repeats;
        } else if (next.match == due_) {
            visit_due(next.match, next.result);
            pass_on();
        } else {
            early_.try_emplace(next.match, std::move(next.result));
        }
    }

    // Whether so many are held back that the one they wait for may be missing for good.
    bool is_stuck() const {
        constexpr std::size_t kMostHeld = 10'000;
        return !expected_ && early_.size() > kMostHeld;
    }

    // From now on, other matches are neither awaited nor taken.
    void expect_only(MatchSet matches) {
        due_ = matches.first_from(due_.value_or(0));
        expected_ = std::move(matches);
        pass_on();
    }

    MergedJournals finish() {
        for (const auto& [match, result] : early_) {
            visit_(result);
        }
        return std::move(merged_);
    }

private:
    void visit_due(std::int64_t match, const ParsedResult& result) {
        visit_(result);
        due_ = expected_ ? expected_->first_from(match + 1) : match + 1;
    }

    void pass_on() {
        for (; !early_.empty() && early_.begin()->first == due_; early_.erase(early_.begin())) {
            visit_due(early_.begin()->first, early_.begin()->second);
        }
    }

    const VisitResult& visit_;
    MergedJournals merged_;
    std::optional<MatchSet> expected_;
    std::optional<std::int64_t> due_ = 0;
    std::map<std::int64_t, ParsedResult> early_;
};

// Only journals that have a gap are read twice, to learn which matches not to wait for.
MergedJournals merge_in_order(std::span<const std::string> paths, const Tournament& tournament,
                              const VisitResult& visit, int input) {
    std::deque<ResultCursor> cursors;
    using Position = std::pair<std::int64_t, std::size_t>;  // A cursor's last match, and which.
    std::priority_queue<Position, std::vector<Position>, std::greater<>> furthest_behind;
    for (const std::string& path : paths) {
        furthest_behind.emplace(-1, cursors.size());
        cursors.emplace_back(path, tournament, input);
    }
    ReorderBuffer buffer(visit);
    while (!furthest_behind.empty()) {
        const std::size_t index = furthest_behind.top().second;
        furthest_behind.pop();
        if (std::optional<NumberedResult> next = cursors[index].next()) {
            furthest_behind.emplace(next->match, index);
            buffer.offer(std::move(*next));
        }
        if (buffer.is_stuck()) {
            buffer.expect_only(matches_in(paths, tournament));
        }
    }
    return buffer.finish();
}

}  // namespace

MergedJournals merge_journals(std::span<const std::string> paths, const Tournament& tournament,
                              const VisitResult& visit, int input) {
    reserve_descriptors(std::ssize(paths), "join some journals with cat");
    try {
        return merge_in_order(paths, tournament, visit, input);
    } catch (const Error&) {
        // Of several faults, the one to report is the first in the order of the files.
        matches_in(paths, tournament);
        throw;
    }
}

}  // namespace tw
