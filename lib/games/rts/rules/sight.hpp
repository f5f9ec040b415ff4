// One seat's fog of war: what it sees now, and what it remembers of the rest.
//
// Each square counts the units and buildings that see it, and a step changes only the two rims of a
// unit's disc. A square is copied into memory only when it is about to change out of sight.
#pragma once

#include "games/rts/rules/world_map.hpp"

namespace tw::rts {

// How each step changes a unit's disc of sight.
struct SightShape {
    // The index offsets, from where a step starts, of a square that it brings into view and of one
    // that it leaves behind.
    struct RimPair {
        int gained;
        int lost;
    };

    SightShape(const PlaneLayout& layout, int radius);

    std::array<std::vector<RimPair>, kDirectionCount> rims;  // By StepDirection.
};

class Sight {
public:
    // `map` must outlive this object.
    Sight(const WorldMap& map, bool has_fog);

    // Makes a copy look at the copy of its map.
    void set_map(const WorldMap& map) { map_ = &map; }

    bool sees(Coord square) const { return views_[square] >= kViewer; }

    // Returns what the seat sees or last saw at a Coord or a PlaneIndex.
    template <typename Position>
    const SquareState& known(Position position) const {
        return views_[position] != 0 ? (*map_)[position] : memory_[position];
    }

    // Sets what the seat knows of a square, unless it sees it. Call this with known(square)
    // before the square changes.
    void remember(Coord square, SquareState state) {
        if (!sees(square)) {
            memory_[square] = state;
            views_[square] = 0;
        }
    }

    // `delta` is 1 to add a viewer and -1 to remove it. `doubled` is a position in half tiles.
    void add_viewers(Coord doubled, int radius, int delta);

    // Moves a viewer by one square.
    void step(Coord from, StepDirection direction, const SightShape& shape);

private:
    // A square's view is kViewer for each viewer, plus kUnchanged if the square is still as the
    // seat last saw it.
    static constexpr int kUnchanged = 1;
    static constexpr int kViewer = 2;

    const WorldMap* map_;
    Plane<int> views_;
    Plane<SquareState> memory_;
};

}  // namespace tw::rts
