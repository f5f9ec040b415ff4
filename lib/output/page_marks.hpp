// What is printed around a board to help with checking, cutting and gluing. All in millimetres.
#pragma once

#include <string>

#include "output/print_plan.hpp"
#include "scene/scene.hpp"

namespace tw {

Text page_heading(std::string text, Point corner, double width);

// Returns where a page of the board is cut.
Box trim_box(const PlannedPage& page, const PrintPlan& plan, const PrintSettings& settings);

// Writes the text in the top margin, if there is room.
SceneLayer header_marks(const PlannedPage& page, const std::string& text,
                        const PrintSettings& settings);

// Draws a ruler in the bottom margin. A narrow sheet gets a shorter ruler.
SceneLayer ruler_marks(const PlannedPage& page, const PrintSettings& settings);

// Shows where to trim a page that lies over the next, and what that page is called.
SceneLayer trim_marks(const PlannedPage& page, const PrintPlan& plan,
                      const PrintSettings& settings);

SceneLayer crop_marks(const PlannedPage& page, const PrintSettings& settings);

}  // namespace tw
