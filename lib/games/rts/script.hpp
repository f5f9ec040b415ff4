// Plays a seat from a script of orders and waits.
#pragma once

#include <memory>

#include "core/script.hpp"
#include "games/rts/bots/controller.hpp"

namespace tw::rts {

// Fails, naming the line, on one that is malformed. The controller should be asked at every tick.
std::unique_ptr<Controller> script_controller(std::span<const Statement> script, Coord start);

// Parses `X,Y`, and fails on anything else.
Coord parse_square(std::string_view text);

}  // namespace tw::rts
