#include "project/artwork.hpp"

#include <algorithm>
#include <set>

#include "json/writer.hpp"
#include "project/infinite.hpp"
#include "project/theme.hpp"
#include "project/tiled_frame.hpp"

namespace tw {
namespace {

Point stretched(Point point, Point factors) {
    return {point.x * factors.x, point.y * factors.y};
}

class StretchedGrid final : public Grid {
public:
    StretchedGrid(std::shared_ptr<const Grid> plain, Point factors, Form form)
        : plain_(std::move(plain)), factors_(factors), form_(std::move(form)) {}

    int size() const override { return plain_->size(); }
    std::string id(Tile tile) const override { return plain_->id(tile); }
    Point center(Tile tile) const override { return stretched(plain_->center(tile), factors_); }
    std::span<const Form> forms() const override { return {&form_, 1}; }
    int form_index(Tile /*tile*/) const override { return 0; }
    Tile neighbor(Tile tile, int side) const override { return plain_->neighbor(tile, side); }
    std::optional<Cell> cell(Tile tile) const override { return plain_->cell(tile); }
    Tile find(std::string_view id) const override { return plain_->find(id); }
    Tile find(Cell cell) const override { return plain_->find(cell); }
    std::vector<int> row_lengths() const override { return plain_->row_lengths(); }

    Tile tile_at(Point point) const override {
        return plain_->tile_at({point.x / factors_.x, point.y / factors_.y});
    }

private:
    std::shared_ptr<const Grid> plain_;
    Point factors_;
    Form form_;
};

bool is_repainted(const Area& area, Tile tile) {
    return area.terrain().value(tile) != area.artwork->shows.terrain().value(tile);
}

}  // namespace

Area unshown_part(const Area& area) {
    const Area& shows = area.artwork->shows;
    Area rest = area;
    rest.artwork = nullptr;
    for (Layer& layer : rest.layers) {
        const Layer* shown = shows.find_layer(layer.name());
        for (Tile tile = 0; shown != nullptr && tile < area.grid->size(); ++tile) {
            if (shown->value(tile) == layer.value(tile) && !is_repainted(area, tile)) {
                layer.set(tile, Layer::kNone);
            } else if (layer.name() == kTerrainLayer && layer.code(tile) == Layer::kNone) {
                layer.set(tile, kBlankTerrain);
            }
        }
    }
    const std::set<Line> lines(shows.lines.begin(), shows.lines.end());
    std::erase_if(rest.lines, [&](const Line& line) { return lines.contains(line); });
    std::set<std::string> things;
    for (const Thing& thing : shows.things) {
        things.insert(json_text(thing_json(thing)));
    }
    std::erase_if(rest.things, [&](const Thing& thing) {
        return things.contains(json_text(thing_json(thing)));
    });
    return rest;
}

bool has_lost_marks(const Area& area) {
    const Area& shows = area.artwork->shows;
    const std::set<Line> lines(area.lines.begin(), area.lines.end());
    const auto has_gaps = [&](const Layer& shown) {
        return std::ranges::any_of(area.grid->tiles(), [&](Tile tile) {
            return shown.code(tile) != Layer::kNone && area.value(shown.name(), tile).empty();
        });
    };
    return std::ranges::any_of(shows.layers | std::views::drop(1), has_gaps) ||
           !std::ranges::all_of(shows.lines,
                                [&](const Line& line) { return lines.contains(line); });
}

Area pictured_part(const Area& area) {
    if (!area.artwork) {
        return visible_part(area);
    }
    const tiled::Geometry& geometry = area.artwork->map.geometry;
    const double shrink = 1 / geometry.tile_size();
    const Point factors = TiledFrame(area, geometry).scale() * shrink;
    Form form = geometry.outline();
    for (Point& corner : form) {
        corner = corner * shrink;
    }
    Area pictured = area;
    pictured.grid = std::make_shared<StretchedGrid>(area.grid, factors, std::move(form));
    pictured.things = unshown_part(area).things;
    for (Thing& thing : pictured.things) {
        thing.at = stretched(thing.at, factors);
    }
    return pictured;
}

}  // namespace tw
