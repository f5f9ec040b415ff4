// A project's measures describe the map as it was measured, and do not outlive a change to it.
#pragma once

#include <array>
#include <string>

#include "core/error.hpp"
#include "project/project.hpp"

namespace tw {

// The layers of counts that are measured together with the balance.
constexpr std::array<std::string_view, 3> kHeatLayers = {"deaths", "traffic", "harvest"};

// A hash of all that the measures depend on. Empty if the project has none.
std::string measured_state(const Project& project);

// Drops their heat layers too, and warns if there was anything to drop.
void drop_measures(Project& project, const Warn& warn);

// `before` is an earlier measured_state().
void drop_outdated_measures(Project& project, const std::string& before, const Warn& warn);

}  // namespace tw
