#include "edit/context.hpp"

#include <utility>

#include "project/infinite.hpp"

namespace tw {

std::shared_ptr<const Adjacency> AdjacencyCache::of(const std::shared_ptr<const Grid>& grid) {
    const std::scoped_lock lock(mutex_);
    if (!last_ || &last_->grid() != grid.get()) {
        last_ = std::make_shared<Adjacency>(grid);
    }
    return last_;
}

const Adjacency& EditContext::adjacency() {
    GridFacts& known = facts();
    if (!known.adjacency) {
        known.adjacency = adjacency_cache_.of(known.grid);
    }
    return *known.adjacency;
}

const Orbits& EditContext::orbits() {
    GridFacts& known = facts();
    if (!known.orbits || known.symmetry_of_orbits != symmetry) {
        known.orbits.emplace(symmetry, grid());
        known.symmetry_of_orbits = symmetry;
    }
    return *known.orbits;
}

std::set<Line>& EditContext::lines() {
    return lines_.try_emplace(area_index, area().lines.begin(), area().lines.end()).first->second;
}

std::vector<Tile> EditContext::images(std::span<const Tile> tiles) {
    std::vector<bool>& seen = facts().marks;
    const Grid& board = grid();
    seen.resize(board.size());
    std::vector<Tile> all;
    for (int copy = 0; copy < symmetry.copies(); ++copy) {
        for (const Tile tile : tiles) {
            const Tile other = copy == 0 ? tile : symmetry.image(copy, board, tile);
            if (other != kNoTile && !seen[other]) {
                seen[other] = true;
                all.push_back(other);
            }
        }
    }
    for (const Tile tile : all) {
        seen[tile] = false;
    }
    return all;
}

void EditContext::extend_board(std::vector<Cell> cells) {
    store_lines();
    std::ranges::copy(occupied_cells(area()), std::back_inserter(cells));
    area() = with_cells(area(), std::move(cells));
    extended_.insert(area_index);
}

void EditContext::flush() {
    store_lines();
    for (const std::size_t index : std::exchange(extended_, {})) {
        project.areas[index] = occupied_part(project.areas[index]);
    }
    if (const std::unique_ptr<WorkingCopy> open = std::move(working_copy)) {
        open->store(project);
    }
}

EditContext::GridFacts& EditContext::facts() {
    GridFacts& known = facts_[area_index];
    if (known.grid != area().grid) {
        known = {area().grid};
    }
    return known;
}

void EditContext::store_lines() {
    for (const auto& [index, lines] : std::exchange(lines_, {})) {
        project.areas[index].lines.assign(lines.begin(), lines.end());
    }
}

}  // namespace tw
