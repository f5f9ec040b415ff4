// An RTS map before anyone has played on it.
#pragma once

#include <cstdint>
#include <vector>

#include "core/names.hpp"
#include "games/rts/map/plane.hpp"

namespace tw::rts {

constexpr int kMostSeats = 4;
constexpr int kLongestSide = 1024;
constexpr int kMostWood = 5;
constexpr int kMostVirelium = 10;
constexpr int kPercent = 100;

// What can be built on comes first, then what else can be walked on.
enum class Ground : std::uint8_t {
    Dirt,
    Stump,
    Tunnel,
    Forest,
    Rock,
    Water,
    Jet,
    Base,
    Armory,
    Hut,
    Unseen,   // Only in a player's memory.
    Outside,  // Only in a plane's margin.
};

constexpr NameTable<Ground, 10> kGrounds = {{{"dirt", Ground::Dirt},
                                             {"stump", Ground::Stump},
                                             {"tunnel", Ground::Tunnel},
                                             {"forest", Ground::Forest},
                                             {"rock", Ground::Rock},
                                             {"water", Ground::Water},
                                             {"jet", Ground::Jet},
                                             {"base", Ground::Base},
                                             {"armory", Ground::Armory},
                                             {"hut", Ground::Hut}}};

constexpr bool is_buildable(Ground ground) {
    return ground <= Ground::Stump;
}

constexpr bool is_walkable(Ground ground) {
    return ground <= Ground::Tunnel;
}

constexpr bool is_building(Ground ground) {
    return ground >= Ground::Base && ground <= Ground::Hut;
}

// A base is an L whose legs lie along two sides of a square.
constexpr int kBaseLength = 7;
constexpr int kArmorySide = 2;
constexpr int kHutSide = 2;

// The squares of a base. `crook` is the free square inside the bend, and the diagonal `facing`
// points from the bend to the open side.
std::vector<Square> base_squares(Square crook, Square facing);

struct Jet {
    static constexpr int kWidestRadius = 16;

    Square square;
    int radius = 7;
    int period_seconds = 75;
    int yield = 3;
};

// Lengths between tile centres in thousandths of a tile, where whole tiles are too coarse.
constexpr int kTileLength = 1000;

int length_of(Square offset);

struct Land {
    // All dirt.
    Land(int width, int height);

    const Extent& extent() const { return ground.extent(); }

    Plane<Ground> ground;
    Plane<std::uint8_t> wood;
    Plane<std::uint8_t> virelium;
    std::vector<Square> fords;   // Dirt in a river's bed. Only pictures tell it from other dirt.
    std::vector<Square> starts;  // By seat.
    std::vector<Jet> jets;
};

}  // namespace tw::rts
