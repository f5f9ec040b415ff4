// The record of one match, and its document. It holds no wall-clock time, so equal matches give
// equal bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "json/view.hpp"
#include "sim/verdict.hpp"

namespace tw {

enum class Status : std::uint8_t { Ok, Timeout, Crash, Invalid };

constexpr NameTable<Status, 4> kStatuses = {{{"ok", Status::Ok},
                                             {"timeout", Status::Timeout},
                                             {"crash", Status::Crash},
                                             {"invalid", Status::Invalid}}};

struct PlayerResult {
    std::string bot;
    int rank = 1;
    Json stats;
    std::optional<int> team;
    Json history;
    Status status = Status::Ok;
    Json failure;  // What is known of a status other than Ok.
};

// Where a match stands in a tournament.
struct SchedulePlace {
    std::int64_t match = 0;
    std::int64_t block = 0;  // Shared by the seat rotations of one seed.
};

struct Result {
    std::string game;
    Seed seed = 0;
    std::optional<SchedulePlace> place;
    std::string map;
    std::optional<Seed> map_seed;
    Json rules;  // Those that differ from the defaults.
    std::int64_t ticks = 0;
    std::string end;
    std::uint64_t hash = 0;
    std::vector<PlayerResult> players;  // By seat.
    std::optional<Json> meta;           // The map's.
    std::vector<Verdict> verdicts;
    LoneResult lone_result = LoneResult::Drawn;  // It is not stored: `end` tells the same.
};

constexpr std::string_view kResultKind = "result";

Json result_json(const Result& result);

// The teams, and the players without one, that have rank 1. More than one is a draw.
int sides_in_first_place(const Result& result);

}  // namespace tw
