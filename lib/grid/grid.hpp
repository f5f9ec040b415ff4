// A finite set of tiles in a fixed order: where they lie, what they are called, which ones touch.
// Everything that edits, draws or exports a map works through this interface.
#pragma once

#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/geometry.hpp"
#include "grid/lattice.hpp"

namespace tw {

// A tile's place in the order of its grid.
using Tile = std::int32_t;
constexpr Tile kNoTile = -1;

// The outline that tiles share: its corners, clockwise, measured from a tile's centre.
using Form = std::vector<Point>;

// Reads COLUMN,ROW. Returns nothing for any other text.
std::optional<Cell> parse_cell(std::string_view address);

// A grid never changes. Every `tile` that is passed to it must be from 0 to size() - 1.
class Grid {
public:
    virtual ~Grid() = default;

    virtual int size() const = 0;
    virtual std::string id(Tile tile) const = 0;
    virtual Point center(Tile tile) const = 0;

    // The different outlines of the tiles, and which of them a tile has.
    virtual std::span<const Form> forms() const = 0;
    virtual int form_index(Tile tile) const = 0;

    // The tile across a side, or kNoTile at the rim. Side k runs from corner k to the next.
    virtual Tile neighbor(Tile tile, int side) const = 0;

    // The row and column, if the grid has them.
    virtual std::optional<Cell> cell(Tile tile) const = 0;

    // These give kNoTile if there is no such tile.
    virtual Tile tile_at(Point point) const = 0;
    virtual Tile find(std::string_view id) const = 0;
    virtual Tile find(Cell cell) const = 0;

    // How many tiles each stored row holds.
    virtual std::vector<int> row_lengths() const = 0;

    auto tiles() const { return std::views::iota(Tile{0}, Tile{size()}); }
    const Form& form(Tile tile) const { return forms()[form_index(tile)]; }
    int sides(Tile tile) const { return static_cast<int>(form(tile).size()); }

    // For messages: the id with the column and row, such as "square_1_5 (5,1)".
    std::string describe(Tile tile) const;

    // Finds a tile by its id, or as COLUMN,ROW. Returns kNoTile if there is none.
    Tile find_by_address(std::string_view address) const;

    // `index` may go past the last corner and round again.
    Point corner(Tile tile, int index) const;

    Point side_middle(Tile tile, int side) const {
        return midpoint(corner(tile, side), corner(tile, side + 1));
    }

    // The side of `tile` that `other` lies across.
    std::optional<int> side_towards(Tile tile, Tile other) const;

    // The tile whose centre is nearest; the earliest on a tie.
    Tile nearest(Point point) const;

    bool on_rim(Tile tile) const;
    Box bounds() const;

    template <typename Visit>
    void for_each_neighbor(Tile tile, const Visit& visit) const {
        const int count = sides(tile);
        for (int side = 0; side < count; ++side) {
            const Tile other = neighbor(tile, side);
            if (other != kNoTile) {
                visit(other);
            }
        }
    }
};

}  // namespace tw
