#include "games/world/picture.hpp"

#include <algorithm>

#include "games/world/light.hpp"
#include "games/world/particles.hpp"
#include "games/world/rules/daylight.hpp"
#include "games/world/rules/dialog.hpp"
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

// A thing's id is its number times Count plus its group, so that the groups never share an id.
enum class IdGroup : std::uint8_t {
    Static,
    Actor,
    GroundItem,
    CarriedItem,
    Particle,
    Overlay,
    Count
};

std::int64_t world_thing_id(IdGroup group, std::int64_t number) {
    return number * static_cast<int>(IdGroup::Count) + static_cast<int>(group);
}

std::string object_id(int item) {
    return fmt::format("item-{}", item + 1);
}

// Gives each item that has a sprite a picture in the theme.
void add_item_pictures(std::span<const Item> items, Theme& theme) {
    ItemSet set{"world-items", "The world's items"};
    for (int item = 0; item < std::ssize(items); ++item) {
        if (const std::optional<Image> image = items[item].sprite.painted_part()) {
            const std::vector<Pixel> pixels = map_to_vector(image->pixels, to_pixel);
            set.items.push_back({object_id(item), items[item].name,
                                 make_data_url(encode_png(pixels, image->width))});
        }
    }
    if (!set.items.empty()) {
        theme.custom_item_sets.push_back(std::move(set));
    }
}

// The floors of one area in a picture, onto which things are put.
class AreaPicture {
public:
    AreaPicture(Project& board, const WorldArea& area) : theme_(board.theme), area_(area) {
        for (const std::string& name : area.floor_names) {
            floors_.push_back(find_or_null(board.areas, name, &Area::name));
        }
    }

    Area& operator[](int floor) const { return *floors_[floor]; }

    void put(int floor, Thing thing, IdGroup group, std::int64_t number) const {
        thing.id = world_thing_id(group, number);
        floors_[floor]->things.push_back(std::move(thing));
    }

    Thing item_thing(const World& world, int item, const Position& at) const {
        Thing thing = make_thing("item", at, kGroundItemSize);
        if (item != kNotFound && theme_.item(object_id(item)) != nullptr) {
            thing.kind = fmt::format("{}{}", kObjectThingPrefix, object_id(item));
        }
        thing.color = kRarityColors[item == kNotFound
                                        ? 0
                                        : static_cast<int>(world.items[item].properties.rarity)];
        return thing;
    }

    // Adds the ambient light, the lights and the portals.
    void put_static_things(int time) const {
        int number = 0;
        for (int floor = 0; floor < area_.floors; ++floor) {
            put(floor, ambient_thing(area_, time), IdGroup::Static, number++);
        }
        for (const Entity& entity : area_.entities) {
            if (entity.kind == EntityKind::Light) {
                put(entity.at.floor, glow_thing(light_of(entity)), IdGroup::Static, number++);
            }
        }
        for (const Portal& portal : area_.portals) {
            const Thing stored = portal_thing(portal);
            const std::string kind =
                portal.key.empty() ? stored.kind : fmt::format("{}locked-portal", kThingPrefix);
            put(portal.at.floor,
                {.kind = kind, .at = stored.at, .size = stored.size, .color = kWhite},
                IdGroup::Static, number++);
        }
    }

private:
    const Theme& theme_;
    const WorldArea& area_;
    std::vector<Area*> floors_;
};

void prepare_board(Project& board, const World& world, std::span<const Item> items) {
    board.attachments.erase(kAttachment);
    add_item_pictures(items, board.theme);
    for (const WorldArea& area : world.areas) {
        const AreaPicture picture(board, area);
        const CellMap cell_map(area, Collision::Walls);
        for (int floor = 0; floor < area.floors; ++floor) {
            paint_glow(cell_map, floor, picture[floor]);
            std::erase_if(picture[floor].things, is_world_thing);
        }
    }
}

void repaint_cells(const CellMap& cell_map, const AreaPicture& picture) {
    const WorldArea& area = cell_map.area();
    std::map<std::pair<int, MaterialId>, Layer::Code> codes;
    std::vector<bool> needs_light(area.floors);
    for (const auto& [cell, id] : cell_map.changes()) {
        const int floor = cell / area.floor_cells();
        const Tile tile = cell % area.floor_cells();
        const Material* material = find_material(area.materials, id);
        Layer& terrain = picture[floor].layer(kTerrainLayer);
        const auto [entry, is_new] = codes.try_emplace({floor, id});
        if (is_new) {
            entry->second =
                terrain.code_for(terrain_of(area, material != nullptr ? id : MaterialId{Air}));
        }
        if (terrain.code(tile) != entry->second) {
            terrain.set(tile, entry->second);
            const bool was_alight = picture[floor].value(kGlowLayer, tile) == color_text(kWhite);
            needs_light[floor] =
                needs_light[floor] || was_alight || (material != nullptr && material->emissive);
        }
    }
    for (int floor = 0; floor < area.floors; ++floor) {
        if (needs_light[floor]) {
            paint_glow(cell_map, floor, picture[floor]);
        }
    }
}

