// A place is where a mark or a piece stands: in a tile, on a side or on a corner.
//
//   0305   0305:ne   0305|0306   0305^e   0305|0306|0406
#pragma once

#include <string>

#include "edit/addresses.hpp"

namespace tw {

struct Place {
    Tile tile = kNoTile;
    Anchor anchor;
};

// Whether the address names a side or a corner.
bool is_on_edge(std::string_view address);

// Fails unless the address names one place.
Place place_at(Addresses& addresses, const Area& area, std::string_view address);

// What messages call it. On a numbered board, that is also an address.
std::string place_name(const Area& area, Place place);

// A side or a corner belongs to several tiles, and is the same place from each.
bool is_same_place(const Grid& grid, Place first, Place second);

}  // namespace tw
