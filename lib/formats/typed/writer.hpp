// A map as rows of characters, for people to read.
#pragma once

#include <string>

#include "project/project.hpp"

namespace tw::typed {

// Shows the terrain with numbered starts. An arena comes out as a typed map, which can be read
// again. Any other board is followed by its key.
std::string map_text(const Project& project, const Warn& warn);

}  // namespace tw::typed
