// A camera stores a photograph as its sensor lay, and notes in Exif data which way is up.
#pragma once

#include <string_view>

#include "image/image.hpp"

namespace tw {

constexpr int kUpright = 1;

// From 1 to 8, as Exif counts. kUpright unless the bytes are a JPEG file that says otherwise.
int exif_orientation(std::string_view file);

Image set_upright(Image stored, int orientation);

}  // namespace tw
