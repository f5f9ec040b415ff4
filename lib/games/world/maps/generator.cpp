#include "games/world/maps/generator.hpp"

#include <algorithm>

#include "games/world/maps/building.hpp"
#include "games/world/maps/cavern.hpp"
#include "games/world/maps/street.hpp"

namespace tw::world {
namespace {

// By Template.
constexpr std::array<Extent, kTemplates.size()> kUsualSizes = {
    {{400, 250}, {300, 240}, {200, 160}, {250, 250}, {300, 200}}};
constexpr std::array<int, kTemplates.size()> kUsualNpcs = {8, 4, 2, 5, 0};

constexpr Extent kCottageSize = {170, 120};
constexpr Extent kGardenSize = {240, 180};
constexpr int kFewestHouses = 3;
constexpr int kMostHouses = 5;
constexpr int kArenaWall = 4;
constexpr int kArenaMargin = 16;
constexpr int kArenaPillars = 10;
constexpr int kArenaLitterChance = 62;
constexpr int kArenaLampReach = 50;

constexpr std::array kHouseNames = {"Farmhouse", "Inn",    "Bakery",  "Smithy",
                                    "Mill",      "Chapel", "Workshop"};
constexpr std::array kWeapons = {"stone-sword", "bone-club", "ice-shard", "poison-fang"};
constexpr std::array kTreasures = {"fire-wand", "thunder-hammer", "dark-crystal"};

// In the order that they move in.
constexpr std::array kVillagers = {Kind::Merchant, Kind::Guard, Kind::Passive, Kind::Hostile,
                                   Kind::Passive,  Kind::Guard, Kind::Passive, Kind::Hostile};

class Founder {
public:
    Founder(const WorldOptions& options, Seed seed)
        : random_(seed),
          size_(options.size.value_or(kUsualSizes[static_cast<int>(options.plan)])),
          npcs_(options.npcs.value_or(kUsualNpcs[static_cast<int>(options.plan)])) {}

    World found(Template plan) {
        constexpr std::array kMakers = {&Founder::village, &Founder::dungeon, &Founder::house,
                                        &Founder::arena, &Founder::meadow};
        (this->*kMakers[static_cast<int>(plan)])();
        world_.start = world_.zones.front().id;
        return std::move(world_);
    }

private:
    template <typename Ids>
    const Item& one_of(const Ids& ids) {
        return world_.adopt(random_.pick(ids));
    }

    Plot top_floor(Zone& zone) { return {zone, zone.floors - 1, random_}; }

    void populate(Street& street, int count) {
        Plot plot(street.zone, 0, random_);
        const std::array road = {street.road};
        const std::array anywhere = {plot.whole()};
        for (int index = 0; index < count; ++index) {
            const Kind kind = kVillagers[index % kVillagers.size()];
            plot.add_npc(kind, kind == Kind::Guard || kind == Kind::Merchant ? road : anywhere);
        }
        plot.add_item(one_of(kWeapons),
                      std::array{Rect{street.road.x, street.road.y, street.road.width / 4,
                                      street.road.height}});
        plot.add_item(world_.adopt("healing-herb"), anywhere);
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
            link_zones(street.zone, street.doors[index], home.zone, home.entrance,
                       is_locked ? "key" : "");
            Plot(home.zone, 0, random_).add_npc(Kind::Passive, home.rooms);
            if (index <= 1 || is_locked) {
                top_floor(home.zone).add_item(
                    is_locked ? one_of(kTreasures) : world_.adopt(index == 0 ? "key" : "lantern"),
                    home.rooms);
            }
            world_.zones.push_back(std::move(home.zone));
        }
        populate(street, npcs_);
        world_.zones.insert(world_.zones.begin(), std::move(street.zone));
    }

    void haunt(Plot plot, std::span<const Rect> rooms, int count) {
        for (int index = 0; index < count; ++index) {
            plot.add_npc(Kind::Hostile, rooms);
        }
    }

