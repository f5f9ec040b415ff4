// Paints a seeded landscape on any board: sea and coast, plains, forests, mountains, snow,
// villages.
#pragma once

#include "project/project.hpp"

namespace tw {

constexpr int kLatestIslandGenerator = 1;

struct IslandOptions {
    // The share of the tiles under water. Unless it is 0, it includes the whole rim.
    int sea_percent = 45;
};

// Replaces the terrain of every area and leaves the other layers alone.
void paint_island(Project& project, Seed seed, const IslandOptions& options, const Warn& warn);

}  // namespace tw
