// Where a bot should look next. Places lie on a coarse lattice about its start, and each is given
// out once, so that one which cannot be reached does not hold it up.
#pragma once

#include "games/rts/bots/controller.hpp"

namespace tw::rts {

// Where another seat would be if the map were turned about its middle.
Square opposite_of(const View& view, Square square);

class Explorer {
public:
    // An unseen place near both squares. Once all have been tried, it starts again with any that is
    // out of sight. There is none if everything is in sight.
    std::optional<Square> next_place(const View& view, Square from, Square hunch);

    void archive(Archive& archive, const Extent& extent);

private:
    std::optional<Square> best_place(const View& view, Square from, Square hunch) const;

    std::vector<int> tried_;  // Tiles, in order.
    bool has_been_round_ = false;
};

}  // namespace tw::rts
