// A round as a board to draw.
#pragma once

#include "games/bomber/bots/crew.hpp"

namespace tw::bomber {

constexpr std::string_view kDangerOverlay = "danger";

// `board` is the match's map, or as the last call left it.
void show_round(const Setting& setting, const DangerMap& danger, Project& board);

}  // namespace tw::bomber
