#include "games/bomber/rules/pressure.hpp"

#include <ranges>

#include "grid/rect.hpp"

namespace tw::bomber {
namespace {

// The smallest rectangle that holds every tile that is not hard.
Rect ground_bounds(const BombField& field) {
    const BitGrid& grid = field.grid();
    const auto is_all_hard = [&](Coord from, Coord step, int length) {
        return std::ranges::all_of(std::views::iota(0, length), [&](int index) {
            const Coord coord = from + step * index;
            return field.is_hard(grid.spot(coord.x, coord.y));
        });
    };
    Rect bounds = Rect::at({}, grid.width(), grid.height());
    for (const auto& [side, inwards] : {std::pair(&bounds.low, 1), {&bounds.high, -1}}) {
        while (!bounds.empty() && is_all_hard({0, side->y}, {1, 0}, grid.width())) {
            side->y += inwards;
        }
        while (!bounds.empty() && is_all_hard({side->x, 0}, {0, 1}, grid.height())) {
            side->x += inwards;
        }
    }
    return bounds;
}

template <typename Visit>
void walk_ring(const Rect& ring, Visit visit) {
    for (int y = ring.high.y; y >= ring.low.y; --y) {
        visit(ring.low.x, y);
    }
    for (int x = ring.low.x + 1; x <= ring.high.x; ++x) {
        visit(x, ring.low.y);
    }
    // A ring of one row or column has no way back.
    if (ring.width() == 1 || ring.height() == 1) {
        return;
    }
    for (int y = ring.low.y + 1; y <= ring.high.y; ++y) {
        visit(ring.high.x, y);
    }
    for (int x = ring.high.x - 1; x > ring.low.x; --x) {
        visit(x, ring.high.y);
    }
}

}  // namespace

std::vector<Spot> pressure_spiral(const BombField& field, int rings, Mirroring mirroring) {
    const Rect outer = ground_bounds(field);
    const Coord mirror = outer.low + outer.high;
    std::vector<Spot> spiral;
    spiral.reserve(field.grid().tile_count());
    Rect ring = outer;
    for (int count = 0; count < rings && !ring.empty(); ++count, ring = ring.grown(-1)) {
        walk_ring(ring, [&](int x, int y) {
            const Spot spot = field.grid().spot(mirroring.left_right ? mirror.x - x : x,
                                                mirroring.up_down ? mirror.y - y : y);
            if (!field.is_hard(spot)) {
                spiral.push_back(spot);
            }
        });
    }
    return spiral;
}

}  // namespace tw::bomber
