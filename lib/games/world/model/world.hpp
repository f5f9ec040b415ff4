// A pixel world: streets and interiors with their floors, the items, and what the players carry.
//
// In a project, each floor is an area with its cells as terrain and its entities as things, so all
// the tools can work on it. The rest is the project's attachment "world".
#pragma once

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
constexpr int kMostGold = 1'000'000'000;
constexpr std::size_t kMaxRecords = 10'000;  // Of each kind: areas, items, an area's entities, ...

enum class Scenery : std::uint8_t { Street, Interior };

constexpr NameTable<Scenery, 2> kSceneries = {
    {{"street", Scenery::Street}, {"interior", Scenery::Interior}}};

constexpr double kStreetResolution = 0.1;
constexpr double kInteriorResolution = 0.05;
constexpr double kFinestResolution = 0.001;
constexpr double kCoarsestResolution = 0.8;

// What users call an area: all its floors together.
struct Zone {
    // Full of air. Fails, before spending any memory, if it is over the limit.
    static Zone blank(std::string name, Scenery scenery, Extent size, int floors = 1);

    std::string id;
    std::string name;
    Scenery scenery = Scenery::Street;
    double resolution = kStreetResolution;  // Metres to a cell.
    Extent size;
    int floors = 1;
    std::vector<MaterialId> cells;
    std::vector<Material> materials = usual_materials();
    std::vector<Entity> entities;
    std::vector<Portal> portals;
    Place spawn;
    int missing_cells = 0;            // So many at the end were not in the file that it came from.
    std::vector<std::string> sheets;  // Once it is stored, the project's areas for its floors.
    Json record = Json::object();     // ManaVoxel's other fields, kept for it.

    bool holds(int x, int y) const { return x >= 0 && x < size.width && y >= 0 && y < size.height; }
    int floor_cells() const { return size.width * size.height; }
    int index(int x, int y, int floor) const { return (floor * size.height + y) * size.width + x; }

    // Some of ManaVoxel's lengths are in screen units, of which a cell has this many.
    int units_per_cell() const;

    // `wish`, or that with a number, so that no entity or portal here has it.
    std::string free_id(std::string_view wish) const;
};

// What one player carries.
struct Bag {
    std::string player;
    std::array<std::string, kSlots> slots;  // Ids of items; empty for a free slot.
    int held = kNoSlot;
    int gold = 0;

    // Of a world that has been played. Without an area, the player begins at the start.
    std::optional<int> hp;
    std::string area;
    Place at;

    bool operator==(const Bag&) const = default;
};

// The members hp, area and at, which are spelled alike in our files and ManaVoxel's.
void read_progress(JsonView json, Bag& bag);
void write_progress(const Bag& bag, Json& json);

struct World {
    std::string id = "world";
    std::string start;  // The id of a zone.
    std::vector<Zone> zones;
    std::vector<Item> items;
    std::vector<Bag> bags;  // By seat.
    Json variables = Json::object();
    Json record = Json::object();
    std::vector<Json> other_worlds;  // Of the same ManaVoxel file. Their areas are among ours.

    // By id; kNotFound if there is none.
    int find_zone(std::string_view zone_id) const;
    int find_item(std::string_view item_id) const;

    // By id, or by name in any letter case. Both fail with a hint.
    int zone_called(std::string_view text) const;
    int item_called(std::string_view text) const;

    // As item_called, but first takes over a stock item of that id or name if there is none.
    Item& adopt(std::string_view text);

    // Adds empty ones as needed.
    Bag& bag(int seat);
};

inline bool is_world(const Project& project) {
    return project.attachments.find(kAttachment) != nullptr;
}

// Fails on what cannot be read. Nonsense, such as a portal to nowhere, is left to checks.
World read_world(const Project& project);

// Replaces the terrain and the world's things. Other layers and things stay.
void store_world(World& world, Project& project);

// The project's areas that hold the floors of a world, found by name and added as needed.
class FloorAreas {
public:
    explicit FloorAreas(const Project& project);

    // Its place among the project's areas. Fails with a hint if there is none of that name.
    std::size_t index_of(const std::string& name, const Project& project) const;

    // Gives each floor of the zone that has no area yet one that is full of air.
    void add_missing(Zone& zone, Project& project);

private:
    std::map<std::string, std::size_t> indices_;  // By name in lower case.
    std::int64_t tiles_ = 0;
};

// As store_world, but it leaves the terrain as the project has it.
void store_all_but_terrain(World& world, Project& project);

// What a project calls a floor, unless that name is taken: "Inn", "Inn/1", ...
std::string sheet_name(const std::string& ground_floor, int floor);

// Kinds of things begin with this.
constexpr std::string_view kThingPrefix = "world:";

constexpr Extent kGroundItemSize = {6, 6};

// Drawn as the art "thing:world:KIND", with `corner` at its top left.
Thing figure(std::string_view kind, const Place& corner, Extent size);
Thing entity_thing(const Entity& entity);
Thing portal_thing(const Portal& portal);

// Moves what a thing stands for into the zone. False if the thing is not the world's.
bool take_thing(const Thing& thing, int floor, Zone& zone);

// How a terrain layer spells a material of a zone, in a project that store_world has filled.
std::string terrain_of(const Zone& zone, MaterialId id);

}  // namespace tw::world