void show_area(const WorldState& state, int area, const AreaPicture& picture) {
    const AreaState& area_state = state.areas[area];
    repaint_cells(area_state.cell_map, picture);
    picture.put_static_things(state.time);
    for (const GroundItem& ground_item : area_state.ground_items) {
        picture.put(ground_item.at.floor,
                    picture.item_thing(state.spec->world, ground_item.item, ground_item.at),
                    IdGroup::GroundItem, ground_item.serial);
    }
    for (int index = 0; index < std::ssize(area_state.npcs); ++index) {
        const NpcSpec& spec = state.spec->areas[area].npcs[index];
        if (const NpcState& npc = area_state.npcs[index]; npc.mode != NpcMode::Dead) {
            Thing thing = make_thing(name_of(kNpcKinds, spec.kind), npc.at, kNpcSize);
            thing.health = health_percent(npc.hp, spec.hp);
            picture.put(npc.at.floor, std::move(thing), IdGroup::Actor, kMaxPlayers + index);
        }
    }
    for (const ParticleBurst& burst : state.bursts) {
        if (burst.number > 0 && burst.area == area) {
            for (const Thing& particle :
                 particles_of(burst, state.tick, area_state.cell_map.area().units_per_cell())) {
                picture.put(burst.at.floor, particle, IdGroup::Particle,
                            burst.number * kMaxParticles + particle.id);
            }
        }
    }
}

void show_player(const WorldState& state, const PlayerState& player, const AreaPicture& picture) {
    Thing thing =
        make_thing(state.players.size() == 1 ? "player" : "companion", player.at, kPlayerSize);
    thing.seat = player.seat;
    thing.health = health_percent(player.hp, state.rules().hp);
    picture.put(player.at.floor, std::move(thing), IdGroup::Actor, player.seat);
    if (player.held != kNoSlot) {
        const Position hand = player.at.moved(
            player.facing == Direction::Left ? Direction::Left : Direction::Right, kHandReach);
        picture.put(player.at.floor,
                    picture.item_thing(state.spec->world, player.slots[player.held].item, hand),
                    IdGroup::GroundItem, -1 - player.seat);
    }
    for (const CarriedItem& carried : player.slots) {
        if (carried.glow_radius > 0) {
            const Position middle = player_center(player.at);
            picture.put(player.at.floor,
                        glow_thing({middle, carried.glow_radius, rgb(carried.glow_color)}),
                        IdGroup::CarriedItem, carried.serial);
        }
    }
}

int picture_area(const Project& board, const WorldArea& area, int floor) {
    return static_cast<int>(std::ranges::find(board.areas, area.floor_names[floor], &Area::name) -
                            board.areas.begin());
}

std::string inventory_text(const WorldState& state, const PlayerState& player) {
    if (player.dead) {
        return "dead";
    }
    std::string text = fmt::format("{} HP, {} gold", player.hp, player.gold);
    for (const CarriedItem& carried : player.slots) {
        text += carried.item != kNotFound ? ", " + state.item(carried.item).name : "";
    }
    return text;
}

// Names the players, the NPCs and the items on the ground.
void describe_things(const WorldState& state, Frame& frame) {
    const auto info = [&](int area, const Position& at, IdGroup group,
                          std::int64_t number) -> ThingInfo& {
        const int index = picture_area(frame.board, state.spec->world.areas[area], at.floor);
        return frame.infos[{index, world_thing_id(group, number)}];
    };
    for (int area = 0; area < std::ssize(state.areas); ++area) {
        for (const GroundItem& lying : state.areas[area].ground_items) {
            if (lying.item != kNotFound) {
                info(area, lying.at, IdGroup::GroundItem,
                     lying.serial) = {state.item(lying.item).name};
            }
        }
        for (int index = 0; index < std::ssize(state.areas[area].npcs); ++index) {
            const NpcState& npc = state.areas[area].npcs[index];
            info(area, npc.at, IdGroup::Actor, kMaxPlayers + index) = {
                state.spec->areas[area].npcs[index].id,
                {std::string(name_of(kNpcModes, npc.mode))}};
        }
    }
    frame.holdings.clear();
    for (const PlayerState& player : state.players) {
        info(player.area, player.at, IdGroup::Actor, player.seat) = {
            "player", {player.dialog.is_open() ? "talking" : ""}, true};
        frame.holdings.push_back(inventory_text(state, player));
    }
}

