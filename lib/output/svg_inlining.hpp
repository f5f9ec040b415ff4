// Puts a project's own SVG picture inside an SVG file of ours.
#pragma once

#include <string>

#include "output/svg_syntax.hpp"

namespace tw::svg {

// Returns elements that fill the bitmap's box. The picture is drawn anew as plain shapes, so that
// no script, link or style sheet of its file comes along.
std::string inlined(const Bitmap& bitmap, Ids& ids);

}  // namespace tw::svg
