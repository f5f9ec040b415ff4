// The record of one match, and its document. It holds no wall-clock time, so equal matches give
// equal bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/json_view.hpp"
#include "core/random.hpp"

namespace tw {

struct PlayerResult {
    std::string bot;
    int rank = 1;
    Json stats;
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
};

constexpr std::string_view kResultKind = "result";

Json result_json(const Result& result);

}  // namespace tw
