// Paints one floor of an area that is being generated, and finds free space on it.
#pragma once

#include "core/random.hpp"
#include "games/world/model/world.hpp"

namespace tw::world {

// Returns the middle cell. Of an even side, that is the second of the two in the middle.
constexpr Coord center(const Rect& rect) {
    return rect.low + Coord{rect.width(), rect.height()} / 2;
}

// A gap this wide lets the player through with room to spare.
constexpr int kPassage = 12;

// Returns the position of a player whose middle is on this cell of the ground floor.
constexpr Position standing_on(Coord cell) {
    return at_cell(cell - Coord{kPlayerSize.width, kPlayerSize.height} / 2);
}

class FloorPainter {
public:
    FloorPainter(WorldArea& area, int floor, Random& random)
        : area_(area), floor_(floor), random_(random) {}

    Rect bounds() const { return area_.size.bounds(); }
    Random& random() const { return random_; }

    // These paint materials, and are clipped to the area.
    void fill(const Rect& rect, MaterialId material);
    void fill(Coord corner, int width, int height, MaterialId material) {
        fill(Rect::at(corner, width, height), material);
    }
    void outline(const Rect& rect, int thickness, MaterialId material);
    void disc(Coord middle, int radius, MaterialId material);
    void speckle(const Rect& rect, MaterialId from, MaterialId to, int thousandths);
    void noise_patches(MaterialId material, int wavelength);

    // Returns whether the rectangle is inside the area and has only materials that can be built on.
    bool is_open(const Rect& rect) const;

    // Keeps later obstacles out of the rectangle.
    void reserve(const Rect& rect) { reserved_.push_back(rect); }
    bool is_reserved(const Rect& rect) const;

    // Tries to find space for an obstacle with a passage all round it, so that it cuts nothing off.
    std::optional<Rect> find_space(Dimensions size, const Rect& within);

    void add_torch(Coord middle);
    void add_light(Coord middle, int radius);

    // Each goes on open ground in one of the rooms, and apart from the others if it can.
    void add_npc(EntityKind kind, std::span<const Rect> rooms);
    void add_item(const Item& item, std::span<const Rect> rooms);

private:
    template <typename Visit>
    void for_each_cell(const Rect& rect, Visit visit);

    Position find_free_position(std::span<const Rect> rooms, int from_spawn);

    WorldArea& area_;
    int floor_;
    Random& random_;
    std::vector<Rect> reserved_;
};

// Where a portal is, and where those stand who come out of it.
struct Doorway {
    Position portal;
    Position arrival;
};

// Adds a portal in each direction. The key is needed only to go in.
void link_areas(WorldArea& outer, const Doorway& way_in, WorldArea& inner, const Doorway& way_out,
                const std::string& key = "");

}  // namespace tw::world
