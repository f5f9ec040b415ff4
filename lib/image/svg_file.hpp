// The little that can be told of an SVG file without drawing it.
#pragma once

#include <string_view>
#include <utility>

namespace tw {

bool is_svg(std::string_view bytes);

// A width and a height in the picture's proportions, the greater being 1,000. A file that states
// none counts as square.
std::pair<int, int> svg_proportions(std::string_view bytes);

// Whether it names a picture in another file or on the web. Such a reference is never followed.
bool has_outside_reference(std::string_view bytes);

}  // namespace tw
