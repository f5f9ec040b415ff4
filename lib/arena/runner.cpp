#include "arena/runner.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "arena/journal.hpp"
#include "arena/past_pairings.hpp"
#include "arena/results.hpp"
#include "core/parallel.hpp"

namespace tw {
namespace {

// Gives results to the schedule and the SPRT in order of match. In the order that they finish,
// short matches would come first, and the outcome would depend on the number of jobs.
class TournamentProgress {
public:
    explicit TournamentProgress(const Tournament& tournament)
        : tournament_(tournament), schedule_(tournament.schedule()) {
        update_sprt();
    }

    Schedule& schedule() { return *schedule_; }

    // How many matches it took the SPRT to decide, once it has.
    std::optional<std::int64_t> decided_after() const {
        const bool is_decided = sprt_ && sprt_->decision != SprtDecision::Continue;
        return is_decided ? std::optional(tally_.matches()) : std::nullopt;
    }

    void add(const ParsedResult& result) {
        if (!tournament_.sprt && !tournament_.is_adaptive()) {
            return;
        }
        out_of_order_.emplace(result.match.value_or(0), result);
        while (!decided_after() && out_of_order_.contains(tally_.matches())) {
            const ParsedResult next = std::move(out_of_order_.extract(tally_.matches()).mapped());
            schedule_->record(next);
            tally_.add(next);
            if (tally_.matches() % tournament_.plan.seats == 0) {
                update_sprt();
            }
        }
    }

    std::string outcome_text() const {
        return schedule_->outcome_text(tournament_.labels()) + (sprt_ ? sprt_->text() : "");
    }

private:
    void update_sprt() {
        if (tournament_.sprt) {
            sprt_ = sprt_state(*tournament_.sprt, tally_, tournament_.bots[0].label,
                               tournament_.bots[1].label);
        }
    }

    const Tournament& tournament_;
    std::unique_ptr<Schedule> schedule_;
    std::map<std::int64_t, ParsedResult> out_of_order_;
    Tally tally_;
    std::optional<SprtState> sprt_;
};

// The blocks of which only some matches have a result. They are finished as they were begun, even
// if the schedule has changed since, so that the luck of the seats still cancels.
class BegunBlocks {
public:
    explicit BegunBlocks(const Tournament& tournament)
        : tournament_(tournament), pairings_(tournament) {}

    // Takes the stored results in order of match.
    void add(const ParsedResult& result) {
        const std::optional<Pairing> pairing =
            tournament_.states_rounds() ? pairings_.next(result) : std::nullopt;
        const auto is_retired = [this](int bot) { return tournament_.bots[bot].is_retired; };
        if (pairing && std::ranges::none_of(pairing->bots, is_retired)) {
            Block& block = blocks_.try_emplace(pairing->block, Block{*pairing}).first->second;
            if (++block.results == tournament_.plan.seats) {
                blocks_.erase(pairing->block);
            }
        }
    }

    std::optional<Pairing> pairing(std::int64_t match) const {
        const auto block = blocks_.find(match / tournament_.plan.seats);
        return block != blocks_.end() ? std::optional(block->second.first.rotated_for(match))
                                      : std::nullopt;
    }

private:
    struct Block {
        Pairing first;
        int results = 0;
    };

    const Tournament& tournament_;
    PastPairings pairings_;
    std::map<std::int64_t, Block> blocks_;
};

class Runner {
public:
    Runner(const Tournament& tournament, const RunDirectory& directory, const RunScope& scope,
           RunObserver& observer)
        : tournament_(tournament),
          scope_(scope),
          observer_(observer),
          directory_(directory),
          results_(directory.journal_path(scope.shard)),
          watch_(tournament.files),
          progress_(tournament),
          begun_(tournament) {
        if (tournament.outside_seats() > 0 && !tournament.referee) {
            records_.emplace(directory.inputs_path(scope.shard));
        }
        already_played_ =
            merge_journals(directory.journal_paths(), tournament, [&](const ParsedResult& result) {
                progress_.add(result);
                begun_.add(result);
                observer.found(result);
            }).matches;
        observer.began(matches_left(), progress_.schedule());
    }

    void play_matches(const MatchHost& host) {
        try {
            while (const std::optional<Pairing> pairing = next_pairing()) {
                store(host.play(*pairing));
            }
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            failure_ = failure_ ? failure_ : std::current_exception();
            changed_.notify_all();
        }
    }

