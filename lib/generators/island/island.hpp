// Paints a seeded landscape on any board: sea and coast, plains, forests, mountains, snow,
// villages.
#pragma once

#include "project/project.hpp"

namespace tw::island {

constexpr int kLatestIslandGenerator = 1;

struct IslandOptions {
    // The share of the tiles under water. Unless it is 0, it includes the whole rim.
    int sea_percent = 45;
};

// Fails if the board cannot take an island, and gives it a palette that can.
void prepare_for_island(Project& project, const Warn& warn);

// Replaces the terrain of every area of a prepared board and leaves the other layers alone.
void paint_island(Project& project, Seed seed, const IslandOptions& options);

}  // namespace tw::island
