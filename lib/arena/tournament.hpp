// The settings that decide a tournament's results, as its run.json holds them. A run may be resumed
// only while they stay the same, except that bots may be added and retired.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arena/match_set.hpp"
#include "arena/parameter.hpp"
#include "arena/schedule.hpp"
#include "arena/sprt.hpp"
#include "outside/fingerprint.hpp"
#include "sim/bot.hpp"
#include "sim/bot_description.hpp"
#include "sim/bot_limits.hpp"
#include "sim/play.hpp"

namespace tw {

constexpr std::string_view kTournamentKind = "tournament";

struct Contestant {
    std::string label;
    std::string name;  // The name of a built-in bot, or "exec".
    Json settings;
    std::string command;  // Empty unless it is an outside bot.

    std::string copy;  // The folder in the run's directory that it is run from, if it has one.
    bool is_added = false;
    std::optional<MatchRange> catch_up;  // Matches that are set aside for it, as a newcomer.
    bool is_retired = false;

    static Contestant of(const Bot& bot);
    // For a bot that no game of ours can check yet: a referee's, or one that is to be tuned.
    static Contestant of(const BotDescription& parts);
    Bot bot(const Game& game) const;

    // The name and the command of a bot that is being tuned have placeholders, which this fills.
    Contestant filled(const Placeholders& values) const;

    bool operator==(const Contestant&) const = default;
};

struct PoolMap {
    MapSource source;  // Its project is not in run.json; see RunDirectory::load.
    std::string hash;  // Empty unless the map came from a file.

    static PoolMap of(MapSource source);
};

// How a referee is told of a match, and how it answers.
enum class RefereeStyle : std::uint8_t { Ranks, Scores, CodinGame };

constexpr NameTable<RefereeStyle, 3> kRefereeStyles = {{{"ranks", RefereeStyle::Ranks},
                                                        {"scores", RefereeStyle::Scores},
                                                        {"codingame", RefereeStyle::CodinGame}}};

// Lines of text, of which a referee is given one for each block.
struct Openings {
    std::vector<std::string> lines;  // They are not in run.json; see RunDirectory::load.
    std::string hash;                // Empty if there are none.

    // Takes the lines that are not blank, and fails if there is none.
    static Openings of(std::string_view text);
};

// A program that plays a game which is not ours.
struct Referee {
    static constexpr std::int64_t kUsualMilliseconds = 600'000;

    std::string command;
    std::int64_t match_ms = kUsualMilliseconds;
    RefereeStyle style = RefereeStyle::Ranks;
};

// What makes a tournament a run of the tuner; see tuner.hpp.
struct Tuning {
    std::vector<Parameter> parameters;
    std::vector<MatchRange> tests;  // The matches that test the result of each search.

    bool is_test(std::int64_t match) const;
};

struct Tournament {
    std::string game;
    std::optional<Referee> referee;
    SchedulePlan plan;
    std::vector<Contestant> bots;
    std::vector<PoolMap> maps;
    Json rules = Json::object();  // Those that the user gave.
    BotLimits limits;
    // Whether run.json holds the limits even without an outside bot, for one that is added later.
    bool has_limits = false;
    Openings openings;
    std::optional<Sprt> sprt;
    std::optional<Tuning> tuning;
    std::vector<FileFingerprint> files;

    // The most matches that were ever asked for. Unlike the settings, this may change.
    std::optional<std::int64_t> planned_matches;

    std::string directory;  // Where the run is kept. This is not stored.

    static Tournament read(JsonView json);
    Json json() const;

    std::vector<std::string> labels() const;
    std::optional<int> find_bot(std::string_view label) const;

    // The numbers of the bots that have not retired.
    std::vector<int> playing() const;

    // A bot as it is to be started: from its copy, and with the values that the pairing gives its
    // parameters, or else those that they start from.
    Contestant seated(int bot, const Pairing& pairing = {}) const;

    Settings rules_for(const Game& played) const;
    std::unique_ptr<Schedule> schedule() const;

    // Whether later pairings depend on earlier results.
    bool is_adaptive() const;

    // In a league, and once a bot has been added or retired, the settings no longer tell how an
    // earlier match was paired. Results then state their round, which gives the map.
    bool states_rounds() const;

    const MapSource& map_for(const Pairing& pairing) const;

    // The most outside bots that one match can have.
    int outside_seats() const;

    // Stops watching the files of retired bots, so that their authors may change them.
    void release_retired_files();

    // If `stored` began with these bots, takes its bots as they are now.
    void adopt_bots(const Tournament& stored);

    // Names the first setting that is not as in `stored`.
    std::optional<std::string> difference_from(const Tournament& stored) const;
};

}  // namespace tw
