#include "grid/lattice_grid.hpp"

#include "core/limits.hpp"

namespace tw {
namespace {

std::int64_t count_cells(std::span<const Run> runs) {
    std::int64_t count = 0;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        count += runs[index].length;
        if (index == 0) {
            continue;
        }
        const Run& before = runs[index - 1];
        if (runs[index].first < Cell{before.first.row, before.first.column + before.length}) {
            fail("runs of tiles must be in order of row and column, and must not overlap");
        }
    }
    return count;
}

}  // namespace

void extend_runs(std::vector<Run>& runs, Cell cell) {
    if (!runs.empty() && runs.back().first.row == cell.row &&
        runs.back().first.column + runs.back().length == cell.column) {
        ++runs.back().length;
    } else {
        runs.push_back({cell, 1});
    }
}

std::vector<Run> runs_through(std::vector<Cell> cells) {
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    std::vector<Run> runs;
    for (const Cell cell : cells) {
        extend_runs(runs, cell);
    }
    return runs;
}

LatticeGrid::LatticeGrid(Lattice lattice, TileNaming naming, std::vector<Run> runs)
    : lattice_(lattice), naming_(naming), runs_(std::move(runs)) {
    const std::int64_t count = count_cells(runs_);
    if (count < 1 || count > kMaxTiles) {
        fail("the board would have {}; it may have from 1 to {}", count_of(count, "tile"),
             count_of(kMaxTiles, "tile"));
    }
    cells_.reserve(count);
    for (const Run& run : runs_) {
        first_tiles_.push_back(static_cast<Tile>(cells_.size()));
        for (std::int32_t step = 0; step < run.length; ++step) {
            cells_.push_back({run.first.row, run.first.column + step});
        }
    }
    forms_.resize(lattice.shape() == TileShape::Triangle ? 2 : 1);
    for (int index = 0; index < std::ssize(forms_); ++index) {
        for (const Node node : lattice.corners(index)) {
            forms_[index].push_back(lattice.position(node));
        }
    }
}

Point LatticeGrid::center(Tile tile) const {
    return lattice_.position(lattice_.center(cells_[tile]));
}

Tile LatticeGrid::neighbor(Tile tile, int side) const {
    return find(lattice_.neighbor(cells_[tile], side));
}

Tile LatticeGrid::find(std::string_view id) const {
    const std::optional<Cell> named = naming_.parse(id);
    return named ? find(*named) : kNoTile;
}

Tile LatticeGrid::find(Cell cell) const {
    // Most shapes have one run to a row, which spares the search.
    const std::size_t guess = std::int64_t{cell.row} - runs_.front().first.row;
    if (const Tile tile = find_in_run(guess, cell); tile != kNoTile) {
        return tile;
    }
    const auto after = std::ranges::upper_bound(runs_, cell, {}, &Run::first);
    return find_in_run(after - runs_.begin() - 1, cell);
}

Tile LatticeGrid::find_in_run(std::size_t index, Cell cell) const {
    if (index >= runs_.size() || runs_[index].first.row != cell.row) {
        return kNoTile;
    }
    const std::int64_t step = std::int64_t{cell.column} - runs_[index].first.column;
    const bool inside = step >= 0 && step < runs_[index].length;
    return inside ? first_tiles_[index] + static_cast<Tile>(step) : kNoTile;
}

std::vector<int> LatticeGrid::row_lengths() const {
    std::vector<int> lengths;
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        if (index == 0 || runs_[index].first.row != runs_[index - 1].first.row) {
            lengths.push_back(0);
        }
        lengths.back() += runs_[index].length;
    }
    return lengths;
}

}  // namespace tw
