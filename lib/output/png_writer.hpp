// A scene as a PNG file. It is drawn and compressed in bands of rows, so it takes all cores,
// little memory, and sizes beyond those of a cairo surface.
#pragma once

#include <functional>
#include <string_view>

#include "output/canvas.hpp"

namespace tw {

// Hands the file to `write` in pieces, which are the same for any number of jobs.
void write_png(const Scene& scene, const Canvas& canvas, const DrawOptions& options, int jobs,
               const std::function<void(std::string_view)>& write);

// Returns the same pixels row by row, for a picture that fits in memory.
std::vector<Pixel> paint_pixels(const Scene& scene, const Canvas& canvas,
                                const DrawOptions& options);

}  // namespace tw
