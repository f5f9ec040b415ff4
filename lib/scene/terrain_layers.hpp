// The lowest layers of a board: its tiles, and the bleed around them.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "project/area.hpp"
#include "scene/artist.hpp"
#include "scene/tile_forms.hpp"

namespace tw {

// Makes a face for each terrain, outline and variant that a grid's tiles need, and numbers them.
class FaceTable {
public:
    // `grid` and `artist` must outlive the table.
    FaceTable(const Grid& grid, Artist& artist, bool textured)
        : grid_(grid), forms_(grid), artist_(artist), textured_(textured) {}

    // Returns the terrain's number. They count from 0.
    int add_terrain(const Terrain& terrain);
    // Returns the index in faces() of how the tile looks with the terrain of that number.
    int face_number(int terrain, Tile tile);
    const std::vector<Face>& faces() const { return faces_; }

private:
    const Grid& grid_;
    TileForms forms_;
    Artist& artist_;
    bool textured_;
    std::vector<std::pair<Terrain, int>> terrains_;  // Each with its count of variants.
    std::map<std::tuple<int, int, int>, int> numbers_;
    std::vector<Face> faces_;
};

// With a viewer, tiles look as that seat remembers them.
Tiling terrain_tiling(const Area& area, Artist& artist, bool textured,
                      std::optional<int> viewer = std::nullopt);

// Carries the colours of the rim outwards, so that a cut slightly off the line shows no paper.
SceneLayer bleed_layer(const Tiling& tiling, double reach);

}  // namespace tw
