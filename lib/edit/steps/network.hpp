// Finds the cheapest ways that join separate parts of a map into one.
#pragma once

#include <span>
#include <vector>

#include "edit/context.hpp"
#include "edit/spread.hpp"

namespace tw {

struct NetworkOptions {
    TileMask over;                     // Where ways may run.
    std::vector<std::int64_t> prices;  // Of entering each tile. If empty, all are 1.
    int loop_percent = 0;  // The chance of a way between neighbours that are joined already.
};

Spread spread_over(const Adjacency& board, std::span<const Tile> sources,
                   const NetworkOptions& options);

// Each way runs from a tile of one part to a tile of another. It is taken that its images will be
// laid too, so the parts must have the symmetry. A part that cannot be reached is left out.
std::vector<std::vector<Tile>> joining_ways(EditContext& context,
                                            std::span<const std::vector<Tile>> parts,
                                            const NetworkOptions& options);

}  // namespace tw
