// Tiled's global tile ids: four flags over the number of a tile, and the ways that layers spell
// them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "json/view.hpp"

namespace tw::tiled {

using Gid = std::uint32_t;

constexpr Gid kEmptyCell = 0;
constexpr Gid kMirrored = 0x80000000;
constexpr Gid kUpsideDown = 0x40000000;
constexpr Gid kTransposed = 0x20000000;  // On hexagons, a turn of 60 degrees.
constexpr Gid kThirdTurn = 0x10000000;   // On hexagons only.
constexpr Gid kTileNumber = 0x0fffffff;

// The `data` of a layer or one of its chunks, which must hold exactly `count`. The layer says how
// it is encoded.
std::vector<Gid> read_gids(JsonView data, JsonView layer, std::size_t count);

enum class Packing : std::uint8_t { Plain, Zlib };

Json gids_json(std::span<const Gid> gids, Packing packing);

// Makes the layer say that its data is packed so.
void declare_packing(Json& layer, Packing packing);

}  // namespace tw::tiled
