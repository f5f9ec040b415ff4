// A grid of free polygons, for imported boards whose tiles no lattice produces.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "grid/grid.hpp"

namespace tw {

constexpr int kMaxPolygonCorners = 64;

struct Polygon {
    std::string id;
    std::vector<Point> corners;
};

class PolygonGrid final : public Grid {
public:
    // Polygons are neighbours when they share a whole side. Fails on a repeated id.
    explicit PolygonGrid(std::vector<Polygon> polygons);

    int size() const override { return static_cast<int>(ids_.size()); }
    std::string id(Tile tile) const override { return ids_[tile]; }
    Point center(Tile tile) const override { return centers_[tile]; }
    std::span<const Form> forms() const override { return forms_; }
    int form_index(Tile tile) const override { return tile; }
    Tile neighbor(Tile tile, int side) const override { return neighbors_[tile][side]; }
    std::optional<Cell> cell(Tile /*tile*/) const override { return std::nullopt; }
    Tile tile_at(Point point) const override;
    Tile find(std::string_view id) const override;
    Tile find(Cell /*cell*/) const override { return kNoTile; }
    std::vector<int> row_lengths() const override;

private:
    void add(Polygon polygon);
    void link_neighbors();

    std::vector<std::string> ids_;
    std::map<std::string, Tile, std::less<>> tiles_by_id_;
    std::vector<Point> centers_;
    std::vector<Form> forms_;
    std::vector<std::vector<Tile>> neighbors_;
};

}  // namespace tw
