#include "games/world/rules/ground.hpp"

#include <algorithm>

namespace tw::world {
namespace {

// How far inside its box a figure is probed.
constexpr Fixed kHeroInset = 100;
constexpr Fixed kNpcInset = 200;

}  // namespace

Ground::Ground(const Zone& zone, Collision collision) : zone_(&zone), blocked_(zone.cells.size()) {
    for (const Material& material : zone.materials) {
        walls_.resize(std::max<std::size_t>(walls_.size(), material.id + 1));
        const bool is_wall = material.id != Air && material.solid &&
                             (collision == Collision::Solid || !material.is_ground());
        walls_[material.id] = is_wall ? 1 : 0;
    }
    std::ranges::transform(zone.cells, blocked_.begin(),
                           [this](MaterialId id) { return is_wall(id); });
}

MaterialId Ground::material(int index) const {
    const auto changed = changes_.find(index);
    return changed == changes_.end() ? zone_->cells[index] : changed->second;
}

std::vector<MaterialId> Ground::floor_cells(int floor) const {
    const int first = zone_->index(0, 0, floor);
    const int last = first + zone_->floor_cells();
    std::vector<MaterialId> cells(zone_->cells.begin() + first, zone_->cells.begin() + last);
    for (auto change = changes_.lower_bound(first);
         change != changes_.end() && change->first < last; ++change) {
        cells[change->first - first] = change->second;
    }
    return cells;
}

void Ground::set(int index, MaterialId id) {
    blocked_[index] = is_wall(id) ? 1 : 0;
    changes_[index] = id;
}

int Ground::fill_diamond(const Place& middle, int radius, MaterialId id) {
    int changed = 0;
    for (int row = -radius; row <= radius; ++row) {
        const int y = cell_of(middle.y) + row;
        const int reach = radius - std::abs(row);
        for (int x = cell_of(middle.x) - reach; x <= cell_of(middle.x) + reach; ++x) {
            if (zone_->holds(x, y) && material(zone_->index(x, y, middle.floor)) != id) {
                set(zone_->index(x, y, middle.floor), id);
                ++changed;
            }
        }
    }
    return changed;
}

bool Ground::fits_hero(const Place& at) const {
    const int x = cell_of(at.x + kHeroHalfWidth);
    const int y = cell_of(at.y + kHeroHalfHeight);
    const int left = cell_of(at.x + kHeroInset);
    const int right = cell_of(at.x + 2 * kHeroHalfWidth - kHeroInset);
    const int top = cell_of(at.y + kHeroInset);
    const int bottom = cell_of(at.y + 2 * kHeroHalfHeight - kHeroInset);
    // A search for a way asks this of every place, and nearly all are clear of the edges.
    if (zone_->holds(left, top) && zone_->holds(right, bottom)) {
        const auto row = [&](int line) { return &blocked_[zone_->index(0, line, at.floor)]; };
        return (row(top)[left] | row(top)[x] | row(top)[right] | row(y)[left] | row(y)[right] |
                row(bottom)[left] | row(bottom)[x] | row(bottom)[right]) == 0;
    }
    const auto sides_block = [&](int row) {
        return blocks(left, row, at.floor) || blocks(right, row, at.floor);
    };
    return zone_->holds(x, y) && !sides_block(top) && !sides_block(y) && !sides_block(bottom) &&
           !blocks(x, top, at.floor) && !blocks(x, bottom, at.floor);
}

bool Ground::fits_npc(const Place& at) const {
    const Fixed width = kNpcSize.width * kCell;
    const Fixed height = kNpcSize.height * kCell;
    const auto corners_block = [&](Fixed y) {
        return blocks(cell_of(at.x + kNpcInset), cell_of(y), at.floor) ||
               blocks(cell_of(at.x + width - kNpcInset), cell_of(y), at.floor);
    };
    return zone_->holds(cell_of(at.x + width / 2), cell_of(at.y + height / 2)) &&
           !corners_block(at.y + kNpcInset) && !corners_block(at.y + height - kNpcInset);
}

bool Ground::is_clear_for_hero(const Place& at) const {
    for (int y = 0; y < kHeroSize.height; ++y) {
        for (int x = 0; x < kHeroSize.width; ++x) {
            if (blocks(cell_of(at.x) + x, cell_of(at.y) + y, at.floor)) {
                return false;
            }
        }
    }
    return true;
}

Place Ground::kept_inside(Place at) const {
    return {std::clamp(at.x, -kHeroHalfWidth, zone_->size.width * kCell - kHeroHalfWidth - 1),
            std::clamp(at.y, -kHeroHalfHeight, zone_->size.height * kCell - kHeroHalfHeight - 1),
            std::min(at.floor, zone_->floors - 1)};
}

bool Ground::has_stairs_under(const Place& hero) const {
    const int x = cell_of(hero.x + kHeroHalfWidth);
    const int y = cell_of(hero.y + kHeroHalfHeight);
    return zone_->holds(x, y) && material(zone_->index(x, y, hero.floor)) == Roof;
}

}  // namespace tw::world
