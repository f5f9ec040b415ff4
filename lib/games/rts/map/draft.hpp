// A map in the making. Whatever is done to a square is done to its images, so symmetry is exact.
#pragma once

#include "core/random.hpp"
#include "games/rts/map/options.hpp"

namespace tw::rts {

struct Draft {
    // Nothing in `settings` may be left open.
    Draft(const MapOptions& settings, Random& source);

    const Extent& extent() const { return land.extent(); }
    int shorter_side() const { return std::min(options.width, options.height); }
    int tiles_in(int percent) const { return extent().area() * percent / kPercent; }

    // The starts that are not images of another.
    std::span<const Square> own_starts() const {
        return std::span(land.starts).first(land.starts.size() / turns.size());
    }

    // The square itself comes first.
    template <typename Visit>
    void for_each_image(Square square, Visit visit) const {
        for (const Turn turn : turns) {
            visit(turn.on_map(square, extent().last()));
        }
    }

    // Whether the square is at least so far from each of its images.
    bool is_apart_from_images(Square square, int distance) const;

    // Also takes away any wood and Virelium. Off the map, it does nothing.
    void set(Square square, Ground ground);

    // Makes the square dirt: a ford, if it was water.
    void open(Square square);

    Square random_square(int margin);

    const MapOptions& options;
    Random& random;
    std::vector<Turn> turns;  // Those that leave the map as it is, the identity first.
    Land land;
};

// A direction as an offset of length kTileLength. A full circle has kCircle angles.
constexpr int kCircle = 64;
Square heading(int angle);

}  // namespace tw::rts
