// Distances over a whole grid, counted in steps from tile to tile.
#pragma once

#include <vector>

#include "grid/grid.hpp"

namespace tw {

constexpr int kUnreached = -1;

// For every tile, the steps to the nearest tile for which `is_source` holds, or kUnreached.
// step(tile, reach) calls `reach` with each tile that is one step from `tile`.
template <typename IsSource, typename Step>
std::vector<int> distances_from(const Grid& grid, IsSource is_source, Step step) {
    std::vector<int> distances(grid.size(), kUnreached);
    std::vector<Tile> queue;
    for (const Tile tile : grid.tiles()) {
        if (is_source(tile)) {
            distances[tile] = 0;
            queue.push_back(tile);
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Tile tile = queue[next];
        step(tile, [&](Tile other) {
            if (distances[other] == kUnreached) {
                distances[other] = distances[tile] + 1;
                queue.push_back(other);
            }
        });
    }
    return distances;
}

// With steps across sides.
template <typename IsSource>
std::vector<int> distances_from(const Grid& grid, IsSource is_source) {
    return distances_from(grid, is_source, [&](Tile tile, const auto& reach) {
        grid.for_each_neighbor(tile, reach);
    });
}

}  // namespace tw
