// Whether a tunnel would pay, as far as a bot knows the map.
#pragma once

#include "games/rts/bots/view.hpp"

namespace tw::rts {

struct Shortcut {
    Square start;  // Both ends are outside the rock.
    Square end;
};

// The first stretch of rock on a way between the squares that is at least `least_saving` steps
// shorter than walking round, after allowing for the digging. Unseen ground counts as open.
std::optional<Shortcut> find_shortcut(const View& view, Square from, Square to, int least_saving);

}  // namespace tw::rts
