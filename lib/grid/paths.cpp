#include "grid/paths.hpp"

#include <algorithm>
#include <unordered_map>

#include "grid/distances.hpp"

namespace tw {
namespace {

constexpr double kSamplesPerTile = 8;

// Samples that fall exactly on a side then all go the same way.
constexpr Point kNudge = {1e-5, 3e-6};

// The tiles that a breadth-first search reached, in order, and for each the tile that it came from.
struct Reached {
    std::vector<Tile> tiles;
    std::unordered_map<Tile, Tile> parents;
};

// Enters each tile for which admit(tile, steps) holds, and stops at `goal`. Its cost depends on
// what it visits, not on the size of the grid.
template <typename Admit>
Reached search_from(const Grid& grid, Tile origin, Tile goal, Admit admit) {
    using Visit = std::pair<Tile, int>;
    Reached reached{{origin}, {{origin, kNoTile}}};
    breadth_first(std::vector{Visit(origin, 0)}, [&](Visit here, const auto& reach) {
        if (reached.parents.contains(goal)) {
            return;
        }
        grid.for_each_neighbor(here.first, [&](Tile other) {
            if (admit(other, here.second + 1) &&
                reached.parents.emplace(other, here.first).second) {
                reach({reached.tiles.emplace_back(other), here.second + 1});
            }
        });
    });
    return reached;
}

// The tiles under the segment between two centres, with the gaps between them bridged.
std::vector<Tile> tiles_along(const Grid& grid, Tile from, Tile to) {
    const Point start = grid.center(from);
    const Point way = grid.center(to) - start;
    const Box size = bounds_of(grid.form(from));
    const auto samples = static_cast<std::int64_t>(
        std::ceil(kSamplesPerTile * length(way) / std::min(size.width(), size.height())));
    std::vector<Tile> tiles = {from};
    for (std::int64_t sample = 1; sample <= samples; ++sample) {
        const double share = static_cast<double>(sample) / static_cast<double>(samples);
        const Tile tile = sample == samples ? to : grid.tile_at(start + way * share + kNudge);
        if (tile == kNoTile || tile == tiles.back()) {
            continue;
        }
        const std::vector<Tile> bridge = shortest_path(grid, tiles.back(), tile);
        if (bridge.empty()) {
            tiles.push_back(tile);
        } else {
            tiles.insert(tiles.end(), bridge.begin() + 1, bridge.end());
        }
    }
    return tiles;
}

}  // namespace

std::vector<Tile> tiles_within(const Grid& grid, Tile origin, int steps) {
    const auto near = [steps](Tile /*tile*/, int distance) { return distance <= steps; };
    return search_from(grid, origin, kNoTile, near).tiles;
}

std::vector<Tile> region_of(const Grid& grid, Tile origin,
                            const std::function<bool(Tile)>& belongs) {
    return search_from(grid, origin, kNoTile,
                       [&](Tile tile, int /*steps*/) { return belongs(tile); })
        .tiles;
}

std::vector<Tile> shortest_path(const Grid& grid, Tile from, Tile to) {
    const auto parents = search_from(grid, from, to, [](Tile, int) { return true; }).parents;
    std::vector<Tile> path;
    for (Tile tile = to; parents.contains(tile); tile = parents.at(tile)) {
        path.push_back(tile);
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<Tile> straight_line(const Grid& grid, Tile from, Tile to) {
    const std::vector<Tile> rough = tiles_along(grid, from, to);
    std::unordered_map<Tile, std::size_t> last_places;
    for (std::size_t place = 0; place < rough.size(); ++place) {
        last_places[rough[place]] = place;
    }
    // Going on to the latest neighbour cuts every loop and every thick corner.
    std::vector<Tile> line;
    for (std::size_t place = last_places[from]; place < rough.size();) {
        line.push_back(rough[place++]);
        grid.for_each_neighbor(line.back(), [&](Tile other) {
            if (const auto found = last_places.find(other); found != last_places.end()) {
                place = std::max(place, found->second);
            }
        });
    }
    return line;
}

}  // namespace tw
