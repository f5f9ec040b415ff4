#include "games/world/rules/cell_map.hpp"

#include <algorithm>
#include <cassert>

namespace tw::world {
namespace {

// The points that are tested lie this far inside the bounding box.
constexpr Fixed kPlayerInset = 100;
constexpr Fixed kNpcInset = 200;

}  // namespace

CellMap::CellMap(const WorldArea& area, Collision collision)
    : area_(&area), blocked_(area.cells.size()) {
    for (const Material& material : area.materials) {
        walls_.resize(std::max<std::size_t>(walls_.size(), material.id + 1));
        const bool is_wall = material.id != Air && material.solid &&
                             (collision == Collision::Solid || !material.is_walkable());
        walls_[material.id] = is_wall ? 1 : 0;
    }
    std::ranges::transform(area.cells, blocked_.begin(),
                           [this](MaterialId id) { return is_wall(id); });
}

MaterialId CellMap::material(int index) const {
    const auto changed = changes_.find(index);
    return changed == changes_.end() ? area_->cells[index] : changed->second;
}

std::vector<MaterialId> CellMap::floor_cells(int floor) const {
    const int first = area_->index({}, floor);
    const int last = first + area_->floor_cells();
    std::vector<MaterialId> cells(area_->cells.begin() + first, area_->cells.begin() + last);
    for (auto change = changes_.lower_bound(first);
         change != changes_.end() && change->first < last; ++change) {
        cells[change->first - first] = change->second;
    }
    return cells;
}

void CellMap::set(int index, MaterialId id) {
    assert(index >= 0 && index < std::ssize(blocked_));
    blocked_[index] = is_wall(id) ? 1 : 0;
    changes_[index] = id;
}

int CellMap::fill_diamond(const Position& middle, int radius, MaterialId id) {
    int changed = 0;
    (Rect::around(middle.cell(), radius) & area_->size.bounds()).for_each([&](Coord cell) {
        const int index = area_->index(cell, middle.floor);
        if (manhattan_length(cell - middle.cell()) <= radius && material(index) != id) {
            set(index, id);
            ++changed;
        }
    });
    return changed;
}

bool CellMap::fits_player(const Position& at) const {
    const int x = cell_of(at.x + kPlayerHalfWidth);
    const int y = cell_of(at.y + kPlayerHalfHeight);
    const int left = cell_of(at.x + kPlayerInset);
    const int right = cell_of(at.x + 2 * kPlayerHalfWidth - kPlayerInset);
    const int top = cell_of(at.y + kPlayerInset);
    const int bottom = cell_of(at.y + 2 * kPlayerHalfHeight - kPlayerInset);
    // The route finder asks this at every node, and nearly all of them are clear of the edges.
    if (area_->contains({left, top}) && area_->contains({right, bottom})) {
        const auto row = [&](int line) { return &blocked_[area_->index({0, line}, at.floor)]; };
        return (row(top)[left] | row(top)[x] | row(top)[right] | row(y)[left] | row(y)[right] |
                row(bottom)[left] | row(bottom)[x] | row(bottom)[right]) == 0;
    }
    const auto sides_block = [&](int row) {
        return blocks({left, row}, at.floor) || blocks({right, row}, at.floor);
    };
    return area_->contains({x, y}) && !sides_block(top) && !sides_block(y) &&
           !sides_block(bottom) && !blocks({x, top}, at.floor) && !blocks({x, bottom}, at.floor);
}

bool CellMap::fits_npc(const Position& at) const {
    const Fixed width = kNpcSize.width * kCell;
    const Fixed height = kNpcSize.height * kCell;
    const auto corners_block = [&](Fixed y) {
        return blocks(Position{at.x + kNpcInset, y}.cell(), at.floor) ||
               blocks(Position{at.x + width - kNpcInset, y}.cell(), at.floor);
    };
    return area_->contains(Position{at.x + width / 2, at.y + height / 2}.cell()) &&
           !corners_block(at.y + kNpcInset) && !corners_block(at.y + height - kNpcInset);
}

bool CellMap::is_clear_for_player(const Position& at) const {
    return kPlayerSize.bounds(at.cell()).all_of(
        [&](Coord cell) { return !blocks(cell, at.floor); });
}

Position CellMap::clamp_inside(Position at) const {
    return {
        std::clamp(at.x, -kPlayerHalfWidth, area_->size.width * kCell - kPlayerHalfWidth - 1),
        std::clamp(at.y, -kPlayerHalfHeight, area_->size.height * kCell - kPlayerHalfHeight - 1),
        std::min(at.floor, area_->floors - 1)};
}

bool CellMap::has_stairs_under(const Position& player) const {
    const Coord cell = player_center(player).cell();
    return area_->contains(cell) && material(area_->index(cell, player.floor)) == Roof;
}

}  // namespace tw::world
