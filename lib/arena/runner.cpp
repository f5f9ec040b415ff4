#include "arena/runner.hpp"

#include <condition_variable>
#include <mutex>

#include "arena/journal.hpp"
#include "arena/results.hpp"
#include "core/parallel.hpp"

namespace tw {
namespace {

// Gives results to the schedule and the SPRT in order of match. In the order that they finish,
// short matches would come first, and the outcome would depend on the number of jobs.
class Course {
public:
    explicit Course(const Tournament& tournament)
        : tournament_(tournament), schedule_(tournament.schedule()) {
        test();
    }

    const Schedule& schedule() const { return *schedule_; }

    // How many matches it took the SPRT to decide, once it has.
    std::optional<std::int64_t> decided_after() const {
        const bool is_decided = sprt_ && sprt_->decision != SprtDecision::Continue;
        return is_decided ? std::optional(tally_.matches()) : std::nullopt;
    }

    void add(const Finish& finish) {
        if (!tournament_.sprt && !tournament_.plan.is_staged()) {
            return;
        }
        early_.emplace(finish.match.value_or(0), finish);
        while (!decided_after() && early_.contains(tally_.matches())) {
            const Finish next = std::move(early_.extract(tally_.matches()).mapped());
            schedule_->record(next);
            tally_.add(next);
            if (tally_.matches() % tournament_.plan.seats == 0) {
                test();
            }
        }
    }

    std::string account() const {
        return schedule_->account(tournament_.labels()) + (sprt_ ? sprt_->text() : "");
    }

private:
    void test() {
        if (tournament_.sprt) {
            sprt_ = sprt_state(*tournament_.sprt, tally_, tournament_.bots[0].label,
                               tournament_.bots[1].label);
        }
    }

    const Tournament& tournament_;
    std::unique_ptr<Schedule> schedule_;
    std::map<std::int64_t, Finish> early_;
    Tally tally_;
    std::optional<SprtState> sprt_;
};

class Runner {
public:
    Runner(const Tournament& tournament, const RunDirectory& directory, const Shift& shift,
           RunObserver& observer)
        : tournament_(tournament),
          shift_(shift),
          observer_(observer),
          directory_(directory),
          results_(directory.journal_path(shift.shard)),
          watch_(tournament.files),
          course_(tournament) {
        if (tournament.outside_seats() > 0 && !tournament.referee) {
            records_.emplace(directory.inputs_path(shift.shard));
        }
        found_ = merge_journals(directory.journal_paths(), tournament, [&](const Finish& finish) {
                     course_.add(finish);
                 }).matches;
        observer.began(matches_left());
    }

    void work(const Host& host) {
        try {
            while (const std::optional<Pairing> pairing = take()) {
                deliver(host.play(*pairing));
            }
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            failure_ = failure_ ? failure_ : std::current_exception();
            changed_.notify_all();
        }
    }

    ShiftReport finish() {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        ShiftReport report{played_, found_.size() + played_, course_.account()};
        if (records_) {
            records_->sync();
        }
        results_.sync();
        // Matches that ran on beside the deciding one could undo the decision for a later reader.
        const std::int64_t end = course_.decided_after().value_or(report.results);
        if (end < report.results) {
            results_.retain([&](std::string_view line) { return parse_finish(line).match < end; });
            report.played = std::max<std::int64_t>(0, report.played - (report.results - end));
            report.results = end;
        }
        return report;
    }

private:
    using Clock = std::chrono::steady_clock;

    bool is_wanted(std::int64_t match) const {
        const Shard shard = shift_.shard.value_or(Shard());
        return Shard::of_block(match / tournament_.plan.seats, shard.count) == shard.index &&
               !found_.contains(match);
    }

    std::optional<std::int64_t> matches_left() const {
        constexpr std::int64_t kMostWorthCounting = 100'000'000;
        if (shift_.matches > kMostWorthCounting) {
            return std::nullopt;
        }
        std::int64_t left = 0;
        for (std::int64_t match = 0; match < shift_.matches; ++match) {
            left += is_wanted(match) ? 1 : 0;
        }
        return left;
    }

    bool is_over() const {
        const bool is_late = shift_.duration && Clock::now() - start_ >= *shift_.duration;
        return failure_ || next_ >= shift_.matches || course_.decided_after() ||
               (is_late && next_ % tournament_.plan.seats == 0 && !found_.contains(next_));
    }

    std::optional<Pairing> take() {
        std::unique_lock lock(mutex_);
        while (!is_over()) {
            if (!is_wanted(next_)) {
                ++next_;
            } else if (next_ < course_.schedule().paired()) {
                ++in_play_;
                return course_.schedule().pairing(next_++);
            } else if (in_play_ > 0) {
                changed_.wait(lock);
            } else {
                break;
            }
        }
        return std::nullopt;
    }

    // The record comes first, so that no result is without one.
    void deliver(const PlayedLines& lines) {
        Finish finish = parse_finish(lines.result);
        finish.is_scheduled = true;
        const std::scoped_lock lock(mutex_);
        bool has_new_files = false;
        for (const OpenedFiles& opened : lines.opened) {
            has_new_files |= watch_.add(opened);
        }
        watch_.check();
        if (has_new_files) {
            directory_.add_files(watch_.prints());
        }
        if (records_ && !lines.record.empty()) {
            records_->append(lines.record);
        }
        results_.append(lines.result);
        ++played_;
        --in_play_;
        course_.add(finish);
        observer_.finished(finish);
        changed_.notify_all();
    }

    const Tournament& tournament_;
    const Shift& shift_;
    RunObserver& observer_;
    const RunDirectory& directory_;
    const Clock::time_point start_ = Clock::now();

    std::mutex mutex_;
    std::condition_variable changed_;
    Journal results_;
    std::optional<Journal> records_;
    FileWatch watch_;
    Course course_;
    MatchSet found_;  // In any journal, at the start.
    std::int64_t next_ = 0;
    std::int64_t played_ = 0;
    int in_play_ = 0;
    std::exception_ptr failure_;  // The first; later ones may only follow from it.
};

}  // namespace

ShiftReport run_shift(const Tournament& tournament, const RunDirectory& directory, const Host& host,
                      const Shift& shift, RunObserver& observer) {
    Runner runner(tournament, directory, shift, observer);
    const auto work = [&](std::int64_t job) {
        runner.work(host);
        return job;
    };
    parallel_map(shift.jobs, numbers_below(shift.jobs), work, [](std::int64_t /*job*/) {});
    return runner.finish();
}

}  // namespace tw