    // Two levels, and under them a locked crypt whose key is on one of the two.
    void dungeon() {
        const auto usual = static_cast<int>(Template::Dungeon);
        Cavern upper = make_cavern("Dungeon", size_, random_);
        Cavern lower = make_cavern("Depths", kUsualSizes[usual], random_);
        Building crypt = make_building("Crypt", kCottageSize, 2, kCryptStyle, random_);
        link_zones(upper.zone, upper.exit, lower.zone, lower.entrance);
        link_zones(lower.zone, lower.exit, crypt.zone, crypt.entrance, "key");
        top_floor(upper.zone)
            .add_item(world_.adopt("stone-sword"), std::span(upper.rooms).first(1));
        top_floor(upper.zone).add_item(world_.adopt("lantern"), upper.rooms);
        top_floor(lower.zone).add_item(world_.adopt("healing-herb"), lower.rooms);
        top_floor(lower.zone).add_npc(Kind::Merchant, std::span(lower.rooms).first(1));
        Cavern& hiding_place = random_.below(2) == 0 ? upper : lower;
        top_floor(hiding_place.zone)
            .add_item(world_.adopt("key"), std::span(hiding_place.rooms).subspan(1));
        top_floor(crypt.zone).add_item(one_of(kTreasures), crypt.rooms);
        haunt(top_floor(upper.zone), std::span(upper.rooms).subspan(1), npcs_);
        haunt(top_floor(lower.zone), std::span(lower.rooms).subspan(1), kUsualNpcs[usual]);
        haunt(top_floor(crypt.zone), crypt.rooms, 2);
        world_.zones = {std::move(upper.zone), std::move(lower.zone), std::move(crypt.zone)};
    }

    void house() {
        Building home = make_building("House", size_, 2, kHomeStyle, random_);
        Street garden = make_street("Garden", kGardenSize, 1, random_);
        link_zones(garden.zone, garden.doors.front(), home.zone, home.entrance);
        for (int index = 0; index < npcs_; ++index) {
            Plot(home.zone, index % 2, random_).add_npc(Kind::Passive, home.rooms);
        }
        top_floor(home.zone).add_item(world_.adopt("lantern"), home.rooms);
        populate(garden, 1);
        world_.zones = {std::move(home.zone), std::move(garden.zone)};
    }

    void arena() {
        Zone& zone = world_.zones.emplace_back(Zone::blank("Arena", Scenery::Street, size_));
        Plot plot(zone, 0, random_);
        const int x = size_.width / 2;
        const int y = size_.height / 2;
        const int radius = std::min(x, y) - random_.between(kArenaMargin / 2, kArenaMargin);
        plot.disc(x, y, radius + kArenaWall, Stone);
        plot.disc(x, y, radius, Sand);
        plot.speckle(plot.whole(), Sand, Plank, kArenaLitterChance);
        plot.reserve(Rect::around(x, y, kPassage));
        plot.add_lamp(x, y, kArenaLampReach);
        zone.spawn = standing_on(x, y);
        for (int pillar = 0; pillar < kArenaPillars; ++pillar) {
            const int reach = random_.between(kArenaWall, 2 * kArenaWall);
            if (const std::optional<Rect> base =
                    plot.room_for({2 * reach + 1, 2 * reach + 1}, plot.whole())) {
                plot.disc(base->middle_x(), base->middle_y(), reach, Stone);
                plot.add_torch(base->middle_x(), base->middle_y());
                plot.add_lamp(base->middle_x(), base->middle_y(), kArenaLampReach);
            }
        }
        plot.add_item(one_of(kWeapons), std::array{Rect::around(x, y, 2 * kPassage)});
        plot.add_item(one_of(kTreasures), std::array{plot.whole()});
        plot.add_item(world_.adopt("healing-herb"), std::array{plot.whole()});
        haunt(plot, std::array{plot.whole()}, npcs_);
    }

    void meadow() {
        Plot plot(world_.zones.emplace_back(Zone::blank("Main", Scenery::Street, size_)), 0,
                  random_);
        lay_meadow(plot);
        for (int index = 0; index < npcs_; ++index) {
            plot.add_npc(kVillagers[index % kVillagers.size()], std::array{plot.whole()});
        }
    }

    Random random_;
    Extent size_;
    int npcs_;
    World world_;
};

}  // namespace

Project generate_world(const WorldOptions& options, Seed seed) {
    const std::string_view plan = name_of(kTemplates, options.plan);
    World world = Founder(options, seed).found(options.plan);
    world.id = fmt::format("{}-{}", plan, seed);
    if (options.plan != Template::Empty) {
        world.record.set("template", plan);
    }
    Project project{options.name.value_or(std::string(plan))};
    store_world(world, project);
    Json given = Json::object({{"template", plan}});
    if (options.size) {
        given.set("size", fmt::format("{}x{}", options.size->width, options.size->height));
    }
    given.set_unless_empty("npcs", options.npcs ? Json(*options.npcs) : Json());
    project.origin.push_back({"world", kLatestWorldGenerator, seed, std::move(given)});
    return project;
}

}  // namespace tw::world
