// An RTS map before a match begins: its terrain, resources, starts and jets.
#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "core/names.hpp"
#include "games/rts/map/geometry.hpp"
#include "grid/plane.hpp"

namespace tw::rts {

constexpr int kMaxSeats = 4;
constexpr int kMaxSide = 1024;
constexpr int kMaxWood = 5;
constexpr int kMaxVirelium = 10;
constexpr int kPercent = 100;

// The order matters: buildable terrain comes first, and then the other walkable terrain.
enum class TerrainKind : std::uint8_t {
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
    Unseen,   // This occurs only in a player's memory.
    Outside,  // This occurs only in a plane's margin.
};

constexpr NameTable<TerrainKind, 10> kTerrainKinds = {{{"dirt", TerrainKind::Dirt},
                                                       {"stump", TerrainKind::Stump},
                                                       {"tunnel", TerrainKind::Tunnel},
                                                       {"forest", TerrainKind::Forest},
                                                       {"rock", TerrainKind::Rock},
                                                       {"water", TerrainKind::Water},
                                                       {"jet", TerrainKind::Jet},
                                                       {"base", TerrainKind::Base},
                                                       {"armory", TerrainKind::Armory},
                                                       {"hut", TerrainKind::Hut}}};

constexpr bool is_buildable(TerrainKind terrain) {
    return terrain <= TerrainKind::Stump;
}

constexpr bool is_walkable(TerrainKind terrain) {
    return terrain <= TerrainKind::Tunnel;
}

constexpr bool is_building(TerrainKind terrain) {
    return terrain >= TerrainKind::Base && terrain <= TerrainKind::Hut;
}

// A base is an L whose legs lie along two sides of a square.
constexpr int kBaseLength = 7;
constexpr int kArmorySide = 2;
constexpr int kHutSide = 2;

// Returns the squares of a base. `inner_corner` is the free square inside the bend, and the
// diagonal `facing` points from the bend to the open side.
inline std::vector<Coord> base_squares(Coord inner_corner, Coord facing) {
    std::vector<Coord> squares;
    Rect::around({}, kBaseLength / 2).for_each([&](Coord offset) {
        if (offset.x < 0 || offset.y < 0) {
            squares.push_back(inner_corner + Coord{offset.x * facing.x, offset.y * facing.y});
        }
    });
    return squares;
}

// Lists the squares of a rare terrain, row by row. memchr() skips the rest many at a time.
inline std::vector<Coord> squares_with(const Plane<TerrainKind>& terrain, TerrainKind wanted) {
    std::vector<Coord> squares;
    std::span<const TerrainKind> rest = terrain.all();
    while (const void* found = std::memchr(rest.data(), static_cast<int>(wanted), rest.size())) {
        const auto index =
            static_cast<PlaneIndex>(static_cast<const TerrainKind*>(found) - terrain.all().data());
        squares.push_back(terrain.layout().coord_of(index));
        rest = terrain.all().subspan(index + 1);
    }
    return squares;
}

// A vent that scatters `yield` units of Virelium within its radius once in each period.
struct Jet {
    static constexpr int kMaxRadius = 16;

    Coord square;
    int radius = 7;
    int period_seconds = 75;
    int yield = 3;
};

struct Land {
    // Makes a map that is all dirt.
    Land(int width, int height)
        : terrain(PlaneLayout(width, height, 1), TerrainKind::Dirt, TerrainKind::Outside),
          wood(layout()),
          virelium(layout()) {}

    const PlaneLayout& layout() const { return terrain.layout(); }

    Plane<TerrainKind> terrain;
    Plane<std::uint8_t> wood;
    Plane<std::uint8_t> virelium;
    std::vector<Coord> fords;   // Dirt in a river's bed. Only pictures tell it from other dirt.
    std::vector<Coord> starts;  // By seat.
    std::vector<Jet> jets;
};

}  // namespace tw::rts
