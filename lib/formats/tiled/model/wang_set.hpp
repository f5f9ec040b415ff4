// Wang sets: the colours at the corners and sides of tiles, by which they fit together.
#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <map>
#include <vector>

#include "formats/tiled/model/gids.hpp"
#include "grid/rect.hpp"

namespace tw::tiled {

// The places on a tile that can have a colour, clockwise from the top. The odd ones are corners.
constexpr int kWangPlaces = 8;
constexpr std::array<Coord, kWangPlaces> kWangOffsets = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

// Colours count from 1. Where a tile has none, what lies under it is taken to show.
using WangColor = std::uint8_t;
constexpr WangColor kNoColor = 0;

// A tile's colours, with a byte for each place.
using WangId = std::uint64_t;

constexpr WangColor color_at(WangId id, int place) {
    return static_cast<WangColor>(id >> (place * CHAR_BIT));
}

constexpr WangId placed_color(WangColor color, int place) {
    return WangId{color} << (place * CHAR_BIT);
}

// The colours of a tile once it is flipped as the gid says.
WangId flipped(WangId id, Gid flags);

struct WangSet {
    bool is_corner_set() const { return places.front() % 2 == 1; }

    // Its tiles leave places without a colour, and so are meant to lie over other tiles.
    bool is_overlay() const { return background == kNoColor; }

    // The result is kNoColor if no colour has this name, in any letter case.
    WangColor color_named(std::string_view wanted) const;
    bool has_color(WangId id, WangColor color) const;

    // The id that has this colour in all the places that the set uses.
    WangId filled(WangColor color) const;

    // The colour that a tile stands for. It is kNoColor for the mere fringe of one.
    WangColor main_color(WangId id) const;

    std::string name;
    std::vector<std::string> colors;  // The names, from that of colour 1.
    std::map<Gid, WangId> tiles;      // By their numbers in the tileset. There is at least one.
    std::vector<int> places;

    // The colour that the others are drawn against.
    WangColor background = kNoColor;
};

// Sets that share some of their colours are joined. The `terrains` of Tiled before 1.5 are read as
// a corner set.
std::vector<WangSet> read_wang_sets(JsonView tileset);

}  // namespace tw::tiled
