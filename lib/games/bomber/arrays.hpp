// A battle as planes of bytes and numbered actions. tilewright-python(7) describes both.
#pragma once

#include "games/bomber/rules/contest.hpp"
#include "sim/array_play.hpp"

namespace tw::bomber {

ArrayShape array_shape(const BitGrid& grid);
Intent numbered_intent(int action);

void write_battle_planes(const Contest& contest, std::span<const int> seats,
                         std::span<std::uint8_t> planes);
void write_action_mask(const Round& round, int seat, std::span<std::uint8_t> mask);

}  // namespace tw::bomber
