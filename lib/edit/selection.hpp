// Selections: addresses, combined and narrowed by words that are read from left to right.
//
//   terrain:forest and near:2 terrain:water not rim apart:3 random:5
#pragma once

#include <span>
#include <string>
#include <vector>

#include "edit/context.hpp"

namespace tw {

// The tiles in the order in which the words give them. One that is named twice is there twice.
std::vector<Tile> select_tiles(EditContext& context, std::span<const std::string> words);

// Every tile. Fails on an infinite board.
std::vector<Tile> all_tiles(EditContext& context);

// Fails with a hint if the area has no such layer.
const Layer& existing_layer(const Area& area, const std::string& name);

// Each tile's number in a layer, or 0. Fails if the layer is missing, or holds anything else.
std::vector<std::int64_t> numbers_in(const Area& area, const std::string& layer_name);

}  // namespace tw
