// The flags that describe a board, which boardgen and mapgen island share.
#pragma once

#include "board/board.hpp"
#include "cli/command.hpp"

namespace tw::cli {

// `except` is a setting whose flag the command has for something else.
void add_board_flags(Command& command, BoardRequest& request, std::string_view except = "");

Project board_from_flags(const BoardRequest& request);

}  // namespace tw::cli
