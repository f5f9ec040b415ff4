// A pixel world while a script edits it. The project's areas keep the terrain, where the painting
// commands reach it, and all else is here until the script ends.

#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "edit/commands.hpp"
#include "games/world/model/world.hpp"

namespace tw::world {

// X,Y on the ground floor. Fails if that is outside the zone.
Place place_in(const Zone& zone, std::string_view text);

class WorldBench final : public Draft {
public:
    // The bench's own, or a new one. Fails unless the bench's area is a floor of a world.
    static WorldBench& of(Workbench& bench);

    explicit WorldBench(Workbench& bench);

    World world;
    bool is_changed = false;

    Zone& zone() { return world.zones[floors_.at(bench_.area_index).zone]; }

    // As World::zone_called, without a search through them all.
    const Zone& zone_called(const std::string& text) const;

    // X,Y on the floor that is being worked on.
    Place place(std::string_view text);

    // Takes the step's id=, or else a free one like `wish`.
    std::string new_id(const Step& step, std::string_view wish);
    void release_id(const std::string& id);

    // Later commands work on the new ground floor. Fails if the name or id is taken.
    void add_zone(Zone zone);

    // Later commands work on this floor of the zone, which may be new.
    void turn_to(int floor);

    void store(Project& project) override;

private:
    struct Floor {
        int zone;
        int number;
    };

    struct Ids {
        std::set<std::string> taken;
        std::map<std::string, int, std::less<>> last_numbers;  // By wish.
    };

    void index_zone(int zone);
    Ids& ids();

    Workbench& bench_;
    FloorAreas sheets_;
    std::map<std::size_t, Floor> floors_;  // By the project's area.
    std::map<std::string, int> zones_by_id_;
    std::map<std::string, int> zones_by_name_;  // In lower case.
    std::map<int, Ids> ids_;                    // By zone.
};

// Makes an edit command of a change to the world.
template <void (*Change)(WorldBench&, const Step&)>
void on_world(Workbench& bench, const Step& step) {
    WorldBench& open = WorldBench::of(bench);
    open.is_changed = true;
    Change(open, step);
}

void edit_sprite(WorldBench& bench, const Step& step);

std::span<const EditCommand> world_commands();

}  // namespace tw::world
