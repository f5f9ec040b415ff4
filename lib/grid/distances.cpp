#include "grid/distances.hpp"

namespace tw {

std::vector<int> distances_from(const Grid& grid, const std::function<bool(Tile)>& is_source) {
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
        grid.for_each_neighbor(tile, [&](Tile other) {
            if (distances[other] == kUnreached) {
                distances[other] = distances[tile] + 1;
                queue.push_back(other);
            }
        });
    }
    return distances;
}

}  // namespace tw
