// The settings that decide a tournament's results, as its run.json holds them. A run may be resumed
// only while they stay the same.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arena/schedule.hpp"
#include "arena/sprt.hpp"
#include "outside/fingerprint.hpp"
#include "sim/bot.hpp"
#include "sim/bot_limits.hpp"
#include "sim/play.hpp"

namespace tw {

constexpr std::string_view kTournamentKind = "tournament";

struct Contestant {
    std::string label;
    std::string name;  // The name of a built-in bot, or "exec".
    Json settings;
    std::string command;  // Empty unless it is an outside bot.

    static Contestant of(const Bot& bot);
    Bot bot(const Game& game) const;
};

struct PoolMap {
    MapSource source;  // Its project is not in run.json; see RunDirectory::load.
    std::string hash;  // Empty unless the map came from a file.

    static PoolMap of(MapSource source);
};

// A program that plays a game which is not ours.
struct Referee {
    static constexpr std::int64_t kUsualMilliseconds = 600'000;

    std::string command;
    std::int64_t match_ms = kUsualMilliseconds;
};

struct Tournament {
    std::string game;
    std::optional<Referee> referee;
    SchedulePlan plan;
    std::vector<Contestant> bots;
    std::vector<PoolMap> maps;
    Json rules = Json::object();  // Those that the user gave.
    BotLimits limits;
    std::optional<Sprt> sprt;
    std::vector<FileFingerprint> files;

    // The most matches that were ever asked for. Unlike the settings, this may change.
    std::optional<std::int64_t> planned_matches;

    static Tournament read(JsonView json);
    Json json() const;

    std::vector<std::string> labels() const;
    Settings rules_for(const Game& played) const;
    std::unique_ptr<Schedule> schedule() const;
    const MapSource& map_for(const Pairing& pairing) const;

    // The most outside bots that one match can have.
    int outside_seats() const;

    // Names the first setting that is not as in `stored`.
    std::optional<std::string> difference_from(const Tournament& stored) const;
};

}  // namespace tw
