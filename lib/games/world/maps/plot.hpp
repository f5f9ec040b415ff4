// One floor of an area that is being generated: painting on it, and finding room on it.
#pragma once

#include "core/random.hpp"
#include "games/world/model/world.hpp"

namespace tw::world {

// In cells.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static Rect around(int x, int y, int reach) { return Rect{x, y, 1, 1}.grown(reach); }

    int right() const { return x + width; }
    int bottom() const { return y + height; }
    int middle_x() const { return x + width / 2; }
    int middle_y() const { return y + height / 2; }
    Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

    bool overlaps(const Rect& other) const {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
};

// A gap this wide lets the player through with room to spare.
constexpr int kPassage = 12;

// The corner of a player whose middle is on this cell.
constexpr Place standing_on(int x, int y, int floor = 0) {
    return at_cell(x - kHeroSize.width / 2, y - kHeroSize.height / 2, floor);
}

class Plot {
public:
    Plot(Zone& zone, int floor, Random& random) : zone_(zone), floor_(floor), random_(random) {}

    Rect whole() const { return {0, 0, zone_.size.width, zone_.size.height}; }
    Random& random() const { return random_; }

    // All of these stop at the edge of the area.
    void fill(const Rect& rect, MaterialId material);
    void outline(const Rect& rect, int thickness, MaterialId material);
    void disc(int x, int y, int radius, MaterialId material);
    void speckle(const Rect& rect, MaterialId from, MaterialId to, int thousandths);
    void patches(MaterialId material, int wavelength);

    // Whether it is within the area and all of it is ground.
    bool is_open(const Rect& rect) const;

    // No obstacle will be put there.
    void reserve(const Rect& rect) { reserved_.push_back(rect); }
    bool is_reserved(const Rect& rect) const;

    // A place for an obstacle with a passage all round it, which thus cuts nothing off.
    std::optional<Rect> room_for(Extent size, const Rect& within);

    void add_torch(int x, int y);
    void add_lamp(int x, int y, int radius);

    // Each goes on open ground in one of the rooms, and apart from the others if it can.
    void add_npc(Kind kind, std::span<const Rect> rooms);
    void add_item(const Item& item, std::span<const Rect> rooms);

private:
    template <typename Visit>
    void for_each_cell(const Rect& rect, Visit visit);

    Place standing_room(std::span<const Rect> rooms, int from_spawn);

    Zone& zone_;
    int floor_;
    Random& random_;
    std::vector<Rect> reserved_;
};

// Where a portal is, and where those stand who come out of it.
struct Doorway {
    Place portal;
    Place arrival;
};

// A portal each way. The key is needed only to go in.
void link_zones(Zone& outer, const Doorway& way_in, Zone& inner, const Doorway& way_out,
                const std::string& key = "");

}  // namespace tw::world
