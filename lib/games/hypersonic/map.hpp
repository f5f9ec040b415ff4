// Maps of Hypersonic as projects: arenas whose walls are hard blocks and whose boxes are soft ones.
#pragma once

#include "games/hypersonic/rules/rules.hpp"
#include "project/project.hpp"

namespace tw::hypersonic {

constexpr int kLatestGenerator = 1;
constexpr std::string_view kUsualMap = "classic";

// Each corner keeps its own tile and the two beside it free.
constexpr int kMaxBoxes = kGrid.tile_count() - (kWidth / 2) * (kHeight / 2) - 3 * kMaxSeats;

struct MapOptions {
    int players = kMaxSeats;
    std::optional<int> boxes;  // The target, which mirroring may overshoot by 3. Else 30 to 65.
    std::string name{kUsualMap};
};

Project generate_map(Seed seed, const MapOptions& options);

// Returns the state before the first turn. Fails unless the map has Hypersonic's board and a start
// for each seat.
State initial_state(const Project& map, const Rules& rules, int seats);

// Returns what initial_state gives on the usual map of this seed, without making that map.
State generated_state(Seed seed, const Rules& rules, int seats);

// Replaces the terrain and the items, and takes the arena palette.
void paint_contents(const State& state, Project& board);

std::string_view item_name(const State& state, Spot spot);

}  // namespace tw::hypersonic
