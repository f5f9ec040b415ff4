// Tiled's global tile ids, and the encodings in which layers store them. A gid is four flags over
// the number of a tile.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "json/view.hpp"

namespace tw::tiled {

using Gid = std::uint32_t;

constexpr Gid kEmptyCell = 0;
constexpr Gid kFlipHorizontal = 0x80000000;
constexpr Gid kFlipVertical = 0x40000000;
constexpr Gid kFlipDiagonal = 0x20000000;  // On hexagons this is a turn of 60 degrees.
constexpr Gid kRotate120 = 0x10000000;     // Only hexagons have this.
constexpr Gid kTileIdMask = 0x0fffffff;

// Fails if a map's tile layers may not have so many cells in all.
void check_cell_count(std::int64_t cells);

// Decodes the `data` of a layer or of one of its chunks. Fails unless it holds exactly `count`.
std::vector<Gid> read_gids(JsonView data, JsonView layer, std::size_t count);

// Makes the `data` of a layer or of one of its chunks, in the layer's encoding. Plain numbers are
// made as text, with `width` to a line.
std::string gids_text(std::span<const Gid> gids, int width, JsonView layer);

// The cells in base64. `compression` is as Tiled names it, and may be empty.
std::string packed_gids(std::span<const Gid> gids, std::string_view compression);

}  // namespace tw::tiled
