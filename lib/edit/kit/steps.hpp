// The steps that turn a board into a kit to print and play.
#pragma once

#include <span>

#include "edit/commands.hpp"

namespace tw {

std::span<const EditCommand> mark_steps();
std::span<const EditCommand> tile_steps();
std::span<const EditCommand> panel_steps();
std::span<const EditCommand> definition_steps();

}  // namespace tw