    RunOutcome finish() {
        // A failure may be that of a bot which has just been retired and edited.
        const bool has_changed = have_bots_changed();
        if (failure_ && !has_changed) {
            std::rethrow_exception(failure_);
        }
        RunOutcome report{played_, already_played_.size() + played_, progress_.outcome_text(),
                          std::max(already_played_.end(), next_), has_changed};
        if (records_) {
            records_->sync();
        }
        results_.sync();
        // Matches that ran on beside the deciding one could undo the decision for a later reader.
        const std::int64_t end = progress_.decided_after().value_or(report.results);
        if (end < report.results) {
            results_.retain([&](std::string_view line) { return parse_result(line).match < end; });
            report.played = std::max<std::int64_t>(0, report.played - (report.results - end));
            report.results = end;
        }
        return report;
    }

private:
    using Clock = std::chrono::steady_clock;

    bool is_wanted(std::int64_t match) const {
        const Shard shard = scope_.shard.value_or(Shard());
        return Shard::of_block(match / tournament_.plan.seats, shard.count) == shard.index &&
               !already_played_.contains(match);
    }

    std::optional<std::int64_t> matches_left() const {
        constexpr std::int64_t kMostWorthCounting = 100'000'000;
        if (scope_.matches > kMostWorthCounting) {
            return std::nullopt;
        }
        std::int64_t left = 0;
        for (std::int64_t match = 0; match < scope_.matches; ++match) {
            left += is_wanted(match) ? 1 : 0;
        }
        return left;
    }

    bool have_bots_changed() const { return directory_.settings().bots != tournament_.bots; }

    void look_for_changes() {
        constexpr std::chrono::milliseconds kInterval{500};
        if (Clock::now() - last_look_ > kInterval) {
            is_outdated_ = have_bots_changed();
            last_look_ = Clock::now();
        }
    }

    bool is_over() const {
        const bool is_late =
            is_outdated_ || (scope_.duration && Clock::now() - start_ >= *scope_.duration);
        return failure_ || next_ >= scope_.matches || progress_.decided_after() ||
               (is_late && next_ % tournament_.plan.seats == 0 && !already_played_.contains(next_));
    }

    std::optional<Pairing> next_pairing() {
        std::unique_lock lock(mutex_);
        look_for_changes();
        while (!is_over()) {
            if (!is_wanted(next_)) {
                ++next_;
            } else if (next_ < progress_.schedule().paired_matches()) {
                ++in_play_;
                const std::int64_t match = next_++;
                const std::optional<Pairing> begun = begun_.pairing(match);
                return begun ? *begun : progress_.schedule().pairing(match);
            } else if (in_play_ > 0) {
                changed_.wait(lock);
            } else {
                break;
            }
        }
        return std::nullopt;
    }

    // The record comes first, so that no result is without one.
    void store(const MatchOutput& lines) {
        ParsedResult result = parse_result(lines.result);
        result.is_scheduled = true;
        const std::scoped_lock lock(mutex_);
        bool has_new_files = false;
        for (const OpenedFiles& opened : lines.opened) {
            has_new_files |= watch_.add(opened);
        }
        watch_.check();
        if (has_new_files) {
            directory_.add_files(watch_.fingerprints());
        }
        if (records_ && !lines.record.empty()) {
            records_->append(lines.record);
        }
        results_.append(lines.result);
        ++played_;
        --in_play_;
        progress_.add(result);
        for (const auto& [bot, error] : lines.draw_errors) {
            observer_.drew_badly(bot, result.match.value_or(0), error);
        }
        observer_.finished(result);
        changed_.notify_all();
    }

    const Tournament& tournament_;
    const RunScope& scope_;
    RunObserver& observer_;
    const RunDirectory& directory_;
    const Clock::time_point start_ = Clock::now();

    std::mutex mutex_;
    std::condition_variable changed_;
    Journal results_;
    std::optional<Journal> records_;
    FileWatch watch_;
    TournamentProgress progress_;
    BegunBlocks begun_;
    Clock::time_point last_look_ = start_;
    bool is_outdated_ = false;
    MatchSet already_played_;  // The matches that any journal held at the start.
    std::int64_t next_ = 0;
    std::int64_t played_ = 0;
    int in_play_ = 0;
    std::exception_ptr failure_;  // The first; later ones may only follow from it.
};

}  // namespace

RunOutcome play_tournament(const Tournament& tournament, const RunDirectory& directory,
                           const MatchHost& host, const RunScope& scope, RunObserver& observer) {
    Runner runner(tournament, directory, scope, observer);
    const auto play_matches = [&](std::int64_t job) {
        runner.play_matches(host);
        return job;
    };
    parallel_map(scope.jobs, numbers_below(scope.jobs), play_matches, [](std::int64_t /*job*/) {});
    return runner.finish();
}

}  // namespace tw
