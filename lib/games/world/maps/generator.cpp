#include "games/world/maps/generator.hpp"

#include <algorithm>

#include "games/world/maps/building.hpp"
#include "games/world/maps/dungeon_level.hpp"
#include "games/world/maps/street.hpp"

namespace tw::world {
namespace {

// By WorldTemplate.
constexpr std::array<Dimensions, kTemplates.size()> kDefaultSizes = {
    {{400, 250}, {300, 240}, {200, 160}, {250, 250}, {300, 200}}};
constexpr std::array<int, kTemplates.size()> kDefaultNpcs = {8, 4, 2, 5, 0};

constexpr Dimensions kCottageSize = {170, 120};
constexpr Dimensions kGardenSize = {240, 180};
constexpr int kFewestHouses = 3;
constexpr int kMostHouses = 5;
constexpr int kArenaWall = 4;
constexpr int kArenaMargin = 16;
constexpr int kArenaPillars = 10;
constexpr int kArenaLitterChance = 62;
constexpr int kArenaLightRadius = 50;

constexpr std::array kHouseNames = {"Farmhouse", "Inn",    "Bakery",  "Smithy",
                                    "Mill",      "Chapel", "Workshop"};
constexpr std::array kWeapons = {"stone-sword", "bone-club", "ice-shard", "poison-fang"};
constexpr std::array kTreasures = {"fire-wand", "thunder-hammer", "dark-crystal"};

// NPCs are added in this order, which then repeats.
constexpr std::array kVillagers = {EntityKind::Merchant, EntityKind::Guard,   EntityKind::Passive,
                                   EntityKind::Hostile,  EntityKind::Passive, EntityKind::Guard,
                                   EntityKind::Passive,  EntityKind::Hostile};

class WorldBuilder {
public:
    WorldBuilder(const WorldOptions& options, Seed seed)
        : random_(seed),
          size_(options.size.value_or(kDefaultSizes[static_cast<int>(options.world_template)])),
          npcs_(options.npcs.value_or(kDefaultNpcs[static_cast<int>(options.world_template)])) {}

    World build(WorldTemplate world_template) {
        constexpr std::array kMakers = {&WorldBuilder::village, &WorldBuilder::dungeon,
                                        &WorldBuilder::house, &WorldBuilder::arena,
                                        &WorldBuilder::meadow};
        (this->*kMakers[static_cast<int>(world_template)])();
        world_.start = world_.areas.front().id;
        return std::move(world_);
    }

private:
    template <typename Ids>
    const Item& one_of(const Ids& ids) {
        return world_.adopt_item(random_.pick(ids));
    }

    FloorPainter top_floor(WorldArea& area) { return {area, area.floors - 1, random_}; }

    void populate(Street& street, int count) {
        FloorPainter painter(street.area, 0, random_);
        const std::array road = {street.road};
        const std::array anywhere = {painter.bounds()};
        for (int index = 0; index < count; ++index) {
            const EntityKind kind = kVillagers[index % kVillagers.size()];
            painter.add_npc(
                kind, kind == EntityKind::Guard || kind == EntityKind::Merchant ? road : anywhere);
        }
        const Rect road_start =
            Rect::at(street.road.low, street.road.width() / 4, street.road.height());
        painter.add_item(one_of(kWeapons), std::array{road_start});
        painter.add_item(world_.adopt_item("healing-herb"), anywhere);
    }

    // The last house is locked and holds a treasure. Its key is in the first.
    void village() {
        Street street =
            make_street("Village", size_, random_.between(kFewestHouses, kMostHouses), random_);
        std::array names = kHouseNames;
        random_.shuffle(std::span<const char*>(names));
        for (std::size_t index = 0; index < street.doors.size(); ++index) {
            const bool is_locked = index + 1 == street.doors.size();
            Building home =
                make_building(names[index], kCottageSize, index == 0 ? 2 : random_.between(1, 2),
                              kHomeStyle, random_);
            link_areas(street.area, street.doors[index], home.area, home.entrance,
                       is_locked ? "key" : "");
            FloorPainter(home.area, 0, random_).add_npc(EntityKind::Passive, home.rooms);
            if (index <= 1 || is_locked) {
                top_floor(home.area).add_item(
                    is_locked ? one_of(kTreasures)
                              : world_.adopt_item(index == 0 ? "key" : "lantern"),
                    home.rooms);
            }
            world_.areas.push_back(std::move(home.area));
        }
        populate(street, npcs_);
        world_.areas.insert(world_.areas.begin(), std::move(street.area));
    }

    void add_hostiles(FloorPainter painter, std::span<const Rect> rooms, int count) {
        for (int index = 0; index < count; ++index) {
            painter.add_npc(EntityKind::Hostile, rooms);
        }
    }

