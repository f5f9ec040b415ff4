// A camera stores a photograph as its sensor lay, and notes in Exif data which way is up.
#pragma once

#include <span>

#include "image/image.hpp"

namespace tw {

constexpr int kUpright = 1;

// Exif's orientation, from 1 to 8. It is kUpright unless this APP1 segment of a JPEG says
// otherwise.
int exif_orientation(std::span<const unsigned char> segment);

// Turns and mirrors an image that was stored in this orientation, so that it is upright.
Image set_upright(const Image& stored, int orientation);

}  // namespace tw
