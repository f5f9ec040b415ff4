// One seat's fog of war: what it sees now, and what it remembers of the rest.
//
// Each square counts the eyes on it. A step changes only the two rims of a unit's disc, and a
// square is copied into memory as an eye leaves it, so standing still costs nothing.
#pragma once

#include "games/rts/rules/pieces.hpp"

namespace tw::rts {

// A disc of sight, as shifts from the spot at its middle.
struct Lens {
    Lens(const Extent& extent, int radius);

    std::vector<int> disc;
    std::array<std::vector<int>, kNeighbors.size()> rims;  // What comes into view, by Way.
};

class Sight {
public:
    // `truth` must outlive this.
    Sight(const Plane<Plot>& truth, bool has_fog);

    bool sees(Square square) const { return eyes_[square] > 0; }

    template <typename Place>
    const Plot& known(Place place) const {
        return eyes_[place] > 0 ? (*truth_)[place] : memory_[place];
    }

    void remember(Square square, const Plot& plot) { memory_[square] = plot; }

    // `change` is 1 for an eye that opens and -1 for one that closes.
    void change(Square square, const Lens& lens, int change);
    void change_at_half_tiles(Square doubled, int radius, int change);

    void step(Square from, Way way, const Lens& lens);

private:
    void change_spot(Spot spot, int change);

    const Plane<Plot>* truth_;
    Plane<int> eyes_;
    Plane<Plot> memory_;
};

}  // namespace tw::rts
