// What gathering and scattering share: both copy a map part by part, and pack its cells anew.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "formats/tiled/model/geometry.hpp"
#include "formats/tiled/model/gids.hpp"

namespace tw::tiled {

// With change(item) in place of each item of a list, if the list is there.
template <typename Change>
void change_each(Json& copy, JsonView original, std::string_view key, Change change) {
    if (original.find(key)) {
        copy.set(key, Json::array_of(original[key].items(), change));
    }
}

// A copy with null for what is about to be replaced, which may be large.
Json copy_without(JsonView json, std::initializer_list<std::string_view> keys);

// In all tile layers together. Fails above kMaxCellsInLayers.
std::int64_t count_cells(JsonView map, const Block& block);

// Gives `copy` the layer's data or chunks, if it has any.
void repack(Json& copy, JsonView layer, const Block& block, Packing packing);

}  // namespace tw::tiled
