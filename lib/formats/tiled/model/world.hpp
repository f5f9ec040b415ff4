// A world is a file that places many maps side by side.
#pragma once

#include <filesystem>

#include "json/view.hpp"

namespace tw::tiled {

bool is_world(const Json& document);

// Returns the world with the maps that its `patterns` find in `folder` added to its `maps`.
Json with_patterns_applied(JsonView world, const std::filesystem::path& folder);

}  // namespace tw::tiled
