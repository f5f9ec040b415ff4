#include "project/regrid.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "core/ranges.hpp"
#include "grid/polygon_grid.hpp"

namespace tw {
namespace {

using TilePairs = std::vector<std::pair<Tile, Tile>>;

// Gives the new tile for an old one, or kNoTile.
using TileMapping = std::function<Tile(Tile)>;

Tile same_tile(const Grid& from, Tile tile, const Grid& to) {
    if (tile == kNoTile) {
        return kNoTile;
    }
    const std::optional<Cell> cell = from.cell(tile);
    return cell && to.cell(0) ? to.find(*cell) : to.find(from.id(tile));
}

// The tiles that both grids have, as each numbers them. Only the smaller grid is searched.
TilePairs matching_tiles(const Grid& from, const Grid& to) {
    TilePairs matches;
    const bool grows = to.size() >= from.size();
    for (const Tile tile : (grows ? from : to).tiles()) {
        if (const Tile other = grows ? same_tile(from, tile, to) : same_tile(to, tile, from);
            other != kNoTile) {
            matches.push_back(grows ? std::pair(tile, other) : std::pair(other, tile));
        }
    }
    return matches;
}

template <typename Placed>
std::vector<Placed> on_new_tiles(const std::vector<Placed>& all, const TileMapping& new_tile) {
    std::vector<Placed> kept;
    for (const Placed& one : all) {
        if (const Tile tile = new_tile(one.tile); tile != kNoTile) {
            kept.emplace_back(one).tile = tile;
        }
    }
    return kept;
}

std::vector<Line> lines_on_new_tiles(std::vector<Line> lines, const Grid& from,
                                     const TileMapping& new_tile) {
    for (Line& line : lines) {
        const Tile other = from.neighbor(line.tile, line.side);
        if (other != kNoTile && new_tile(line.tile) == kNoTile) {
            line.side = from.side_towards(other, line.tile).value_or(0);
            line.tile = other;
        }
    }
    return on_new_tiles(lines, new_tile);
}

// `matches` says the same as `new_tile`, for all the tiles that stay.
void copy_contents(const Area& area, const TilePairs& matches, const TileMapping& new_tile,
                   Area& blank) {
    for (const Layer& layer : area.layers) {
        Layer& target = blank.layer(layer.name());
        if (layer.holds_numbers()) {
            target.hold_numbers();
        }
        for (const auto& [before, after] : matches) {
            if (layer.code(before) != Layer::kNone) {
                target.set(after, layer.value(before));
            }
        }
    }
    blank.name = area.name;
    blank.country = area.country;
    blank.lines = lines_on_new_tiles(area.lines, *area.grid, new_tile);
    blank.pieces = on_new_tiles(area.pieces, new_tile);
    blank.marks = on_new_tiles(area.marks, new_tile);
    blank.things = area.things;
    blank.numbering = blank.has_free_polygons() ? "" : area.numbering;
    blank.underlay = area.underlay;
}

Area on_polygons(const Area& area, std::span<const Tile> tiles) {
    std::vector<Polygon> polygons;
    for (const Tile tile : tiles) {
        Polygon& polygon =
            polygons.emplace_back(Polygon{area.grid->id(tile), area.grid->form(tile)});
        for (Point& corner : polygon.corners) {
            corner = corner + area.grid->center(tile);
        }
    }
    return carried_over(area,
                        Area(area.layout, std::make_shared<PolygonGrid>(std::move(polygons))));
}

}  // namespace

Area carried_over(const Area& area, Area blank) {
    const Grid& from = *area.grid;
    const Grid& to = *blank.grid;
    const auto new_tile = [&](Tile tile) { return same_tile(from, tile, to); };
    copy_contents(area, matching_tiles(from, to), new_tile, blank);
    return blank;
}

Area carried_over(const Area& area, Area blank, std::span<const Tile> places) {
    const auto with_place = [&](Tile tile) { return std::pair(tile, places[tile]); };
    copy_contents(
        area, map_to_vector(area.grid->tiles(), with_place),
        [&](Tile tile) { return places[tile]; }, blank);
    for (Thing& thing : blank.things) {
        thing.at = thing.at + blank.grid->center(places.front()) - area.grid->center(0);
    }
    return blank;
}

Area without_tiles(const Area& area, std::span<const Tile> tiles) {
    if (area.is_infinite() || area.artwork) {
        fail("tiles cannot be removed from {}; erase them",
             area.artwork ? "a map with artwork" : "an infinite board");
    }
    const std::set<Tile> gone(tiles.begin(), tiles.end());
    if (std::ssize(gone) == area.grid->size()) {
        fail("this would remove every tile; a board needs at least one");
    }
    if (area.has_free_polygons()) {
        std::vector<Tile> kept;
        std::ranges::set_difference(area.grid->tiles(), gone, std::back_inserter(kept));
        return on_polygons(area, kept);
    }
    Layout layout = area.layout;
    for (const Tile tile : gone) {
        layout.removed.push_back(area.grid->cell(tile).value_or(Cell{}));
    }
    std::ranges::sort(layout.removed);
    return carried_over(area, Area(std::move(layout)));
}

Area only_tile(const Area& area, Tile tile) {
    const Layout& layout = area.layout;
    const std::optional<Cell> cell = area.grid->cell(tile);
    Area alone = cell ? carried_over(area, Area(layout, std::make_shared<LatticeGrid>(
                                                            layout.lattice(), layout.naming(),
                                                            std::vector<Run>{{*cell, 1}})))
                      : on_polygons(area, {&tile, 1});
    std::erase_if(alone.things,
                  [&](const Thing& thing) { return area.grid->tile_at(thing.at) != tile; });
    return alone;
}

}  // namespace tw
