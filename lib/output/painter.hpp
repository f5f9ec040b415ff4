// Draws the pictures that formats ask for, such as a tileset.
#pragma once

#include "scene/picture_request.hpp"

namespace tw {

// This is a Painter. Any number of threads may call it at once.
std::string paint_png(const Project& project, const PictureRequest& request, const Warn& warn);

}  // namespace tw
