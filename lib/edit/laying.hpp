// All that selections and generating steps know of roads, rivers and other lines.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "edit/context.hpp"

namespace tw {

// Whether a step that is given this word lays a line, and does not paint a terrain. A terrain of
// the project's own palette comes first.
bool names_line(EditContext& context, std::string_view word);

// Lays a line from centre to centre along tiles that touch, with its images.
void lay_through(EditContext& context, std::string_view kind, std::span<const Tile> way);

// The tiles that lines of a kind run through or along.
std::vector<Tile> tiles_on_lines(EditContext& context, std::string_view kind);

}  // namespace tw
