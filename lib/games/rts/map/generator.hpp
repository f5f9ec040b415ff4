// Generates RTS maps from a seed. Every start can walk to all that it needs, and none is favoured.
#pragma once

#include "games/rts/map/options.hpp"
#include "project/project.hpp"

namespace tw::rts {

constexpr int kLatestMapGenerator = 1;

class MapGenerator {
public:
    // Fails on options that contradict each other.
    explicit MapGenerator(MapOptions options);

    // Fails if the options leave too little room for a good map to be found.
    Project generate(Seed seed) const;

private:
    MapOptions options_;
    Json recorded_options_;
    Project blank_;  // Each generated map starts as a copy of this.
};

}  // namespace tw::rts
