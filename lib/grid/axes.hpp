// One system of coordinates for all three lattices, in which sliding a pattern is an addition.
//
// The two axes are translations of the lattice: at right angles for squares, and 60 degrees apart
// for hexagons and triangles. A step along both holds one tile, or two triangles. Positions are in
// thirds of a step, so that the centres of triangles are whole numbers too.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/names.hpp"
#include "grid/lattice.hpp"
#include "grid/rect.hpp"

namespace tw {

constexpr int kThirds = 3;

// The counts that Axes::turns takes.
constexpr NameTable<int, 4> kTurnCounts = {{{"1", 1}, {"2", 2}, {"4", 4}, {"8", 8}}};

// The whole steps to a position, rounded down.
Coord steps_to(Coord position);

// The steps that hold all these positions. Fails if they lie too far apart for a table.
Rect steps_holding(std::span<const Coord> positions);

// A turn or mirror about the origin, as the images of the two axes.
struct LinearMap {
    Coord first{1, 0};
    Coord second{0, 1};

    Coord operator()(Coord position) const { return first * position.x + second * position.y; }
    LinearMap after(const LinearMap& inner) const {
        return {(*this)(inner.first), (*this)(inner.second)};
    }
};

class Axes {
public:
    explicit Axes(const Lattice& lattice);

    Coord position(Cell cell) const;

    // The positions of a round neighbourhood that is so many tiles across. An odd size has a tile
    // in its middle, and an even one a corner. On squares it is a square.
    std::vector<Coord> neighborhood(int size) const;

    // For 1, no change; for 2, that and the left-right mirror; for 4, every turn of the lattice;
    // and for 8, every turn and its mirror.
    std::vector<LinearMap> turns(int count) const;

private:
    Coord in_thirds(Node offset) const;

    Lattice lattice_;
    Cell origin_;
    std::array<Node, 2> axes_;
};

// A value for each tile, found by its position.
template <typename Value>
class PositionTable {
public:
    // `steps` holds the steps_to() of every position that will be set.
    PositionTable(const Rect& steps, Value absent)
        : steps_(steps), absent_(absent), values_(2 * steps.area(), absent) {}

    const Rect& steps() const { return steps_; }

    Value at(Coord position) const {
        return steps_.contains(steps_to(position)) ? values_[index(position)] : absent_;
    }

    void set(Coord position, Value value) { values_[index(position)] = value; }

private:
    std::int64_t index(Coord position) const {
        const Coord steps = steps_to(position);
        return 2 * steps_.index(steps) + (position.x - kThirds * steps.x) / 2;
    }

    Rect steps_;
    Value absent_;
    std::vector<Value> values_;
};

}  // namespace tw
