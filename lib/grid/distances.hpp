// Breadth-first search, and the distances over a whole grid that it gives.
#pragma once

#include <vector>

#include "grid/grid.hpp"

namespace tw {

// Searches outwards from the nodes in `queue`, and returns them with all that it reached, in order.
// expand(node, reach) calls `reach` with each neighbour of the node that is new to the search, and
// must itself mark those as seen.
template <typename Node, typename Expand>
std::vector<Node> breadth_first(std::vector<Node> queue, Expand expand) {
    for (std::size_t next = 0; next < queue.size(); ++next) {
        expand(Node(queue[next]), [&](const Node& found) { queue.push_back(found); });
    }
    return queue;
}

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
    breadth_first(std::move(queue), [&](Tile tile, const auto& reach) {
        step(tile, [&](Tile other) {
            if (distances[other] == kUnreached) {
                distances[other] = distances[tile] + 1;
                reach(other);
            }
        });
    });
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
