// A tournament's directory: run.json, which says what is being played, and results.jsonl, to which
// each result is appended. Everything else is derived from the two, so a run that was interrupted
// at any moment can go on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/file.hpp"
#include "core/json.hpp"
#include "core/random.hpp"

namespace tw {

class Journal {
public:
    // Creates the directory if need be, and locks it against other runs.
    explicit Journal(const std::string& directory);

    // The seed of the run that is already there, if any.
    std::optional<Seed> stored_seed() const { return stored_seed_; }

    // Records a new run's settings, or checks that they are those of the run that is there.
    void begin(const Json& settings);

    // Results are appended in order, so these are matches 0 to played() - 1.
    std::int64_t played() const { return played_; }

    void append(std::string_view line);

private:
    void count_results();
    void check_next_result(std::string_view line);

    std::string directory_;
    File results_;
    std::optional<Json> stored_settings_;
    std::optional<Seed> stored_seed_;
    std::int64_t played_ = 0;
};

constexpr std::string_view kTournamentKind = "tournament";

// The files results*.jsonl of a directory, in order of name. Fails if there are none.
std::vector<std::string> journal_files(const std::string& directory);

}  // namespace tw
