// A grid made of some of the cells of a lattice, in order of row and then column.
#pragma once

#include <vector>

#include "grid/grid.hpp"
#include "grid/tile_naming.hpp"

namespace tw {

// Cells side by side in one row.
struct Run {
    Cell first;
    std::int32_t length = 0;

    bool operator==(const Run&) const = default;
};

// Adds a cell, which must come after all others, to a list of runs.
void extend_runs(std::vector<Run>& runs, Cell cell);

// The runs that hold these cells, which may come in any order and more than once.
std::vector<Run> runs_through(std::vector<Cell> cells);

class LatticeGrid final : public Grid {
public:
    // Fails unless the runs are in order and hold from 1 to kMaxTiles cells.
    LatticeGrid(Lattice lattice, TileNaming naming, std::vector<Run> runs);

    int size() const override { return static_cast<int>(cells_.size()); }
    std::string id(Tile tile) const override { return naming_.id(cells_[tile]); }
    Point center(Tile tile) const override;
    std::span<const Form> forms() const override { return forms_; }
    int form_index(Tile tile) const override { return lattice_.form(cells_[tile]); }
    Tile neighbor(Tile tile, int side) const override;
    std::optional<Cell> cell(Tile tile) const override { return cells_[tile]; }
    Tile tile_at(Point point) const override { return find(lattice_.cell_at(point)); }
    Tile find(std::string_view id) const override;
    Tile find(Cell cell) const override;
    std::vector<int> row_lengths() const override;

private:
    Tile find_in_run(std::size_t index, Cell cell) const;

    Lattice lattice_;
    TileNaming naming_;
    std::vector<Run> runs_;
    std::vector<Tile> first_tiles_;  // Of each run.
    std::vector<Cell> cells_;
    std::vector<Form> forms_;
};

}  // namespace tw
