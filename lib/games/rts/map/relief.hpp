// Smooth random heights over a whole map, from which coasts, ranges and forests are cut.
//
// Noise answers for one point at a time. Doubling a coarse grid again and again fills a whole map
// some fifty times faster.
#pragma once

#include <limits>

#include "games/rts/map/draft.hpp"

namespace tw::rts {

using Height = std::int16_t;
constexpr int kLowestHeight = std::numeric_limits<Height>::min();
constexpr int kHighestHeight = std::numeric_limits<Height>::max();
using Relief = Plane<Height>;

// About the typical distance of a new relief's heights from zero.
constexpr int kReliefSwing = 1000;

struct Grain {
    int doublings;  // Hills are about twice 2^doublings tiles across.
    int roughness;  // The height of each finer layer, in percent of the one before.
};

// It has the draft's symmetry.
Relief random_relief(Draft& draft, Grain grain);

// Gives each square the lowest height among its images.
void take_lowest_image(const Draft& draft, Relief& relief);

// Adds a round hill, or a hollow if `height` is negative.
void add_hill(Relief& relief, Square center, int radius, int height);

// The level under which about `count` squares of dirt lie.
int level_holding(const Relief& relief, const Plane<Ground>& ground, int count);

// Turns the dirt that lies below `level` into `ground`.
void fill_below(Land& land, const Relief& relief, int level, Ground ground);

}  // namespace tw::rts
