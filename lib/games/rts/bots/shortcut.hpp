// Finds a tunnel that is worth digging, from what a bot knows of the map.
#pragma once

#include "games/rts/bots/seat_view.hpp"

namespace tw::rts {

struct Shortcut {
    Coord start;  // Both ends are outside the rock.
    Coord end;
};

// Returns the first stretch of rock on a route between the squares that is at least `min_saving`
// steps shorter than walking round, after allowing for the digging. Unseen terrain counts as open.
std::optional<Shortcut> find_shortcut(const SeatView& view, Coord from, Coord to, int min_saving);

}  // namespace tw::rts
