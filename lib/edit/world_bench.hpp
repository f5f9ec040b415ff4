// A workbench whose project is a pixel world, opened for one command.
#pragma once

#include "edit/commands.hpp"
#include "world/world.hpp"

namespace tw::world {

// X,Y on the ground floor. Fails if that is outside the zone.
Place place_in(const Zone& zone, std::string_view text);

class WorldBench {
public:
    // Fails unless the bench's area is a floor of a world.
    explicit WorldBench(Workbench& bench);

    World world;

    Zone& zone() { return world.zones[zone_]; }

    // X,Y on the floor that is being worked on.
    Place place(std::string_view text);

    // The step's id=, or else a free one like `wish`.
    std::string new_id(const Step& step, std::string_view wish);

    // Later commands work on this floor.
    void turn_to(const Zone& next, int floor);

    void store() { store_world(world, bench_.project); }

private:
    Workbench& bench_;
    int zone_ = kNotFound;
    int floor_ = 0;
};

// Makes an edit command of a change to the world.
template <void (*Change)(WorldBench&, const Step&)>
void on_world(Workbench& bench, const Step& step) {
    WorldBench open(bench);
    Change(open, step);
    open.store();
}

void edit_sprite(WorldBench& bench, const Step& step);

}  // namespace tw::world
