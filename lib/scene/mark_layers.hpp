// What is put on single tiles: start markers, items, objects, labels and coordinates.
#pragma once

#include "project/area.hpp"
#include "scene/artist.hpp"

namespace tw {

// As shares of the room in a tile.
constexpr double kObjectSize = 0.92;
constexpr double kItemSize = 0.74;
constexpr double kSeatSize = 0.62;

SceneLayer start_layer(const Area& area, Artist& artist);
SceneLayer item_layer(const Area& area, Artist& artist);
SceneLayer object_layer(const Area& area, Artist& artist);

// For a layer whose values are drawn as the art "NAME:VALUE", as large as the tile.
SceneLayer art_layer(const Area& area, std::string_view name, Artist& artist);

SceneLayer label_layer(const Area& area);

// Each tile's column and row, or its id if it has neither.
SceneLayer coordinate_layer(const Tiling& tiling);

}  // namespace tw
