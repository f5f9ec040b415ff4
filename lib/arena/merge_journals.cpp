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

// Holds results back until all earlier ones that exist have come.
class ReorderBuffer {
public:
    ReorderBuffer(const MatchSet& matches, const VisitResult& visit)
        : matches_(matches), visit_(visit), due_(matches.first_from(0)) {}

    void offer(NumberedResult&& next) {
        if (next.match == due_) {
            pass_on(next.match, next.result);
        } else if (due_ && next.match > due_ && matches_.contains(next.match)) {
            early_.try_emplace(next.match, std::move(next.result));
        }
        for (; !early_.empty() && early_.begin()->first == due_; early_.erase(early_.begin())) {
            pass_on(early_.begin()->first, early_.begin()->second);
        }
    }

    // Anything is left only if a journal shrank while it was read.
    void flush() const {
        for (const auto& [match, result] : early_) {
            visit_(result);
        }
    }

private:
    void pass_on(std::int64_t match, const ParsedResult& result) {
        visit_(result);
        due_ = matches_.first_from(match + 1);
    }

    const MatchSet& matches_;
    const VisitResult& visit_;
    std::optional<std::int64_t> due_;
    std::map<std::int64_t, ParsedResult> early_;
};

}  // namespace

// A first pass finds which matches there are, so that the second never waits for one in vain.
MergedJournals merge_journals(std::span<const std::string> paths, const Tournament& tournament,
                              const VisitResult& visit, int input) {
    reserve_descriptors(std::ssize(paths), "join some journals with cat");
    MergedJournals merged;
    std::deque<ResultCursor> cursors;
    using Position = std::pair<std::int64_t, std::size_t>;  // A cursor's last match, and which.
    std::priority_queue<Position, std::vector<Position>, std::greater<>> furthest_behind;
    for (const std::string& path : paths) {
        ResultCursor first_pass(path, tournament, input);
        while (const std::optional<NumberedResult> next = first_pass.next()) {
            merged.repeats += merged.matches.insert(next->match) ? 0 : 1;
        }
        furthest_behind.emplace(-1, cursors.size());
        cursors.emplace_back(path, tournament, input);
    }
    ReorderBuffer buffer(merged.matches, visit);
    while (!furthest_behind.empty()) {
        const std::size_t index = furthest_behind.top().second;
        furthest_behind.pop();
        if (std::optional<NumberedResult> next = cursors[index].next()) {
            furthest_behind.emplace(next->match, index);
            buffer.offer(std::move(*next));
        }
    }
    buffer.flush();
    return merged;
}

}  // namespace tw
