// The ids of lattice tiles, spelled as Protogames spells them: hex_2_-1, triangle_hex_0_1_up.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grid/lattice.hpp"

namespace tw {

// Keeps columns, which count two triangles to a number, within 32 bits.
constexpr std::int32_t kMaxIdNumber = 1'000'000'000;

struct TileNaming {
    std::string_view prefix;
    bool column_first = false;

    // Two triangles share a column number, and _down or _up tells them apart.
    bool paired = false;

    std::string id(Cell cell) const;

    // Only the exact spelling of id() is accepted.
    std::optional<Cell> parse(std::string_view text) const;
};

}  // namespace tw
