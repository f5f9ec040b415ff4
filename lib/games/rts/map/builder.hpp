// The map that the generator is working on. Every change to a square is also made to its images
// under the map's symmetry, so that the symmetry is exact.
#pragma once

#include <span>

#include "core/random.hpp"
#include "games/rts/map/options.hpp"
#include "grid/symmetry.hpp"

namespace tw::rts {

struct MapBuilder {
    // Every optional member of `settings` must be set. Both arguments must outlive the builder.
    MapBuilder(const MapOptions& settings, Random& source);

    const PlaneLayout& layout() const { return land.layout(); }
    int shorter_side() const { return std::min(options.width, options.height); }
    int tiles_in(int percent) const { return layout().area() * percent / kPercent; }

    // The starts that are not images of another.
    std::span<const Coord> primary_starts() const {
        return std::span(land.starts).first(land.starts.size() / symmetries.size());
    }

    // Visits the square itself, and then each of its images.
    template <typename Visit>
    void for_each_image(Coord square, Visit visit) const {
        for (const Dihedral transform : symmetries) {
            visit(transform.on_map(square, layout().last()));
        }
    }

    // Whether the square is at least `distance` from each of its images.
    bool is_apart_from_images(Coord square, int distance) const {
        return std::ranges::none_of(std::span(symmetries).subspan(1), [&](Dihedral transform) {
            return is_shorter(transform.on_map(square, layout().last()) - square, distance);
        });
    }

    // Sets the terrain and removes any wood and Virelium. Off the map, it does nothing.
    void set_terrain(Coord square, TerrainKind terrain);

    // Turns the square to dirt, and records it as a ford if it was water.
    void clear_to_dirt(Coord square);

    Coord random_square(int margin);

    const MapOptions& options;
    Random& random;
    std::vector<Dihedral> symmetries;  // The transforms that keep the map, identity first.
    Land land;
};

// Returns the offset of length kTileLength at an angle. A full circle has kFullCircle angles.
constexpr int kFullCircle = 64;
Coord unit_vector(int angle);

}  // namespace tw::rts
