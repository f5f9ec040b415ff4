// How scripts name tiles and their sides.
//
//   hex_2_-1   3,4   center   ring:2/0          one tile: by id, by column and row, ...
//   all   rim   ring:2   ring:0..3   terrain:forest     many tiles
//   1,1..5,4   terrain:forest,snow   height:..30   object:*
//   3,4|3,5   3,4:ne                            a side: between two tiles, or by the compass
#pragma once

#include <span>
#include <string>
#include <vector>

#include "board/rings.hpp"
#include "project/project.hpp"

namespace tw {

struct Side {
    Tile tile;
    int index;
};

// Each function fails, saying why, if the address names nothing.
class Addresses {
public:
    Addresses(const Area& area, const Theme& theme, RingCache& rings)
        : area_(area), theme_(theme), rings_(rings) {}

    std::vector<Tile> tiles(std::string_view address);
    Tile tile(std::string_view address);
    Side side(std::string_view address);

    static bool is_side(std::string_view address);

    // The layer of an address such as terrain:forest; null for any other address.
    const Layer* layer_of(std::string_view address) const;

    // On an infinite board, the cells that span what an address could mean. None if it is no
    // address, or means tiles that are already there.
    static std::vector<Cell> cells_meant(const Layout& layout, std::string_view address);

private:
    std::vector<Tile> ring_tiles(std::string_view numbers);
    std::vector<Tile> tiles_with(const Layer& layer, std::string_view typed) const;
    void mark_values(const Layer& layer, std::string_view typed,
                     std::vector<std::uint8_t>& codes) const;
    Side compass_side(Tile tile, std::string_view direction) const;

    template <typename Keep>
    std::vector<Tile> tiles_where(Keep keep) const;

    const Area& area_;
    const Theme& theme_;
    RingCache& rings_;
};

}  // namespace tw
