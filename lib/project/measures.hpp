// A project's measures describe the map as it was measured, and do not outlive a change to it.
#pragma once

#include <array>
#include <string>

#include "core/error.hpp"
#include "project/project.hpp"

namespace tw {

// The layers of counts that are measured together with the balance.
constexpr std::array<std::string_view, 3> kHeatLayers = {"deaths", "traffic", "harvest"};

// Hashes all that the measures depend on. The result is empty if the project has no measures.
std::string measures_fingerprint(const Project& project);

// Drops the measures with their heat layers, and warns if there was anything to drop.
void drop_measures(Project& project, const Warn& warn);

// Drops them only if the map has changed since measures_fingerprint() returned `before`.
void drop_outdated_measures(Project& project, const std::string& before, const Warn& warn);

}  // namespace tw
