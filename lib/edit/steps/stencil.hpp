// What the steps share that lay a small pattern on the board: where it fits, and how often.
#pragma once

#include <span>
#include <vector>

#include "edit/commands.hpp"
#include "grid/axes.hpp"

namespace tw {

// One place for a pattern: where its first tile lies, and how it is turned.
struct Placement {
    Tile anchor;
    int turn;
};

// Finds the tiles of the board that lie under the cells of a pattern.
class Stencil {
public:
    // The cells are on `lattice`, and may be turned as the step's turns= allows. The pattern is
    // kept to the tiles `within`.
    Stencil(EditContext& context, const Step& step, const Lattice& lattice,
            std::span<const Cell> cells, std::span<const Tile> within);

    // Each anchor with each turn, whether or not the pattern fits there.
    std::vector<Placement> placements(std::span<const Tile> anchors) const;

    // The tile under each cell, or none unless accepts(cell's index, tile) holds for all. The list
    // is valid until the next call.
    template <typename Accepts>
    std::span<const Tile> under(Placement placement, Accepts accepts) {
        const std::vector<Coord>& positions = turned_[placement.turn];
        const Coord shift = position(placement.anchor) - positions.front();
        under_.clear();
        for (const Coord offset : positions) {
            // A triangle cannot lie on one that points the other way.
            const Tile tile = shift.x % kThirds == 0 ? tiles_.at(shift + offset) : kNoTile;
            if (tile == kNoTile || !accepts(under_.size(), tile)) {
                return {};
            }
            under_.push_back(tile);
        }
        return under_;
    }

private:
    Coord position(Tile tile) const { return positions_[tile]; }

    std::vector<std::vector<Coord>> turned_;  // The cells' positions, for each turn.
    std::vector<Coord> positions_;            // By tile.
    PositionTable<Tile> tiles_{{}, kNoTile};
    std::vector<Tile> under_;
};

// Counts what a step has laid against its count=.
class Quota {
public:
    Quota(EditContext& context, const Step& step, const char* usual);

    bool is_met() const { return made_ >= most_; }
    std::int64_t made() const { return made_; }
    void add() { ++made_; }

    // Throws a Rejection if too few were laid.
    void check() const;

private:
    std::int64_t least_;
    std::int64_t most_;
    std::int64_t made_ = 0;
};

}  // namespace tw
