#include "arena/results.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "arena/consistency.hpp"
#include "arena/records.hpp"
#include "arena/repeats.hpp"
#include "arena/result_files.hpp"

namespace tw {
namespace {

// Files that belong together: a tournament's journals, or else the other inputs of one folder.
struct ResultSource {
    RunDirectory folder;
    bool is_run = false;
    int input = 0;  // The first that named it.
    std::vector<std::string> paths;
};

void add_to_source(std::vector<ResultSource>& sources, const std::filesystem::path& path,
                   int input) {
    const RunDirectory folder(path.has_parent_path() ? path.parent_path() : ".");
    const bool is_run = is_journal_name(path) && folder.holds_run();
    const auto is_its_source = [&](const ResultSource& source) {
        std::error_code ignored;
        return source.is_run == is_run && equivalent(source.folder.path(), folder.path(), ignored);
    };
    const auto found = std::ranges::find_if(sources, is_its_source);
    (found != sources.end() ? *found : sources.emplace_back(ResultSource{folder, is_run, input}))
        .paths.push_back(path);
}

// These are skipped, so that a user can give DIR/*.
bool is_other_part_of_run(const std::filesystem::path& path) {
    constexpr auto kNames =
        std::to_array<std::string_view>({"run.json", "records", "bots", "slurm", "report.html"});
    return std::ranges::count(kNames, path.filename().string()) > 0 &&
           RunDirectory(path.parent_path()).holds_run();
}

std::vector<ResultSource> sources_of(std::span<const std::string> inputs) {
    std::vector<ResultSource> sources;
    for (const std::string& input : inputs) {
        std::error_code ignored;
        if (inputs.size() > 1 && is_other_part_of_run(input)) {
            continue;
        }
        const std::vector<std::string> paths = std::filesystem::is_directory(input, ignored)
                                                   ? RunDirectory(input).journal_paths()
                                                   : std::vector{input};
        if (paths.empty()) {
            fail("{}: no results*.jsonl here; give a directory that botarena run wrote", input);
        }
        for (const std::string& path : paths) {
            add_to_source(sources, path, static_cast<int>(&input - inputs.data()));
        }
    }
    if (inputs.empty()) {
        add_to_source(sources, "-", 0);
    }
    return sources;
}

std::string gaps_text(std::span<const MatchRange> gaps) {
    constexpr std::size_t kMostShown = 5;
    std::vector<std::string> parts;
    for (const auto& [first, last] : gaps.first(std::min(gaps.size(), kMostShown))) {
        parts.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
    }
    return join(parts, ", ") + (gaps.size() > kMostShown ? ", ..." : "");
}

std::string shards_text(std::span<const MatchRange> gaps, int seats, int count) {
    std::set<int> shards;
    for (const auto& [first, last] : gaps) {
        // Twice as many blocks as shards hold one of each.
        const std::int64_t end = std::min(last / seats, first / seats + 2 * std::int64_t{count});
        for (std::int64_t block = first / seats; block <= end; ++block) {
            shards.insert(Shard::of_block(block, count));
        }
    }
    std::vector<MatchRange> ranges;
    for (const int shard : shards) {
        if (ranges.empty() || ranges.back().last + 1 < shard) {
            ranges.push_back({shard, shard});
        }
        ranges.back().last = shard;
    }
    return fmt::format(", from shard {} of {}", gaps_text(ranges), count);
}

class ResultReader {
public:
    ResultReader(const VisitResult& visit, const Warn& warn, bool is_one_run)
        : visit_(visit),
          warn_(warn),
          is_one_run_(is_one_run),
          consistency_(is_one_run ? ConsistencyChecker::Scope::EachMap
                                  : ConsistencyChecker::Scope::AllResults,
                       warn) {}

