// The first page of a print, which shows the whole board small. Lengths are in millimetres.
#pragma once

#include <string_view>

#include "output/print_plan.hpp"
#include "scene/scene.hpp"

namespace tw {

// Says how to glue the pages together, and shows where each goes. `panels` are in tile sizes.
SceneLayer assembly_overview(std::string_view name, Scene board, std::span<const Box> panels,
                             const PrintPlan& plan, const Box& room);

// Shows how loose tiles are laid out.
SceneLayer layout_overview(std::string_view name, Scene board, const Box& room);

}  // namespace tw