// The camera stays within the area where it can, and on whole cells unless it shakes.
Point camera_middle(const WorldState& state, const PlayerState& player) {
    const Dimensions size = state.area_of(player).size;
    const auto along = [](Fixed wanted, int side, double shown) {
        return side <= shown
                   ? std::floor(side / 2.0)
                   : std::clamp(std::round(in_cells(wanted)), shown / 2, side - shown / 2);
    };
    const Point middle{along(player.at.x + kPlayerHalfWidth, size.width, kCameraSize.x),
                       along(player.at.y + kPlayerHalfHeight, size.height, kCameraSize.y)};
    const int shake = state.tick < player.shake_until ? player.shake : 0;
    Random random(state.tick);
    const double x = random.between(-shake, shake);
    const double y = random.between(-shake, shake);
    return middle + Point{x, y} * kCellsPerScreenPixel;
}

void show_camera(const WorldState& state, const PlayerState& player, const AreaPicture& picture) {
    const Point middle = camera_middle(state, player);
    picture.put(player.at.floor, {std::string(kCameraThing), middle, kCameraSize}, IdGroup::Overlay,
                0);
    const auto put_sign = [&](std::string_view text, int side) {
        if (!text.empty()) {
            picture.put(player.at.floor,
                        {.kind = std::string(kSignThing),
                         .at = middle + Point{0, side * kSignDistance},
                         .size = kSignSize,
                         .label = std::string(text)},
                        IdGroup::Overlay, side);
        }
    };
    put_sign(shown_message(state, player), -1);
    if (player.dialog.is_open()) {
        const DialogLine& line = current_line(state, player);
        put_sign(fmt::format("{}: {}", line.speaker, line.text), 1);
    }
}

}  // namespace

Project still_picture(Project map, const World& world, int time) {
    World stocked{.items = world.items};
    add_stock_items(stocked);
    prepare_board(map, world, stocked.items);
    for (const WorldArea& area : world.areas) {
        const AreaPicture picture(map, area);
        picture.put_static_things(time);
        for (const Entity& entity : area.entities) {
            if (entity.kind == EntityKind::Item) {
                const int item = stocked.find_item(item_of(entity));
                picture.put(entity.at.floor, picture.item_thing(stocked, item, entity.at),
                            IdGroup::GroundItem, 0);
            } else if (is_npc(entity.kind)) {
                picture.put(entity.at.floor, entity_thing(entity), IdGroup::Actor, 0);
            }
        }
        const bool is_saved =
            !world.inventories.empty() && !world.inventories.front().area_id.empty();
        const Position& at = is_saved ? world.inventories.front().at : area.spawn;
        if (area.id == (is_saved ? world.inventories.front().area_id : world.start) &&
            at.floor < area.floors) {
            picture.put(at.floor, make_thing("player", at, kPlayerSize), IdGroup::Actor, 0);
        }
    }
    return map;
}

void show_match(const WorldState& state, Frame& frame) {
    const World& world = state.spec->world;
    if (is_world(frame.board)) {
        // This gives every material a terrain, also if the project was written by hand.
        World copy = world;
        store_world(copy, frame.board);
        prepare_board(frame.board, world, world.items);
    }
    for (Area& floor_area : frame.board.areas) {
        floor_area.things.clear();
    }
    for (int area = 0; area < std::ssize(world.areas); ++area) {
        show_area(state, area, AreaPicture(frame.board, world.areas[area]));
    }
    for (const PlayerState& player : state.players) {
        if (!player.dead) {
            show_player(state, player, AreaPicture(frame.board, state.area_of(player)));
        }
    }
    const auto present = std::ranges::find_if(state.players, &PlayerState::is_present);
    const PlayerState& followed = present != state.players.end() ? *present : state.players.front();
    const WorldArea& area = state.area_of(followed);
    show_camera(state, followed, AreaPicture(frame.board, area));
    frame.caption = fmt::format("{}, {}, {} HP, {} gold", area.floor_names[followed.at.floor],
                                time_text(state.time), followed.hp, followed.gold);
    describe_things(state, frame);
}

BoardPlace cell_place(const WorldState& state, const PlayerState& player, const Frame& frame,
                      Point cell) {
    return {picture_area(frame.board, state.area_of(player), player.at.floor),
            cell + Point{0.5, 0.5}};
}

}  // namespace tw::world
