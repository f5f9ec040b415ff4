// What Tiled's maps and tilesets add to the tools: the flags of render, print and migrate, and a
// step for scripts.
#pragma once

#include <memory>
#include <span>

#include "cli/map_adapter.hpp"
#include "edit/language.hpp"

namespace tw::tiled {

std::unique_ptr<cli::MapAdapter> make_adapter();

std::span<const EditCommand> edit_commands();

}  // namespace tw::tiled
