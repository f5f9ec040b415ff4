#include "games/world/picture.hpp"

#include <algorithm>

#include "games/world/light.hpp"
#include "games/world/particles.hpp"
#include "games/world/rules/daylight.hpp"
#include "games/world/rules/talk.hpp"
#include "image/data_url.hpp"
#include "image/png_encoder.hpp"

namespace tw::world {
namespace {

// In cells.
constexpr Point kCameraSize = {160, 100};
constexpr Point kSignSize = {150, 4.5};
constexpr double kSignDistance = 42;
constexpr double kCellsPerScreenPixel = 0.25;
constexpr Fixed kHandReach = 5 * kCell;

// By Rarity.
constexpr std::array kRarityColors = {rgb(0x9ca3af), rgb(0x22c55e), rgb(0x3b82f6), rgb(0xa855f7),
                                      rgb(0xeab308)};

// The ids of things are told apart by their lowest digit.
enum class Family : std::uint8_t { Fixture, Figure, Parcel, Gear, Particle, Stage, Count };

std::string object_id(int item) {
    return fmt::format("item-{}", item + 1);
}

// Gives each item that has a sprite a picture in the theme.
void add_item_pictures(std::span<const Item> items, Theme& theme) {
    ItemSet set{"world-items", "The world's items"};
    for (int item = 0; item < std::ssize(items); ++item) {
        if (const std::optional<Image> image = items[item].sprite.painted_part()) {
            std::vector<Pixel> pixels(image->pixels.size());
            std::ranges::transform(image->pixels, pixels.begin(), to_pixel);
            set.items.push_back(
                {object_id(item), items[item].name, make_data_url(png_file(pixels, image->width))});
        }
    }
    if (!set.items.empty()) {
        theme.custom_item_sets.push_back(std::move(set));
    }
}

// The floors of one zone in a picture.
class Sheets {
public:
    Sheets(Project& board, const Zone& zone) : theme_(board.theme), zone_(zone) {
        for (const std::string& name : zone.sheets) {
            areas_.push_back(&*std::ranges::find(board.areas, name, &Area::name));
        }
    }

    Area& operator[](int floor) const { return *areas_[floor]; }

    void put(int floor, Thing thing, Family family, std::int64_t number) const {
        thing.id = number * static_cast<int>(Family::Count) + static_cast<int>(family);
        areas_[floor]->things.push_back(std::move(thing));
    }

    Thing item_thing(const World& world, int item, const Place& at) const {
        Thing thing = figure("item", at, kGroundItemSize);
        if (item != kNotFound && theme_.item(object_id(item)) != nullptr) {
            thing.kind = fmt::format("{}{}", kObjectThingPrefix, object_id(item));
        }
        thing.color = kRarityColors[item == kNotFound
                                        ? 0
                                        : static_cast<int>(world.items[item].properties.rarity)];
        return thing;
    }

