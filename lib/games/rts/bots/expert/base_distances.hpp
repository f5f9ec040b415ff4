// How far squares are from a bot's nearest base, in steps across sides, on the map that it knows.
#pragma once

#include "games/rts/bots/turn_summary.hpp"

namespace tw::rts {

struct BaseDistances {
    // Each way leads over terrain that `is_open`, and may end on one square of any other.
    BaseDistances(const SeatView& view, const TurnSummary& summary, std::uint8_t limit,
                  bool (*is_open)(TerrainKind));

    Plane<std::uint8_t> steps;                // It holds `limit` for all that is no nearer.
    PerResource<std::vector<Coord>> sources;  // Those that are nearer, with the nearest first.
};

}  // namespace tw::rts
