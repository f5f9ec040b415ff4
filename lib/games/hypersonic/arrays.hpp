// A state as planes of bytes and numbered actions. tilewright-python(7) describes both.
#pragma once

#include "games/hypersonic/rules/rules.hpp"
#include "sim/array_play.hpp"

namespace tw::hypersonic {

ArrayShape array_shape();

// A player whose step is blocked stays where it is.
Order numbered_order(const State& state, int seat, int action);

void write_state_planes(const State& state, const Rules& rules, std::span<const int> seats,
                        std::span<std::uint8_t> planes);
void write_action_mask(const State& state, int seat, std::span<std::uint8_t> mask);

}  // namespace tw::hypersonic
