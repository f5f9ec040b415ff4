#include "scene/tile_forms.hpp"

#include <map>

namespace tw {
namespace {

constexpr double kVertexStepsPerTile = 1000;

// Keeps art from vanishing in a sliver or a crescent.
constexpr double kMinInnerDiameter = 0.1;

}  // namespace

double depth_within(const Form& form, Point point) {
    double depth = Box::kFar;
    Point from = form.back();
    for (const Point to : form) {
        if (to != from) {
            depth = std::min(depth, cross(to - from, point - from) / length(to - from));
        }
        from = to;
    }
    return depth;
}

double inner_diameter(const Form& form) {
    return std::clamp(2 * depth_within(form, {}), kMinInnerDiameter,
                      kMinInnerDiameter + bounds_of(form).width());
}

Box tile_bounds(const Grid& grid, Tile tile) {
    return bounds_of(grid.form(tile)).moved(grid.center(tile));
}

TileForms::TileForms(const Grid& grid) : grid_(grid) {
    std::map<std::vector<Vertex>, int> known;
    for (const Form& form : grid.forms()) {
        const auto [entry, is_new] = known.try_emplace(vertices_of(form), std::ssize(forms_));
        if (is_new) {
            forms_.push_back(&form);
            diameters_.push_back(inner_diameter(form));
        }
        numbers_.push_back(entry->second);
    }
}

Vertex::Vertex(Point point)
    : x(std::llround(point.x * kVertexStepsPerTile)),
      y(std::llround(point.y * kVertexStepsPerTile)) {}

std::vector<Vertex> vertices_of(const Form& form) {
    return {form.begin(), form.end()};
}

}  // namespace tw