    // Two levels, and under them a locked crypt whose key is on one of the two.
    void dungeon() {
        const auto usual = static_cast<int>(WorldTemplate::Dungeon);
        DungeonLevel upper = make_dungeon_level("Dungeon", size_, random_);
        DungeonLevel lower = make_dungeon_level("Depths", kDefaultSizes[usual], random_);
        Building crypt = make_building("Crypt", kCottageSize, 2, kCryptStyle, random_);
        link_areas(upper.area, upper.exit, lower.area, lower.entrance);
        link_areas(lower.area, lower.exit, crypt.area, crypt.entrance, "key");
        top_floor(upper.area)
            .add_item(world_.adopt_item("stone-sword"), std::span(upper.rooms).first(1));
        top_floor(upper.area).add_item(world_.adopt_item("lantern"), upper.rooms);
        top_floor(lower.area).add_item(world_.adopt_item("healing-herb"), lower.rooms);
        top_floor(lower.area).add_npc(EntityKind::Merchant, std::span(lower.rooms).first(1));
        DungeonLevel& key_level = random_.below(2) == 0 ? upper : lower;
        top_floor(key_level.area)
            .add_item(world_.adopt_item("key"), std::span(key_level.rooms).subspan(1));
        top_floor(crypt.area).add_item(one_of(kTreasures), crypt.rooms);
        add_hostiles(top_floor(upper.area), std::span(upper.rooms).subspan(1), npcs_);
        add_hostiles(top_floor(lower.area), std::span(lower.rooms).subspan(1), kDefaultNpcs[usual]);
        add_hostiles(top_floor(crypt.area), crypt.rooms, 2);
        world_.areas = {std::move(upper.area), std::move(lower.area), std::move(crypt.area)};
    }

    void house() {
        Building home = make_building("House", size_, 2, kHomeStyle, random_);
        Street garden = make_street("Garden", kGardenSize, 1, random_);
        link_areas(garden.area, garden.doors.front(), home.area, home.entrance);
        for (int index = 0; index < npcs_; ++index) {
            FloorPainter(home.area, index % 2, random_).add_npc(EntityKind::Passive, home.rooms);
        }
        top_floor(home.area).add_item(world_.adopt_item("lantern"), home.rooms);
        populate(garden, 1);
        world_.areas = {std::move(home.area), std::move(garden.area)};
    }

    void arena() {
        WorldArea& area =
            world_.areas.emplace_back(WorldArea::blank("Arena", AreaType::Street, size_));
        FloorPainter painter(area, 0, random_);
        const Coord middle = center(painter.bounds());
        const int radius =
            std::min(middle.x, middle.y) - random_.between(kArenaMargin / 2, kArenaMargin);
        painter.disc(middle, radius + kArenaWall, Stone);
        painter.disc(middle, radius, Sand);
        painter.speckle(painter.bounds(), Sand, Plank, kArenaLitterChance);
        painter.reserve(Rect::around(middle, kPassage));
        painter.add_light(middle, kArenaLightRadius);
        area.spawn = standing_on(middle);
        for (int pillar = 0; pillar < kArenaPillars; ++pillar) {
            const int reach = random_.between(kArenaWall, 2 * kArenaWall);
            if (const std::optional<Rect> base =
                    painter.find_space({2 * reach + 1, 2 * reach + 1}, painter.bounds())) {
                painter.disc(center(*base), reach, Stone);
                painter.add_torch(center(*base));
                painter.add_light(center(*base), kArenaLightRadius);
            }
        }
        painter.add_item(one_of(kWeapons), std::array{Rect::around(middle, 2 * kPassage)});
        painter.add_item(one_of(kTreasures), std::array{painter.bounds()});
        painter.add_item(world_.adopt_item("healing-herb"), std::array{painter.bounds()});
        add_hostiles(painter, std::array{painter.bounds()}, npcs_);
    }

    void meadow() {
        FloorPainter painter(
            world_.areas.emplace_back(WorldArea::blank("Main", AreaType::Street, size_)), 0,
            random_);
        paint_meadow(painter);
        for (int index = 0; index < npcs_; ++index) {
            painter.add_npc(kVillagers[index % kVillagers.size()], std::array{painter.bounds()});
        }
    }

    Random random_;
    Dimensions size_;
    int npcs_;
    World world_;
};

}  // namespace

Project generate_world(const WorldOptions& options, Seed seed) {
    const std::string_view world_template = name_of(kTemplates, options.world_template);
    World world = WorldBuilder(options, seed).build(options.world_template);
    world.id = fmt::format("{}-{}", world_template, seed);
    if (options.world_template != WorldTemplate::Empty) {
        world.extra_fields.set("template", world_template);
    }
    Project project{options.name.value_or(std::string(world_template))};
    store_world(world, project);
    Json given = Json::object({{"template", world_template}});
    if (options.size) {
        given.set("size", fmt::format("{}x{}", options.size->width, options.size->height));
    }
    write_optional(given, "npcs", options.npcs);
    project.origin.push_back({"world", kLatestWorldGenerator, seed, std::move(given)});
    return project;
}

}  // namespace tw::world
