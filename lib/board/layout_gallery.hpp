// A small board of every layout, to choose from by eye.
#pragma once

#include <vector>

#include "project/project.hpp"

namespace tw {

// Each is named after the flags that make it, and has each ring in a colour of its own.
std::vector<Project> layout_gallery();

}  // namespace tw
