// The flags that describe a board, which boardgen and mapgen island share.
#pragma once

#include "board/board.hpp"
#include "cli/command.hpp"

namespace tw::cli {

void add_board_flags(Command& command, BoardRequest& request);

// Any failure is the fault of the flags.
Project board_from_flags(const BoardRequest& request);

}  // namespace tw::cli
