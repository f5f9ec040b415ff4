// Draws the sweep of a rule as a sheet of charts.
#pragma once

#include <string>

#include "sim/sweep.hpp"

namespace tw {

// Returns an SVG file with a chart for the shares, the length, and each other measure that changes.
std::string sweep_svg(const Sweep& sweep);

}  // namespace tw
