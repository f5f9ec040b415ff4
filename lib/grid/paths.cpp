#include "grid/paths.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace tw {
namespace {

constexpr double kSamplesPerTile = 8;

// Samples that fall exactly on a side then all go the same way.
constexpr Point kNudge = {1e-5, 3e-6};

// A breadth-first search whose cost depends on what it visits, not on the size of the grid.
class Search {
public:
    struct Visit {
        Tile tile;
        std::size_t from;  // The visit before.
        int steps;
    };

    // Enters each tile for which admit(tile, steps) holds, and stops at `goal`.
    template <typename Admit>
    Search(const Grid& grid, Tile origin, Tile goal, Admit admit) : visits_{{origin, 0, 0}} {
        std::unordered_set<Tile> seen = {origin};
        for (std::size_t next = 0; next < visits_.size() && !seen.contains(goal); ++next) {
            const Visit here = visits_[next];
            grid.for_each_neighbor(here.tile, [&](Tile other) {
                if (admit(other, here.steps + 1) && seen.insert(other).second) {
                    visits_.push_back({other, next, here.steps + 1});
                }
            });
        }
    }

    std::vector<Tile> tiles() const {
        std::vector<Tile> all(visits_.size());
        std::ranges::transform(visits_, all.begin(), &Visit::tile);
        return all;
    }

    std::vector<Tile> path_to(Tile goal) const {
        auto visit = std::ranges::find(visits_, goal, &Visit::tile);
        std::vector<Tile> path(visit == visits_.end() ? 0 : visit->steps + 1);
        for (auto place = path.rbegin(); place != path.rend(); ++place) {
            *place = visit->tile;
            visit = visits_.begin() + static_cast<std::ptrdiff_t>(visit->from);
        }
        return path;
    }

private:
    std::vector<Visit> visits_;
};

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
    return Search(grid, origin, kNoTile, near).tiles();
}

std::vector<Tile> region_of(const Grid& grid, Tile origin,
                            const std::function<bool(Tile)>& belongs) {
    return Search(grid, origin, kNoTile, [&](Tile tile, int /*steps*/) { return belongs(tile); })
        .tiles();
}

std::vector<Tile> shortest_path(const Grid& grid, Tile from, Tile to) {
    return Search(grid, from, to, [](Tile /*tile*/, int /*steps*/) { return true; }).path_to(to);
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
