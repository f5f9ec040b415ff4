// A pixel world: streets and interiors with their floors, the items, and what the players carry.
//
// In a project, each floor is an area with its cells as terrain and its entities as things, so all
// the tools can work on it. The rest is the project's attachment "world".
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "games/world/model/entity.hpp"
#include "games/world/model/item.hpp"
#include "games/world/model/material.hpp"
#include "project/project.hpp"

namespace tw::world {

constexpr std::string_view kAttachment = "world";

constexpr int kSlots = 8;
constexpr int kNoSlot = -1;
constexpr int kNotFound = -1;
constexpr int kMaxGold = 1'000'000'000;
constexpr std::size_t kMaxRecords = 10'000;  // Of areas, of items, and of an area's entities.

enum class AreaType : std::uint8_t { Street, Interior };

constexpr NameTable<AreaType, 2> kAreaTypes = {
    {{"street", AreaType::Street}, {"interior", AreaType::Interior}}};

constexpr double kStreetResolution = 0.1;
constexpr double kInteriorResolution = 0.05;
constexpr double kFinestResolution = 0.001;
constexpr double kCoarsestResolution = 0.8;

// A street or an interior with all its floors. Each floor is stored as one Area of the project.
struct WorldArea {
    // Returns an area full of air. Fails, before spending any memory, if it is over the limit.
    static WorldArea blank(std::string name, AreaType type, Dimensions size, int floors = 1);

    std::string id;
    std::string name;
    AreaType type = AreaType::Street;
    double resolution = kStreetResolution;  // Metres to a cell.
    Dimensions size;
    int floors = 1;
    std::vector<MaterialId> cells;  // Floor by floor, and row by row.
    std::vector<Material> materials = default_materials();
    std::vector<Entity> entities;
    std::vector<Portal> portals;
    Position spawn;
    int missing_cells = 0;                 // How many cells the imported file lacked at its end.
    std::vector<std::string> floor_names;  // Names in Project::areas, once it is stored.
    Json extra_fields = Json::object();    // ManaVoxel's other fields, kept for export.

    bool contains(Coord cell) const { return size.bounds().contains(cell); }
    int floor_cells() const { return size.width * size.height; }
    // Returns the index in `cells` of a cell, which must be inside.
    int index(Coord cell, int floor) const {
        return (floor * size.height + cell.y) * size.width + cell.x;
    }

    // Some of ManaVoxel's lengths are in screen units, of which a cell has this many.
    int units_per_cell() const;

    // Returns `base_name`, with a number added if an entity or portal here already has that id.
    std::string free_id(std::string_view base_name) const;
};

// What one player carries.
struct Inventory {
    std::string player;
    std::array<std::string, kSlots> slots;  // Ids of items; empty for a free slot.
    int held = kNoSlot;
    int gold = 0;

    // These are set in a saved game. Without an area, the player begins at the world's start.
    std::optional<int> hp;
    std::string area_id;
    Position at;
};

// These read and write the keys hp, area and at, which ManaVoxel's files share with ours.
void read_progress(JsonView json, Inventory& inventory);
void write_progress(const Inventory& inventory, Json& json);

// Returns the index of the record that has this id, or kNotFound.
template <typename Records>
int index_by_id(const Records& records, std::string_view id) {
    const auto found = std::ranges::find(records, id, &Records::value_type::id);
    return found == records.end() ? kNotFound : static_cast<int>(found - records.begin());
}

// As index_by_id, but an id that is not there is an Error about an unknown `what`.
template <typename Records>
int require_id(const Records& records, std::string_view id, const char* what) {
    if (const int index = index_by_id(records, id); index != kNotFound) {
        return index;
    }
    throw Error(unknown_name(what, id, map_to_vector(records, &Records::value_type::id)));
}

struct World {
    std::string id = "world";
    std::string start;  // The id of the area where players begin.
    std::vector<WorldArea> areas;
    std::vector<Item> items;
    std::vector<Inventory> inventories;  // By seat.
    Json variables = Json::object();
    Json extra_fields = Json::object();
    std::vector<Json> other_worlds;  // Of the same ManaVoxel file. Their areas are among ours.

    // Both return the index for an id, or kNotFound.
    int find_area(std::string_view area_id) const { return index_by_id(areas, area_id); }
    int find_item(std::string_view item_id) const { return index_by_id(items, item_id); }

    // Both return the index for an id, or for a name in any letter case, or fail with a hint.
    int require_area(std::string_view text) const;
    int require_item(std::string_view text) const;

    // As require_item, but first copies in a stock item of that id or name if the world has none.
    Item& adopt_item(std::string_view text);

    // Returns the seat's inventory, after adding empty ones as needed.
    Inventory& inventory(int seat);
};

inline bool is_world(const Project& project) {
    return project.attachments.find(kAttachment) != nullptr;
}

// Fails on what cannot be read. Mistakes such as a portal to nowhere are left to check_world.
World read_world(const Project& project);

// Replaces the terrain and the world's things. Other layers and things stay.
void store_world(World& world, Project& project);

// An index by name of the project's areas, which hold the floors of a world.
class FloorIndex {
public:
    explicit FloorIndex(const Project& project);

    // Returns an index into Project::areas. Fails with a hint if none has that name.
    std::size_t index_of(const std::string& name, const Project& project) const;

    // Adds an Area full of air to the project for each floor that has none yet.
    void add_missing(WorldArea& area, Project& project);

private:
    std::map<std::string, std::size_t> indices_;  // By name in lower case.
    std::int64_t tiles_ = 0;
};

// As store_world, but it leaves the terrain as the project has it.
void store_all_but_terrain(World& world, Project& project);

// Returns a floor's name in a project, unless that is taken: "Inn", "Inn/1" and so on.
std::string floor_name(const std::string& ground_floor, int floor);

// The kinds of all the world's things begin with this.
constexpr std::string_view kThingPrefix = "world:";

inline bool is_world_thing(const Thing& thing) {
    return thing.kind.starts_with(kThingPrefix);
}

constexpr Dimensions kGroundItemSize = {6, 6};

// Returns a thing that is drawn as the art "thing:world:KIND", with `corner` at its top left.
Thing make_thing(std::string_view kind, const Position& corner, Dimensions size);
Thing entity_thing(const Entity& entity);
Thing portal_thing(const Portal& portal);

// Adds the entity or portal that a thing stands for to the area. Other things are ignored.
void read_thing(const Thing& thing, int floor, WorldArea& area);

// Returns the value of the terrain layer for a material, once store_world has stored the area.
std::string terrain_of(const WorldArea& area, MaterialId id);

}  // namespace tw::world
