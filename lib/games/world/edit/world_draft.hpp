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

// Parses X,Y as a position on the ground floor. Fails if that is outside the area.
Position position_in(const WorldArea& area, std::string_view text);

class WorldDraft final : public WorkingCopy {
public:
    // Returns the context's draft, made if need be. Fails unless it is on a floor of a world.
    static WorldDraft& of(EditContext& context);

    explicit WorldDraft(EditContext& context);

    World world;
    bool is_changed = false;

    WorldArea& area() { return world.areas[floors_.at(context_.area_index).area]; }

    // As World::require_area, without a search through them all.
    const WorldArea& require_area(const std::string& text) const;

    // As position_in, but on the floor that is being worked on.
    Position position(std::string_view text);

    // Reserves and returns the step's id=, or else `base_name` with a number if that is taken.
    std::string new_id(const Step& step, std::string_view base_name);
    void release_id(const std::string& id);

    // Adds an area and selects its ground floor. Fails if the name or id is taken.
    void add_area(WorldArea area);

    // Selects this floor of the current area for later commands. The floor may be new.
    void select_floor(int floor);

    void store(Project& project) override;

private:
    struct Floor {
        int area;
        int number;
    };

    struct Ids {
        std::set<std::string> taken;
        std::map<std::string, int, std::less<>> last_numbers;  // By base name.
    };

    void index_area(int area);
    Ids& ids();

    EditContext& context_;
    FloorIndex floor_index_;
    std::map<std::size_t, Floor> floors_;  // By the project's area.
    std::map<std::string, int> areas_by_id_;
    std::map<std::string, int> areas_by_name_;  // In lower case.
    std::map<int, Ids> ids_;                    // By area.
};

// Runs the command `sprite`.
void edit_sprite(WorldDraft& draft, const Step& step);

std::span<const EditCommand> world_commands();

}  // namespace tw::world
