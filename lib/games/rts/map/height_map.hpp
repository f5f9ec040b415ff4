// Smooth random heights over a whole map, which are thresholded into coasts, ranges and forests.
//
// The heights are made by upsampling a coarse grid repeatedly, which is some fifty times faster
// than evaluating a noise function at each square.
#pragma once

#include <limits>

#include "games/rts/map/builder.hpp"

namespace tw::rts {

using Height = std::int16_t;
constexpr int kLowestHeight = std::numeric_limits<Height>::min();
constexpr int kHighestHeight = std::numeric_limits<Height>::max();
using HeightMap = Plane<Height>;

// Random heights typically lie about this far from zero.
constexpr int kAmplitude = 1000;

struct NoiseSettings {
    int octaves;      // Hills are about 2^(octaves + 1) tiles across.
    int persistence;  // Each finer octave's amplitude, in percent of the one before.
};

// Returns random heights that have the map's symmetry.
HeightMap random_heights(MapBuilder& builder, NoiseSettings noise);

// Gives each square the lowest height among its images.
void take_lowest_image(const MapBuilder& builder, HeightMap& heights);

// Adds a round hill, or a hollow if `height` is negative.
void add_hill(HeightMap& heights, Coord center, int radius, int height);

// Returns the height below which about `count` squares of dirt lie.
int level_covering(const HeightMap& heights, const Plane<TerrainKind>& terrain, int count);

// Turns the dirt that lies below `level` into `terrain`.
void fill_below(Land& land, const HeightMap& heights, int level, TerrainKind terrain);

}  // namespace tw::rts
