#include "edit/spread.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace tw {
namespace {

Spread spread_at_start(const Adjacency& board, std::span<const Tile> sources) {
    Spread found{{},
                 std::vector<std::int64_t>(board.size(), kUnreached),
                 std::vector<Tile>(board.size(), kNoTile)};
    found.order.reserve(board.size());
    for (const Tile tile : sources) {
        if (std::exchange(found.costs[tile], 0) == kUnreached) {
            found.order.push_back(tile);
        }
    }
    return found;
}

bool is_dead_end(const Spread& found, const TileMask& over, Tile tile) {
    return over[tile] == kEndOnly && found.parents[tile] != kNoTile;
}

// rank(tile, cost) orders the search, and `cost` is that of the tile before. Since a price belongs
// to a tile and not to a side, the first way that reaches a tile is the best.
template <typename Rank>
Spread best_first(const Adjacency& board, std::span<const Tile> sources, const TileMask& over,
                  Rank rank) {
    using Entry = std::pair<std::int64_t, Tile>;
    Spread found = spread_at_start(board, sources);
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (const Tile tile : std::exchange(found.order, {})) {
        queue.emplace(0, tile);
    }
    while (!queue.empty()) {
        const Tile tile = found.order.emplace_back(queue.top().second);
        queue.pop();
        if (is_dead_end(found, over, tile)) {
            continue;
        }
        for (const Tile other : board.beside(tile)) {
            if (over[other] != 0 && found.costs[other] == kUnreached) {
                found.costs[other] = rank(other, found.costs[tile]);
                found.parents[other] = tile;
                queue.emplace(found.costs[other], other);
            }
        }
    }
    return found;
}

}  // namespace

TileMask mask_of(const Adjacency& board, std::span<const Tile> tiles) {
    TileMask mask(board.size());
    for (const Tile tile : tiles) {
        mask[tile] = 1;
    }
    return mask;
}

TileMask with_ends(TileMask over, std::span<const Tile> ends) {
    for (const Tile tile : ends) {
        over[tile] = over[tile] == 0 ? kEndOnly : over[tile];
    }
    return over;
}

std::vector<Tile> Spread::way_back(Tile tile) const {
    std::vector<Tile> way;
    for (; tile != kNoTile && costs[tile] != kUnreached; tile = parents[tile]) {
        way.push_back(tile);
    }
    return way;
}

Spread spread_by_steps(const Adjacency& board, std::span<const Tile> sources, const TileMask& over,
                       std::int64_t most_steps) {
    Spread found = spread_at_start(board, sources);
    found.order = breadth_first(std::move(found.order), [&](Tile tile, const auto& reach) {
        if (is_dead_end(found, over, tile) || found.costs[tile] == most_steps) {
            return;
        }
        for (const Tile other : board.beside(tile)) {
            if (over[other] != 0 && found.costs[other] == kUnreached) {
                found.costs[other] = found.costs[tile] + 1;
                found.parents[other] = tile;
                reach(other);
            }
        }
    });
    return found;
}

Spread spread_by_cost(const Adjacency& board, std::span<const Tile> sources, const TileMask& over,
                      std::span<const std::int64_t> prices) {
    return best_first(board, sources, over,
                      [&](Tile tile, std::int64_t cost) { return cost + prices[tile]; });
}

Spread spread_by_height(const Adjacency& board, std::span<const Tile> sources, const TileMask& over,
                        std::span<const std::int64_t> heights) {
    const std::int64_t lowest = std::ranges::min(heights);
    return best_first(board, sources, over,
                      [&](Tile tile, std::int64_t /*cost*/) { return heights[tile] - lowest + 1; });
}

std::vector<std::vector<Tile>> connected_parts(const Adjacency& board,
                                               std::span<const Tile> tiles) {
    TileMask is_left = mask_of(board, tiles);
    const auto expand = [&](Tile tile, const auto& reach) {
        for (const Tile other : board.beside(tile)) {
            if (std::exchange(is_left[other], 0) != 0) {
                reach(other);
            }
        }
    };
    std::vector<std::vector<Tile>> parts;
    for (const Tile tile : tiles) {
        if (std::exchange(is_left[tile], 0) != 0) {
            parts.push_back(breadth_first(std::vector{tile}, expand));
        }
    }
    return parts;
}

const std::vector<Tile>& Surroundings::within(std::span<const Tile> tiles, std::int64_t steps) {
    const auto add = [&](std::span<const Tile> more) {
        for (const Tile tile : more) {
            if (std::exchange(is_seen_[tile], 1) == 0) {
                found_.push_back(tile);
            }
        }
    };
    for (const Tile tile : found_) {
        is_seen_[tile] = 0;
    }
    found_.clear();
    add(tiles);
    for (std::size_t next = 0; steps > 0 && next < found_.size(); --steps) {
        for (const std::size_t end = found_.size(); next < end; ++next) {
            add(board_.beside(found_[next]));
        }
    }
    return found_;
}

}  // namespace tw
