// Writes Protogames' project format 8.
#pragma once

#include "json/value.hpp"
#include "project/project.hpp"

namespace tw {

// Fails if the board is larger than Protogames opens.
Json protogames_json(const Project& project, const Warn& warn);

}  // namespace tw
