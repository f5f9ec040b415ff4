#include "games/rts/map/builder.hpp"

#include <cassert>

namespace tw::rts {
namespace {

std::vector<Dihedral> symmetries_for(const MapOptions& options) {
    constexpr Dihedral kHalf{.flip_x = true, .flip_y = true};
    if (options.symmetry == MapSymmetry::None) {
        return {Dihedral{}};
    }
    const bool mirror = options.symmetry == MapSymmetry::Mirror;
    if (options.players == 2) {
        return {Dihedral{}, mirror ? Dihedral{.flip_x = true} : kHalf};
    }
    return {Dihedral{}, kHalf, Dihedral{.transpose = !mirror, .flip_x = true},
            Dihedral{.transpose = !mirror, .flip_y = true}};
}

constexpr int sine(int angle) {
    constexpr std::array<int, kFullCircle / 4 + 1> kQuarter = {
        0, 98, 195, 290, 383, 471, 556, 634, 707, 773, 831, 882, 924, 957, 981, 995, 1000};
    const int in_half = angle & (kFullCircle / 2 - 1);
    const int height = kQuarter[std::min(in_half, kFullCircle / 2 - in_half)];
    return (angle & (kFullCircle / 2)) == 0 ? height : -height;
}

constexpr std::array<Coord, kFullCircle> kUnitVectors = [] {
    std::array<Coord, kFullCircle> vectors{};
    for (int angle = 0; angle < kFullCircle; ++angle) {
        vectors[angle] = {sine(angle + kFullCircle / 4), sine(angle)};
    }
    return vectors;
}();

}  // namespace

MapBuilder::MapBuilder(const MapOptions& settings, Random& source)
    : options(settings),
      random(source),
      symmetries(symmetries_for(settings)),
      land(settings.width, settings.height) {
    assert(settings.symmetry && settings.rivers && settings.jets);
}

void MapBuilder::set_terrain(Coord square, TerrainKind terrain) {
    if (!layout().contains(square)) {
        return;
    }
    for_each_image(square, [&](Coord image) {
        land.terrain[image] = terrain;
        land.wood[image] = 0;
        land.virelium[image] = 0;
    });
}

void MapBuilder::clear_to_dirt(Coord square) {
    if (layout().contains(square) && land.terrain[square] == TerrainKind::Water) {
        for_each_image(square, [&](Coord image) { land.fords.push_back(image); });
    }
    set_terrain(square, TerrainKind::Dirt);
}

Coord MapBuilder::random_square(int margin) {
    return {random.between(margin, options.width - 1 - margin),
            random.between(margin, options.height - 1 - margin)};
}

Coord unit_vector(int angle) {
    return kUnitVectors[angle & (kFullCircle - 1)];
}

}  // namespace tw::rts
