// The built-in outlines: Natural Earth's countries, and regions made of them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/outline.hpp"

namespace tw {

// Returns all names, regions first, spelled as projects and links store them.
std::vector<std::string> atlas_names();

// The stored name for one that a person typed: in any case, with or without accents, by a common
// other name, or by a beginning or last word that only one has. Fails with a hint.
std::string atlas_name_for(std::string_view typed);

// Returns the outline with exactly this stored name, in degrees, or none if there is none.
std::optional<Outline> atlas_outline(const std::string& name);

}  // namespace tw
