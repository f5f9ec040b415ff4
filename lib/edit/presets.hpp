// Ready-made boards: the scripts of examples/presets, compiled in.
#pragma once

#include <string>
#include <vector>

#include "project/project.hpp"

namespace tw {

std::vector<std::string> preset_names();

// By its name in any spelling, or by some words of it that only one preset has.
Project make_preset(std::string_view name);

}  // namespace tw
