#include "edit/steps/network.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/ranges.hpp"

namespace tw {
namespace {

constexpr int kNoPart = -1;

// Two neighbouring tiles that are nearest to different parts.
struct Crossing {
    std::int64_t cost;
    std::uint64_t tie_breaker;
    Tile first;
    Tile second;

    auto operator<=>(const Crossing&) const = default;
};

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    int root(int item) {
        while (parents_[item] != item) {
            item = parents_[item] = parents_[parents_[item]];
        }
        return item;
    }

    void unite(int first, int second) {
        const int joined = root(second);
        parents_[root(first)] = joined;
    }

private:
    std::vector<int> parents_;
};

// The best crossing between each two parts, the cheapest first.
std::vector<Crossing> best_crossings(EditContext& context, const Spread& found,
                                     std::span<const int> owners) {
    const Adjacency& board = context.adjacency();
    Random& random = context.random();
    std::map<std::pair<int, int>, Crossing> best;
    for (const Tile tile : found.order) {
        for (const Tile other : board.beside(tile)) {
            if (owners[other] > owners[tile]) {
                const Crossing crossing{found.costs[tile] + found.costs[other], random.next(), tile,
                                        other};
                Crossing& known =
                    best.try_emplace({owners[tile], owners[other]}, crossing).first->second;
                known = std::min(known, crossing);
            }
        }
    }
    auto crossings = map_to_vector(best, [](const auto& entry) { return entry.second; });
    std::ranges::sort(crossings);
    return crossings;
}

}  // namespace

Spread spread_over(const Adjacency& board, std::span<const Tile> sources,
                   const NetworkOptions& options) {
    return options.prices.empty() ? spread_by_steps(board, sources, options.over)
                                  : spread_by_cost(board, sources, options.over, options.prices);
}

// All parts grow at once, and Kruskal's algorithm chooses among the places where they meet.
std::vector<std::vector<Tile>> joining_ways(EditContext& context,
                                            std::span<const std::vector<Tile>> parts,
                                            const NetworkOptions& options) {
    const Orbits& orbits = context.orbits();
    std::vector<int> owners(context.adjacency().size(), kNoPart);
    std::vector<Tile> sources;
    for (int part = 0; part < std::ssize(parts); ++part) {
        for (const Tile tile : parts[part]) {
            owners[sources.emplace_back(tile)] = part;
        }
    }
    const Spread found = spread_over(context.adjacency(), sources, options);
    for (const Tile tile : found.order) {
        owners[tile] = owners[found.parents[tile] == kNoTile ? tile : found.parents[tile]];
    }
    DisjointSets joined(parts.size());
    std::set<std::pair<int, int>> linked;
    std::vector<std::vector<Tile>> ways;
    for (const Crossing& crossing : best_crossings(context, found, owners)) {
        const std::pair<int, int> pair(owners[crossing.first], owners[crossing.second]);
        if (joined.root(pair.first) == joined.root(pair.second) &&
            (linked.contains(pair) || context.random().below(100) >= options.loop_percent)) {
            continue;
        }
        std::vector<Tile>& way = ways.emplace_back(found.way_back(crossing.first));
        std::ranges::reverse(way);
        std::ranges::copy(found.way_back(crossing.second), std::back_inserter(way));
        for (int copy = 0; copy < context.symmetry.copies(); ++copy) {
            const auto is_on_board = [&](Tile tile) {
                return context.symmetry.image(copy, context.grid(), tile) != kNoTile;
            };
            if (std::ranges::all_of(way, is_on_board)) {
                const int from = owners[orbits.of(way.front())[copy]];
                const int to = owners[orbits.of(way.back())[copy]];
                joined.unite(from, to);
                linked.emplace(std::min(from, to), std::max(from, to));
            }
        }
    }
    return ways;
}

}  // namespace tw
