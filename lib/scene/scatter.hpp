// Strews trees, waves and the like over a tile: evenly, in no visible order, none across a side.
#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "scene/scene.hpp"

namespace tw {

using Motif = std::vector<Shape>;

struct Strewn {
    std::size_t motif = 0;
    Transform placement;
};

// As many as fit at least `spacing` apart, from the back (the top) to the front.
std::vector<Strewn> scatter(std::span<const Motif> motifs, const Form& tile, double spacing,
                            Random& random);

}  // namespace tw
