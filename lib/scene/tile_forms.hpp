// The distinct outlines of a grid's tiles. Free polygons each have their own Form, though most are
// alike; numbering the alike ones together lets them share their art.
#pragma once

#include <vector>

#include "grid/grid.hpp"

namespace tw {

// Returns how far `point` lies inside a clockwise polygon, or a negative number if it is outside.
// The answer may be too low for a polygon that is not convex.
double depth_within(const Form& form, Point point);

// Returns the diameter of the largest circle about a tile's centre that stays inside the tile.
double inner_diameter(const Form& form);

Box tile_bounds(const Grid& grid, Tile tile);

class TileForms {
public:
    explicit TileForms(const Grid& grid);

    int number(Tile tile) const { return numbers_[grid_.form_index(tile)]; }
    const Form& form(Tile tile) const { return *forms_[number(tile)]; }
    double diameter(Tile tile) const { return diameters_[number(tile)]; }

private:
    const Grid& grid_;
    std::vector<int> numbers_;  // By the grid's own index.
    std::vector<const Form*> forms_;
    std::vector<double> diameters_;
};

// A point, rounded so that the same corner of two tiles compares equal.
struct Vertex {
    explicit Vertex(Point point);

    std::int64_t x;
    std::int64_t y;

    auto operator<=>(const Vertex&) const = default;
};

std::vector<Vertex> vertices_of(const Form& form);

}  // namespace tw
