// One seat's fog of war: what it sees now, and what it remembers of the rest.
//
// Each square counts the units and buildings that see it. A step changes only the two rims of a
// unit's disc, and a square is copied into memory as a viewer leaves it, so standing still is free.
#pragma once

#include "games/rts/rules/entities.hpp"

namespace tw::rts {

// A disc of sight, as index offsets from its middle.
struct SightShape {
    SightShape(const PlaneLayout& layout, int radius);

    std::vector<int> disc;
    // For each StepDirection, the part of the disc that a step that way brings into view.
    std::array<std::vector<int>, kNeighborOffsets.size()> rims;
};

class Sight {
public:
    // `map` must outlive this object.
    Sight(const Plane<SquareState>& map, bool has_fog);

    // Makes a copy look at the copy of its map.
    void set_map(const Plane<SquareState>& map) { map_ = &map; }

    bool sees(Coord square) const { return viewers_[square] > 0; }

    // Returns what the seat sees or last saw at a Coord or a PlaneIndex.
    template <typename Position>
    const SquareState& known(Position position) const {
        return viewers_[position] > 0 ? (*map_)[position] : memory_[position];
    }

    void remember(Coord square, const SquareState& state) { memory_[square] = state; }

    // `delta` is 1 to add a viewer and -1 to remove it. `doubled` is a position in half tiles.
    void add_viewers(Coord square, const SightShape& shape, int delta);
    void add_viewers_at_half_tiles(Coord doubled, int radius, int delta);

    // Moves a viewer by one square.
    void step(Coord from, StepDirection direction, const SightShape& shape);

private:
    void add_viewers_at(PlaneIndex index, int delta);

    const Plane<SquareState>* map_;
    Plane<int> viewers_;
    Plane<SquareState> memory_;
};

}  // namespace tw::rts
