// Ready-made boards: the scripts of examples/presets, compiled in.
#pragma once

#include <string>
#include <vector>

#include "board/board.hpp"

namespace tw {

std::vector<std::string> preset_names();

// Finds the preset by its name in any spelling, or by some words of it that no other preset has.
// `request` may give only a name and a palette.
Project make_preset(std::string_view name, const BoardRequest& request);

}  // namespace tw
