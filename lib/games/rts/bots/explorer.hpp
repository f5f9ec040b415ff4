// Chooses where a bot explores next. The candidates lie on a coarse lattice about its start. Each
// is given out only once, so that an unreachable one does not hold the bot up.
#pragma once

#include "games/rts/bots/controller.hpp"

namespace tw::rts {

// Returns the square's image under a half turn of the map, which is where an opponent is likely.
Coord opposite_of(const SeatView& view, Coord square);

class Explorer {
public:
    // Returns an unexplored square near both `from` and `guess`. Once all have been tried, it
    // starts again with those that are out of sight. Returns nothing if everything is in sight.
    std::optional<Coord> next_destination(const SeatView& view, Coord from, Coord guess);

    void archive(Archive& archive, const PlaneLayout& layout);

private:
    std::optional<Coord> best_destination(const SeatView& view, Coord from, Coord guess) const;

    std::vector<int> tried_;  // Tile numbers, sorted.
    bool has_tried_all_ = false;
};

}  // namespace tw::rts
