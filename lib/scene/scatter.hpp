// Scatters trees, waves and the like over a tile: evenly, in no visible order, none across a side.
#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "scene/scene.hpp"

namespace tw {

using Motif = std::vector<Shape>;

struct PlacedMotif {
    std::size_t motif = 0;
    Transform placement;
};

// Places as many as fit at least `spacing` apart, and lists them from the back (the top) forwards.
std::vector<PlacedMotif> scatter(std::span<const Motif> motifs, const Form& tile, double spacing,
                                 Random& random);

}  // namespace tw
