// Sets of tiles, and the searches over them that selections and steps share.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/adjacency.hpp"
#include "grid/distances.hpp"

namespace tw {

// For each tile of a board, whether it is in a set.
using TileMask = std::vector<std::uint8_t>;

// In a mask for a search, this marks a tile that can be reached but not crossed.
constexpr std::uint8_t kEndOnly = 2;

TileMask mask_of(const Adjacency& board, std::span<const Tile> tiles);

// Lets a search end on these tiles too.
TileMask with_ends(TileMask over, std::span<const Tile> ends);

// What a search outwards from some tiles has found. The sources need not be in `over`.
struct Spread {
    std::vector<Tile> order;          // All that was reached, the cheapest first.
    std::vector<std::int64_t> costs;  // By tile; 0 for a source, or kUnreached.
    std::vector<Tile> parents;        // By tile: the next on the way back, or kNoTile.

    // From the tile back to its source, with both. It is empty if the tile was not reached.
    std::vector<Tile> way_back(Tile tile) const;
};

// Each step across a side costs 1.
Spread spread_by_steps(const Adjacency& board, std::span<const Tile> sources, const TileMask& over,
                       std::int64_t most_steps = INT64_MAX);

// Entering a tile costs its number in `prices`.
Spread spread_by_cost(const Adjacency& board, std::span<const Tile> sources, const TileMask& over,
                      std::span<const std::int64_t> prices);

// As rising water would, so that each way back goes downhill, or leaves a hollow by its lowest
// pass.
Spread spread_by_height(const Adjacency& board, std::span<const Tile> sources, const TileMask& over,
                        std::span<const std::int64_t> heights);

// The parts of a set that hang together by their sides.
std::vector<std::vector<Tile>> connected_parts(const Adjacency& board, std::span<const Tile> tiles);

// Finds what is within some steps of a tile, at a cost that does not depend on the board's size.
class Surroundings {
public:
    explicit Surroundings(const Adjacency& board) : board_(board), is_seen_(board.size()) {}

    // The tiles themselves are included. The list is valid until the next call.
    const std::vector<Tile>& within(std::span<const Tile> tiles, std::int64_t steps);

private:
    const Adjacency& board_;
    TileMask is_seen_;
    std::vector<Tile> found_;
};

}  // namespace tw
