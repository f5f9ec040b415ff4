// Cuts a board into overlapping pages for a home printer.
#pragma once

#include "output/print_plan.hpp"

namespace tw {

// Sets the rows and columns of a plan whose board is known, and adds the pages that are not empty.
void tile_pages(PrintPlan& plan, const Grid& grid, const PrintSettings& settings);

// Returns the sizes that the paper may be used in, the preferred one first.
std::vector<Point> paper_orientations(Paper paper, PageOrientation orientation);

// Rounding noise must never add a page or refuse a sheet.
constexpr double kLengthNoiseMm = 1e-6;

}  // namespace tw
