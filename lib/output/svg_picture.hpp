// Draws the SVG files of a project as vectors, through librsvg. That takes longer to load than most
// boards take to draw, so it is loaded with the first such picture.
#pragma once

#include "output/cairo_context.hpp"

namespace tw {

// Fills the box of a bitmap that holds an SVG file. No reference to another file is followed.
// Fails if the file is damaged. Any number of threads may call this at once.
void draw_svg(cairo_t* context, const Bitmap& bitmap);

}  // namespace tw