    // The light and the portals.
    void put_fixtures(int time) const {
        int number = 0;
        for (int floor = 0; floor < zone_.floors; ++floor) {
            put(floor, ambient_thing(zone_, time), Family::Fixture, number++);
        }
        for (const Entity& entity : zone_.entities) {
            if (entity.kind == Kind::Light) {
                put(entity.at.floor, glow_thing(lamp_of(entity)), Family::Fixture, number++);
            }
        }
        for (const Portal& portal : zone_.portals) {
            const Thing stored = portal_thing(portal);
            const std::string kind =
                portal.key.empty() ? stored.kind : fmt::format("{}locked-portal", kThingPrefix);
            put(portal.at.floor,
                {.kind = kind, .at = stored.at, .size = stored.size, .color = kWhite},
                Family::Fixture, number++);
        }
    }

private:
    const Theme& theme_;
    const Zone& zone_;
    std::vector<Area*> areas_;
};

void prepare_board(Project& board, const World& world, std::span<const Item> items) {
    board.attachments.erase(kAttachment);
    add_item_pictures(items, board.theme);
    for (const Zone& zone : world.zones) {
        const Sheets sheets(board, zone);
        const Ground ground(zone, Collision::Walls);
        for (int floor = 0; floor < zone.floors; ++floor) {
            paint_glow(ground, floor, sheets[floor]);
            std::erase_if(sheets[floor].things,
                          [](const Thing& thing) { return thing.kind.starts_with(kThingPrefix); });
        }
    }
}

void repaint_cells(const Ground& ground, const Sheets& sheets) {
    const Zone& zone = ground.zone();
    std::map<std::pair<int, MaterialId>, Layer::Code> codes;
    std::vector<bool> needs_light(zone.floors);
    for (const auto& [cell, id] : ground.changes()) {
        const int floor = cell / zone.floor_cells();
        const Tile tile = cell % zone.floor_cells();
        const Material* material = find_material(zone.materials, id);
        Layer& terrain = sheets[floor].layer(kTerrainLayer);
        const auto [entry, is_new] = codes.try_emplace({floor, id});
        if (is_new) {
            entry->second =
                terrain.code_for(terrain_of(zone, material != nullptr ? id : MaterialId{Air}));
        }
        if (terrain.code(tile) != entry->second) {
            terrain.set(tile, entry->second);
            const bool was_alight = sheets[floor].value(kGlowLayer, tile) == color_text(kWhite);
            needs_light[floor] =
                needs_light[floor] || was_alight || (material != nullptr && material->emissive);
        }
    }
    for (int floor = 0; floor < zone.floors; ++floor) {
        if (needs_light[floor]) {
            paint_glow(ground, floor, sheets[floor]);
        }
    }
}

void show_site(const Play& play, int zone, const Sheets& sheets) {
    const Site& site = play.sites[zone];
    repaint_cells(site.ground, sheets);
    sheets.put_fixtures(play.time);
    for (const Parcel& parcel : site.parcels) {
        sheets.put(parcel.at.floor, sheets.item_thing(play.realm->world, parcel.item, parcel.at),
                   Family::Parcel, parcel.serial);
    }
    for (int index = 0; index < std::ssize(site.npcs); ++index) {
        const NpcPlan& plan = play.realm->zones[zone].npcs[index];
        if (const Npc& npc = site.npcs[index]; npc.mood != Mood::Dead) {
            Thing thing = figure(name_of(kNpcKinds, plan.kind), npc.at, kNpcSize);
            thing.health = health_percent(npc.hp, plan.hp);
            sheets.put(npc.at.floor, std::move(thing), Family::Figure, kMaxPlayers + index);
        }
    }
    for (const Burst& burst : play.bursts) {
        if (burst.number > 0 && burst.zone == zone) {
            for (const Thing& particle :
                 particles_of(burst, play.tick, site.ground.zone().units_per_cell())) {
                sheets.put(burst.at.floor, particle, Family::Particle,
                           burst.number * kMostParticles + particle.id);
            }
        }
    }
}

void show_hero(const Play& play, const Hero& hero, const Sheets& sheets) {
    Thing thing = figure(play.heroes.size() == 1 ? "player" : "companion", hero.at, kHeroSize);
    thing.seat = hero.seat;
    thing.health = health_percent(hero.hp, play.rules().hp);
    sheets.put(hero.at.floor, std::move(thing), Family::Figure, hero.seat);
    if (hero.held != kNoSlot) {
        const Place hand = hero.at.moved(
            hero.facing == Direction::Left ? Direction::Left : Direction::Right, kHandReach);
        sheets.put(hero.at.floor,
                   sheets.item_thing(play.realm->world, hero.slots[hero.held].item, hand),
                   Family::Parcel, -1 - hero.seat);
    }
    for (const Gear& gear : hero.slots) {
        if (gear.glow_radius > 0) {
            const Place middle{hero.at.x + kHeroHalfWidth, hero.at.y + kHeroHalfHeight};
            sheets.put(hero.at.floor, glow_thing({middle, gear.glow_radius, rgb(gear.glow_color)}),
                       Family::Gear, gear.serial);
        }
    }
}

// It stays within the area where it can, and on whole cells unless it shakes.
Point camera_middle(const Play& play, const Hero& hero) {
    const Extent size = play.zone_of(hero).size;
    const auto along = [](Fixed wanted, int side, double shown) {
        return side <= shown
                   ? std::floor(side / 2.0)
                   : std::clamp(std::round(in_cells(wanted)), shown / 2, side - shown / 2);
    };
    const Point middle{along(hero.at.x + kHeroHalfWidth, size.width, kCameraSize.x),
                       along(hero.at.y + kHeroHalfHeight, size.height, kCameraSize.y)};
    const int shake = play.tick < hero.shake_until ? hero.shake : 0;
    Random random(play.tick);
    const double x = random.between(-shake, shake);
    const double y = random.between(-shake, shake);
    return middle + Point{x, y} * kCellsPerScreenPixel;
}

void show_camera(const Play& play, const Hero& hero, const Sheets& sheets) {
    const Point middle = camera_middle(play, hero);
    sheets.put(hero.at.floor, {std::string(kCameraThing), middle, kCameraSize}, Family::Stage, 0);
    const auto put_sign = [&](std::string_view text, int side) {
        if (!text.empty()) {
            sheets.put(hero.at.floor,
                       {.kind = std::string(kSignThing),
                        .at = middle + Point{0, side * kSignDistance},
                        .size = kSignSize,
                        .label = std::string(text)},
                       Family::Stage, side);
        }
    };
    put_sign(shown_message(play, hero), -1);
    if (hero.talk.is_open()) {
        const DialogLine& line = current_line(play, hero);
        put_sign(fmt::format("{}: {}", line.speaker, line.text), 1);
    }
}

}  // namespace

Project still_picture(Project map, const World& world, int time) {
    World stocked{.items = world.items};
    add_stock_items(stocked);
    prepare_board(map, world, stocked.items);
    for (const Zone& zone : world.zones) {
        const Sheets sheets(map, zone);
        sheets.put_fixtures(time);
        for (const Entity& entity : zone.entities) {
            if (entity.kind == Kind::Item) {
                sheets.put(
                    entity.at.floor,
                    sheets.item_thing(stocked, stocked.find_item(item_of(entity)), entity.at),
                    Family::Parcel, 0);
            } else if (is_npc(entity.kind)) {
                sheets.put(entity.at.floor, entity_thing(entity), Family::Figure, 0);
            }
        }
        const bool is_saved = !world.bags.empty() && !world.bags.front().area.empty();
        const Place& at = is_saved ? world.bags.front().at : zone.spawn;
        if (zone.id == (is_saved ? world.bags.front().area : world.start) &&
            at.floor < zone.floors) {
            sheets.put(at.floor, figure("player", at, kHeroSize), Family::Figure, 0);
        }
    }
    return map;
}

void show_play(const Play& play, Frame& frame) {
    const World& world = play.realm->world;
    if (is_world(frame.board)) {
        // This gives every material a terrain, also if the project was written by hand.
        World copy = world;
        store_world(copy, frame.board);
        prepare_board(frame.board, world, world.items);
    }
    for (Area& area : frame.board.areas) {
        area.things.clear();
    }
    for (int zone = 0; zone < std::ssize(world.zones); ++zone) {
        show_site(play, zone, Sheets(frame.board, world.zones[zone]));
    }
    for (const Hero& hero : play.heroes) {
        if (!hero.dead) {
            show_hero(play, hero, Sheets(frame.board, play.zone_of(hero)));
        }
    }
    const auto present = std::ranges::find_if(play.heroes, &Hero::is_present);
    const Hero& star = present != play.heroes.end() ? *present : play.heroes.front();
    const Zone& zone = play.zone_of(star);
    show_camera(play, star, Sheets(frame.board, zone));
    frame.caption = fmt::format("{}, {}, {} HP, {} gold", zone.sheets[star.at.floor],
                                time_text(play.time), star.hp, star.gold);
}

}  // namespace tw::world
