// The schedule of `botarena tune`. It plays the trials of a search, and tests what that found.
//
// Both compare two versions of the bot on one seed: in a block between them, or in a block each
// against the same opponents. A trial compares "plus" with "minus", and a test "tuned" with
// "start".
#pragma once

#include <array>
#include <deque>

#include "arena/run_directory.hpp"
#include "arena/spsa.hpp"

namespace tw {

// What a run of the tuner has found so far.
struct TuningOutcome {
    // The best guess after so many matches.
    struct Checkpoint {
        std::int64_t matches = 0;
        std::vector<double> values;
    };

    std::vector<Parameter> parameters;
    std::vector<double> values;
    std::string bot;  // With those values, as --bot takes it.
    std::vector<Checkpoint> path;
    std::int64_t matches = 0;
    bool always_forfeited = false;  // There are matches, and no version played one to its end.

    // These are of the test of the present values, if that has begun.
    std::int64_t test_matches = 0;
    std::optional<Estimate> gain;  // In Elo, over the starting bot.

    bool is_improved() const { return gain && gain->low > 0; }

    // A sentence on what the test showed.
    std::string verdict() const;
    std::string text() const;
    Json json() const;
};

class Tuner final : public Schedule {
public:
    // The tournament's bots begin with these versions of the one that is tuned. Any others are its
    // opponents.
    enum Version : std::uint8_t { Start, Tuned, Plus, Minus };
    static constexpr std::array<std::string_view, 4> kLabels = {"start", "tuned", "plus", "minus"};

    explicit Tuner(const Tournament& tournament);

    std::int64_t paired_matches() const override;
    Pairing pairing(std::int64_t match) override;
    std::int64_t matches_per_round() const override { return plan_.matches_per_seed(); }
    void record(const ParsedResult& result) override;
    std::string outcome_text(std::span<const std::string> labels) const override;

    TuningOutcome outcome() const;

private:
    struct Comparison {
        bool is_test = false;
        Spsa::Trial trial;  // In a test, plus has the tuned values and minus the starting ones.
        double advantage = 0;
    };

    void pair_ahead();
    void finish_comparison();
    std::int64_t compared() const { return recorded_ / plan_.matches_per_seed(); }

    SchedulePlan plan_;
    Tuning tuning_;
    Contestant pattern_;
    int opponents_;
    Spsa search_;
    std::deque<Comparison> unfinished_;
    std::int64_t recorded_ = 0;
    bool has_played_through_ = false;  // Whether any version has ended a match without a forfeit.
    Tally test_;
    std::vector<TuningOutcome::Checkpoint> path_;
    std::int64_t stride_ = 1;  // Comparisons from one checkpoint to the next.
};

// Follows the results that a run of the tuner has so far.
TuningOutcome tuning_outcome(const RunDirectory& directory);

}  // namespace tw
