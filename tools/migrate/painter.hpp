// Pictures for exports. Loading cairo would make migrate several times slower to start, so the
// painter is a plugin that lies beside the program and is loaded on first use.
#pragma once

#include "scene/picture_request.hpp"

namespace tw::cli {

// A program that links cairo anyway calls this before it runs a tool, and then needs no plugin.
void use_painter(Painter* painter);

// This is a Painter, and any number of threads may call it at once. It remembers its last few
// pictures, since the maps of a stream mostly share one tileset.
std::string paint_cached(const Project& project, const PictureRequest& request, const Warn& warn);

}  // namespace tw::cli
