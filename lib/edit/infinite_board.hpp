// An infinite board holds only its drawn tiles. This adds blank ones wherever a command may reach.

#pragma once

#include <span>

#include "core/script.hpp"
#include "edit/context.hpp"

namespace tw {

// Makes room for the first of the statements. A new grid costs the whole board, so when one is
// needed it also gets room for many of the others.
void extend_board(EditContext& context, std::span<const Statement> coming);

}  // namespace tw
