#include "games/bomber/rules/pressure.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

struct Frame {
    int left;
    int top;
    int right;
    int bottom;

    Frame inner() const { return {left + 1, top + 1, right - 1, bottom - 1}; }
    bool empty() const { return left > right || top > bottom; }
};

Frame frame_of_ground(const BombField& field) {
    const BitGrid& grid = field.grid();
    Frame frame{grid.width(), grid.height(), -1, -1};
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (!field.is_hard(grid.spot(x, y))) {
                frame = {std::min(frame.left, x), std::min(frame.top, y), std::max(frame.right, x),
                         std::max(frame.bottom, y)};
            }
        }
    }
    return frame;
}

template <typename Visit>
void walk_ring(const Frame& ring, Visit visit) {
    for (int y = ring.bottom; y >= ring.top; --y) {
        visit(ring.left, y);
    }
    for (int x = ring.left + 1; x <= ring.right; ++x) {
        visit(x, ring.top);
    }
    // A ring of one row or column has no way back.
    if (ring.left == ring.right || ring.top == ring.bottom) {
        return;
    }
    for (int y = ring.top + 1; y <= ring.bottom; ++y) {
        visit(ring.right, y);
    }
    for (int x = ring.right - 1; x > ring.left; --x) {
        visit(x, ring.bottom);
    }
}

}  // namespace

std::vector<Spot> pressure_spiral(const BombField& field, int rings, Mirroring mirroring) {
    const Frame outer = frame_of_ground(field);
    std::vector<Spot> spiral;
    Frame ring = outer;
    for (int count = 0; count < rings && !ring.empty(); ++count, ring = ring.inner()) {
        walk_ring(ring, [&](int x, int y) {
            const Spot spot =
                field.grid().spot(mirroring.left_right ? outer.left + outer.right - x : x,
                                  mirroring.up_down ? outer.top + outer.bottom - y : y);
            if (!field.is_hard(spot)) {
                spiral.push_back(spot);
            }
        });
    }
    return spiral;
}

}  // namespace tw::bomber
