// The table of built-in modules. This folder is the only one that names them.
#pragma once

#include <vector>

#include "cli/module.hpp"

namespace tw {

std::vector<cli::Module> built_in_modules();

}  // namespace tw
