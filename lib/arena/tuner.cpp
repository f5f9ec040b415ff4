#include "arena/tuner.hpp"

#include <algorithm>
#include <cassert>

#include "arena/ratings.hpp"
#include "arena/results.hpp"
#include "core/table.hpp"
#include "project/document.hpp"

namespace tw {
namespace {

// A trial is proposed from the results of all but this many before it, so that they can be played
// at once, and the outcome does not depend on the number of jobs.
constexpr std::size_t kTrialsInPlay = 16;

constexpr std::size_t kLongestPath = 200;
constexpr std::uint64_t kTrialStream = 1'000'001;

// The share of the points that the seats with this label took from the other seats.
double score_of(std::string_view label, const ParsedResult& result) {
    HeadToHead games;
    for (const ParsedResult::Player& own : result.players) {
        for (const ParsedResult::Player& other : result.players) {
            if (own.bot == label && other.bot != label && !own.is_teammate_of(other)) {
                games.add(own.rank, other.rank);
            }
        }
    }
    return games.games() > 0 ? games.points() / games.games() : 0;
}

std::optional<Estimate> gain_in(const Tally& test) {
    const std::optional<int> start = test.find_bot(std::string(Tuner::kLabels[Tuner::Start]));
    const std::optional<int> tuned = test.find_bot(std::string(Tuner::kLabels[Tuner::Tuned]));
    if (!start || !tuned) {
        return std::nullopt;
    }
    const std::vector<Rating> ratings =
        fit_ratings(static_cast<int>(test.bots().size()), test.samples(), kUsualPriorDraws,
                    RatingAnchor{*start, 0});
    return ratings[*tuned].group == ratings[*start].group
               ? std::optional(ratings[*tuned].estimate())
               : std::nullopt;
}

}  // namespace

Tuner::Tuner(const Tournament& tournament)
    : plan_(tournament.plan),
      tuning_(tournament.tuning.value_or(Tuning())),
      pattern_(tournament.bots.at(Tuned)),
      opponents_(static_cast<int>(std::ssize(tournament.bots) - std::ssize(kLabels))),
      search_(tuning_.parameters),
      path_{{0, search_.values()}} {
    pair_ahead();
}

std::int64_t Tuner::paired_matches() const {
    return (compared() + std::ssize(unfinished_)) * plan_.matches_per_seed();
}

Pairing Tuner::pairing(std::int64_t match) {
    assert(match < paired_matches());
    const std::int64_t number = match / plan_.matches_per_seed();
    const Comparison& comparison = unfinished_.at(number - compared());
    const std::array<int, 2> versions = {comparison.is_test ? Tuned : Plus,
                                         comparison.is_test ? Start : Minus};
    std::vector<int> line_up;
    for (int seat = 0; seat < plan_.seats; ++seat) {
        if (opponents_ == 0) {
            line_up.push_back(versions[seat % 2]);
        } else if (seat == 0) {
            line_up.push_back(versions[match / plan_.seats % 2]);
        } else {
            line_up.push_back(static_cast<int>(kLabels.size() + (number + seat - 1) % opponents_));
        }
    }
    Pairing paired = seat_line_up(plan_, match, number / std::max(opponents_, 1), line_up);
    paired.values[versions[0]] = placeholders_of(tuning_.parameters, comparison.trial.plus);
    if (!comparison.is_test) {
        paired.values[Minus] = placeholders_of(tuning_.parameters, comparison.trial.minus);
    }
    return paired;
}

void Tuner::record(const ParsedResult& result) {
    for (const ParsedResult::Player& player : result.players) {
        has_played_through_ |= !player.forfeited() && std::ranges::count(kLabels, player.bot) > 0;
    }
    Comparison& comparison = unfinished_.front();
    if (comparison.is_test) {
        // All matches on a seed share their luck, so they are one sample.
        ParsedResult sample = result;
        sample.block = compared();
        sample.is_scheduled = false;
        test_.add(sample);
    } else {
        // Against opponents, a lead shows half as much in each of twice as many matches.
        comparison.advantage +=
            plan_.blocks_per_seed *
            (score_of(kLabels[Plus], result) - score_of(kLabels[Minus], result)) / plan_.seats;
    }
    if (++recorded_ % plan_.matches_per_seed() == 0) {
        finish_comparison();
        pair_ahead();
    }
}

void Tuner::finish_comparison() {
    if (const Comparison& comparison = unfinished_.front(); !comparison.is_test) {
        search_.learn(comparison.trial, comparison.advantage);
        test_ = {};
    }
    unfinished_.pop_front();
    if (compared() % stride_ == 0) {
        path_.push_back({recorded_, search_.values()});
    }
    if (path_.size() > kLongestPath) {
        stride_ *= 2;
        std::erase_if(path_, [this](const TuningOutcome::Checkpoint& checkpoint) {
            return checkpoint.matches / plan_.matches_per_seed() % stride_ != 0;
        });
    }
}

// A test waits for all trials before it.
void Tuner::pair_ahead() {
    while (unfinished_.size() < kTrialsInPlay) {
        const std::int64_t match = paired_matches();
        if (!tuning_.is_test(match)) {
            const Random random(plan_.seed_of(match / plan_.seats), kTrialStream);
            unfinished_.push_back({false, search_.propose(random)});
        } else if (std::ranges::all_of(unfinished_, &Comparison::is_test)) {
            unfinished_.push_back({true, {.plus = search_.values()}});
        } else {
            return;
        }
    }
}

std::string Tuner::outcome_text(std::span<const std::string> /*labels*/) const {
    return outcome().text();
}

TuningOutcome Tuner::outcome() const {
    const std::vector<double> values = search_.values();
    const Contestant tuned = pattern_.filled(placeholders_of(tuning_.parameters, values));
    TuningOutcome found{.parameters = tuning_.parameters,
                        .values = values,
                        .bot = tuned.command.empty() ? tuned.name : "exec:" + tuned.command,
                        .path = path_,
                        .matches = recorded_,
                        .always_forfeited = recorded_ > 0 && !has_played_through_,
                        .test_matches = test_.matches(),
                        .gain = gain_in(test_)};
    if (found.path.back().matches < recorded_) {
        found.path.push_back({recorded_, values});
    }
    return found;
}

TuningOutcome tuning_outcome(const RunDirectory& directory) {
    const Tournament tournament = directory.settings();
    Tuner tuner(tournament);
    merge_journals(directory.journal_paths(), tournament,
                   [&](const ParsedResult& result) { tuner.follow(result); });
    return tuner.outcome();
}

std::string TuningOutcome::verdict() const {
    if (always_forfeited) {
        return "The bot forfeited every match, so these values mean nothing.";
    }
    if (!gain) {
        return "These values have not been tested yet.";
    }
    return fmt::format("In {} on fresh seeds, the tuned bot {}: {} Elo (95% interval {} to {}).",
                       count_of(test_matches, "match"),
                       is_improved()    ? "was stronger than the starting one"
                       : gain->high < 0 ? "was weaker than the starting one"
                                        : "was not shown to be stronger than the starting one",
                       elo_text(gain->value), elo_text(gain->low), elo_text(gain->high));
}

std::string TuningOutcome::text() const {
    Table table({"parameter", "low", "high", "start", "tuned"}, 1);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Parameter& one = parameters[index];
        table.add({one.name, one.text(one.low), one.text(one.high), one.text(one.start),
                   one.text(values[index])});
    }
    return fmt::format("\n{}\nThe tuned bot is {}\n{}\n", table.text(), printable(bot), verdict());
}

Json TuningOutcome::json() const {
    constexpr int kPlaces = 3;
    Json tuned = Json::object();
    Json starts = Json::object();
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Parameter& one = parameters[index];
        const auto number = [&](double value) {
            return one.is_whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
        };
        tuned.set(one.name, number(values[index]));
        starts.set(one.name, number(one.start));
    }
    Json document = new_document("tuning");
    document.set("bot", bot).set("params", tuned).set("start", starts).set("matches", matches);
    if (gain) {
        document.set("test",
                     Json::object({{"matches", test_matches},
                                   {"elo", round_decimal(gain->value, kPlaces)},
                                   {"error", round_decimal(gain->high - gain->value, kPlaces)}}));
    }
    return document.set("improved", is_improved());
}

}  // namespace tw
