// A project's measures describe the map as it was measured, and do not outlive a change to it.
#pragma once

#include <string>

#include "core/error.hpp"
#include "project/project.hpp"

namespace tw {

// A hash of all that the measures depend on. Empty if the project has none.
std::string measured_state(const Project& project);

// With a warning, if there are any.
void drop_measures(Project& project, const Warn& warn);

// `before` is an earlier measured_state().
void drop_outdated_measures(Project& project, const std::string& before, const Warn& warn);

}  // namespace tw
