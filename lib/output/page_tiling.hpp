// Cuts a board into overlapping pages for a home printer.
#pragma once

#include "output/print_plan.hpp"

namespace tw {

// Sets the rows and columns of a plan whose board is known, and adds the pages that are not empty.
// `extras` are what else they must show, in tile sizes.
void tile_pages(PrintPlan& plan, const Grid& grid, std::span<const Box> extras,
                const PrintSettings& settings);

// Returns the sizes that the paper may be used in, the preferred one first.
std::vector<Point> paper_orientations(Paper paper, PageOrientation orientation);

}  // namespace tw
