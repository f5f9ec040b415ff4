// The settings of a board by name. Flags and a script's `board` command share this one table.
#pragma once

#include <span>
#include <string>

#include "board/board.hpp"

namespace tw {

struct BoardSetting {
    std::string_view name;
    std::string_view placeholder;
    std::string help;
    void (*apply)(BoardRequest& request, const std::string& text);  // Fails on a bad value.
};

std::span<const BoardSetting> board_settings();

}  // namespace tw
