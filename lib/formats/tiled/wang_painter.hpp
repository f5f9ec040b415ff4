// Paints colours of a Wang set onto a layer, and chooses tiles that fit together around them.
//
// With a corner set, a painted cell has its colour at all four corners, and the transitions lie in
// the cells around it. With an edge or a mixed set, cells of one colour are joined to each other,
// as walls and roads are, and stay within their own cells.
#pragma once

#include <optional>

#include "formats/tiled/tile_catalog.hpp"

namespace tw::tiled {

// For each cell, its new colour, or nothing if it is not painted. kNoColor is a cell that something
// else has been painted on.
using WangStrokes = std::vector<std::optional<WangColor>>;

// The tiles of a set, with all the flips that its tileset allows.
struct WangTiles {
    WangTiles(const Tileset& owner, const WangSet& wang_set);

    const Tileset& tileset;
    const WangSet& set;
    std::set<Gid> features;  // See features_of. They are not in `by_id`.
    std::map<WangId, Variants> by_id;

    // A cell that is joined to no other takes a tile with no colours whose class is its colour.
    std::map<WangColor, Variants> lone;
};

// Returns the cells that the set has no tile for. They show their own colour, and so do not join
// their neighbours.
std::vector<Coord> paint_wang_colors(const WangTiles& tiles, const Geometry& geometry,
                                     const WangStrokes& strokes, Seed seed, std::span<Gid> gids);

}  // namespace tw::tiled