    void read_run(const ResultSource& source) {
        Tournament tournament = source.folder.settings();
        consistency_.add(tournament);
        const MergedJournals merged = merge_journals(
            source.paths, tournament,
            [&](const ParsedResult& result) { take(result, tournament.referee.has_value()); },
            source.input);
        consistency_.warn_of_rules();
        std::map<std::string, Timing> times;
        add_recorded_times(source.folder, times);
        for (const auto& [label, timing] : times) {
            summary_.timing.add(timing);
        }
        summary_.repeats += merged.repeats;
        note_gaps(source, merged.matches, tournament.plan.seats);
        if (is_one_run_) {
            summary_.tournament = std::move(tournament);
        }
    }

    // Numbered results are stored in the order that they finished, and visited in order of match.
    void read_files(const ResultSource& source) {
        std::multimap<std::int64_t, ParsedResult> early;
        MatchSet matches;
        std::int64_t due = 0;
        int seats = 1;
        const auto reorder = [&](ParsedResult result) {
            if (!result.match) {
                take(result);
            } else {
                seats = static_cast<int>(result.players.size());
                matches.insert(*result.match);
                early.emplace(*result.match, std::move(result));
            }
            for (; !early.empty() && early.begin()->first <= due; early.erase(early.begin())) {
                due = std::max(due, early.begin()->first + 1);
                take(early.begin()->second);
            }
        };
        for (const std::string& path : source.paths) {
            // A shard that has only just begun has an empty journal.
            std::error_code ignored;
            if (!is_journal_name(path) || std::filesystem::file_size(path, ignored) != 0) {
                read_result_file(path, reorder);
            }
        }
        for (const auto& [match, result] : early) {
            take(result);
        }
        if (std::ranges::all_of(source.paths, is_journal_name)) {
            note_gaps(source, matches, seats);
        }
    }

    ReadSummary finish() {
        summary_.repeats += filter_.flush(visit_);
        if (summary_.repeats > 0) {
            warn_(fmt::format("left out {} of matches that were already counted",
                              count_of(summary_.repeats, "repeat")));
        }
        return std::move(summary_);
    }

private:
    // A referee's hash covers only its reply. Outside its run, its results show by having no ticks.
    void take(const ParsedResult& result, bool is_refereed = false) {
        const bool has_state = !is_refereed && !result.hash.empty() && result.ticks > 0;
        consistency_.add(result);
        // A run's warning waits until its journals have proved sound.
        if (!result.is_scheduled) {
            consistency_.warn_of_rules();
        }
        if (is_one_run_ || filter_.admits(result, has_state ? RepeatFilter::Evidence::WholeState
                                                            : RepeatFilter::Evidence::RanksOnly)) {
            visit_(result);
        }
    }

    void note_gaps(const ResultSource& source, const MatchSet& matches, int seats) {
        const ReadSummary own{.gaps = matches.gaps()};
        if (own.gaps.empty()) {
            return;
        }
        const std::optional<int> shards = source.folder.shard_count();
        warn_(fmt::format("{} has gaps, with {} missing: {}{}", source.folder.path().string(),
                          count_of(own.missing(), "match"), gaps_text(own.gaps),
                          shards ? shards_text(own.gaps, seats, *shards) : ""));
        summary_.gaps.insert(summary_.gaps.end(), own.gaps.begin(), own.gaps.end());
    }

    const VisitResult& visit_;
    const Warn& warn_;
    bool is_one_run_;
    ReadSummary summary_;
    RepeatFilter filter_;
    ConsistencyChecker consistency_;
};

}  // namespace

std::int64_t ReadSummary::missing() const {
    std::int64_t total = 0;
    for (const MatchRange& gap : gaps) {
        total += gap.size();
    }
    return total;
}

ReadSummary read_results(std::span<const std::string> inputs, const VisitResult& visit,
                         const Warn& warn) {
    const std::vector<ResultSource> sources = sources_of(inputs);
    ResultReader reader(visit, warn, sources.size() == 1 && sources.front().is_run);
    for (const ResultSource& source : sources) {
        if (source.is_run) {
            reader.read_run(source);
        } else {
            reader.read_files(source);
        }
    }
    return reader.finish();
}

}  // namespace tw
