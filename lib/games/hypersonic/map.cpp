#include "games/hypersonic/map.hpp"

namespace tw::hypersonic {
namespace {

constexpr std::string_view kPalette = "arena";
constexpr std::string_view kFloorTerrain = "floor";
constexpr std::string_view kWallTerrain = "hard";
constexpr std::string_view kBoxTerrain = "soft";
constexpr std::string_view kRangeItem = "fire";
constexpr std::string_view kBombItem = "bomb";

constexpr int kFewestUsualBoxes = 30;
constexpr int kMostUsualBoxes = 65;

enum class Content : std::uint8_t { Nothing, Range, Bomb, Count };

Tiles mirror_images(Spot spot) {
    Tiles images;
    for (const int x : {kGrid.x(spot), kWidth - 1 - kGrid.x(spot)}) {
        for (const int y : {kGrid.y(spot), kHeight - 1 - kGrid.y(spot)}) {
            images.add(kGrid.spot(x, y));
        }
    }
    return images;
}

// Those of one quarter of the board, with the middle row and column.
std::vector<Spot> places_for_boxes() {
    std::vector<Spot> places;
    for (int y = 0; y <= kHeight / 2; ++y) {
        for (int x = 0; x <= kWidth / 2; ++x) {
            if (x + y > 1 && kFloor.contains(kGrid.spot(x, y))) {
                places.push_back(kGrid.spot(x, y));
            }
        }
    }
    return places;
}

State deal_boxes(Random& random, int target) {
    std::vector<Spot> places = places_for_boxes();
    random.shuffle(std::span(places));
    State state;
    Tiles& boxes = state.field.ground.boxes;
    for (auto place = places.begin(); place != places.end() && boxes.count() < target; ++place) {
        const Tiles images = mirror_images(*place);
        const auto content = static_cast<Content>(random.below(static_cast<int>(Content::Count)));
        boxes |= images;
        state.field.prizes |= content != Content::Nothing ? images : Tiles();
        state.range_prizes |= content == Content::Range ? images : Tiles();
    }
    return state;
}

const Project& blank_board() {
    static const Project blank = [] {
        Project project;
        project.areas.emplace_back(rectangle_layout(TileShape::Square, kWidth, kHeight));
        project.switch_palette(kPalette);
        return project;
    }();
    return blank;
}

const Area& checked_area(const Project& map) {
    const Area& area = map.only_area("play hypersonic on");
    const Layout& layout = area.layout;
    if (!area.is_rectangle_of_squares() || layout.width != kWidth || layout.height != kHeight) {
        fail("hypersonic needs a rectangle of {} by {} squares; make one with mapgen hypersonic",
             kWidth, kHeight);
    }
    return area;
}

// Calls read(value, tiles) once for each value of a layer that is on some tile.
template <typename Read>
void read_layer(const Area& area, std::string_view name, Read read) {
    const Layer* layer = area.find_layer(name);
    if (layer == nullptr) {
        return;
    }
    std::vector<Tiles> by_code(layer->values().size());
    for (Tile tile = 0; tile < kGrid.tile_count(); ++tile) {
        by_code[layer->code(tile)].add(kGrid.spot_of(tile));
    }
    for (std::size_t code = Layer::kNone + 1; code < by_code.size(); ++code) {
        if (!by_code[code].empty()) {
            read(layer->values()[code], by_code[code]);
        }
    }
}

// Fails at the first of the tiles, if there are any.
template <typename... Arguments>
void refuse_any(const Tiles& tiles, const Area& area, fmt::format_string<Arguments...> cause,
                Arguments&&... arguments) {
    tiles.for_each([&](Spot spot) {
        fail("{}: {}", area.grid->describe(kGrid.tile(spot)),
             fmt::format(cause, std::forward<Arguments>(arguments)...));
    });
}

Tiles read_boxes(const Project& map, const Area& area) {
    Tiles walls;
    Tiles boxes;
    read_layer(area, kTerrainLayer, [&](const std::string& value, const Tiles& tiles) {
        const std::string name = map.theme.terrain(value).name;
        if (name == kWallTerrain || name == kBoxTerrain) {
            (name == kWallTerrain ? walls : boxes) |= tiles;
        } else if (name != kFloorTerrain) {
            refuse_any(tiles, area, "hypersonic has no {}; paint floor, hard and soft",
                       quote(name));
        }
    });
    Tiles misplaced = walls & kFloor;
    for (int y = 1; y < kHeight; y += 2) {
        for (int x = 1; x < kWidth; x += 2) {
            misplaced |= Tiles::of(kGrid.spot(x, y)) - walls;
        }
    }
    refuse_any(misplaced, area, "hard blocks stand where x and y are both odd, and only there");
    return boxes;
}

void read_items(const Area& area, State& state) {
    Field& field = state.field;
    read_layer(area, kItemLayer, [&](const std::string& value, const Tiles& tiles) {
        if (value != kRangeItem && value != kBombItem) {
            refuse_any(tiles, area, "hypersonic has no item {}; use fire or bomb", quote(value));
        }
        refuse_any(tiles - kFloor, area, "an item is inside a hard block; remove it");
        state.range_prizes |= value == kRangeItem ? tiles : Tiles();
        field.prizes |= tiles & field.ground.boxes;
        field.ground.items |= tiles - field.ground.boxes;
    });
}

BySeat<Spot> read_starts(const Area& area, const Ground& ground) {
    BySeat<Spot> starts;
    starts.fill(kNowhere);
    const auto add = [&](const std::string& value, const Tiles& tiles) {
        const std::int64_t number = parse_integer(value).value_or(0);
        if (number < 1 || number > kMostPlayers) {
            refuse_any(tiles, area, "starts are numbered 1 to {}, not {}", kMostPlayers,
                       quote(value));
        }
        refuse_any(tiles - (ground.open() - ground.items), area,
                   "start {} is on a block or an item; move it onto bare floor", number);
        tiles.for_each([&](Spot spot) {
            if (std::exchange(starts[number - 1], spot) != kNowhere) {
                refuse_any(Tiles::of(spot), area, "start {} appears twice; keep one", number);
            }
        });
    };
    read_layer(area, kStartLayer, [&](const std::string& value, const Tiles& tiles) {
        for (const std::string& marker : start_markers(value)) {
            add(marker, tiles);
        }
    });
    return starts;
}

}  // namespace

Project generate_map(Seed seed, const MapOptions& options) {
    Random random(seed);
    const int usual_target = random.between(kFewestUsualBoxes, kMostUsualBoxes);
    const int target = options.boxes.value_or(usual_target);
    Project map = blank_board();
    map.name = options.name;
    paint_ground(deal_boxes(random, target), map);
    Layer& starts = map.areas.front().layer(kStartLayer);
    for (int seat = 0; seat < options.players; ++seat) {
        starts.set(kGrid.tile(kCorners[seat]), std::to_string(seat + 1));
    }
    map.origin.push_back({"hypersonic", kLatestGenerator, seed,
                          Json::object({{"players", options.players}, {"boxes", target}})});
    return map;
}

State opening_state(const Project& map, const Rules& rules, int seats) {
    const Area& area = checked_area(map);
    State state{.seats = seats};
    state.field.ground.boxes = read_boxes(map, area);
    read_items(area, state);
    const BySeat<Spot> starts = read_starts(area, state.field.ground);
    for (int seat = 0; seat < seats; ++seat) {
        if (starts[seat] == kNowhere) {
            fail("the map has no start {}, which {} players need", seat + 1, seats);
        }
        state.players[seat] = {starts[seat], rules.start_bombs, rules.start_range};
    }
    return state;
}

void paint_ground(const State& state, Project& board) {
    if (board.theme.palette != kPalette) {
        board.switch_palette(kPalette);
    }
    const Ground& ground = state.field.ground;
    Layer& terrain = board.areas.front().layer(kTerrainLayer);
    const Layer::Code floor = terrain.code_for(kFloorTerrain);
    const Layer::Code wall = terrain.code_for(kWallTerrain);
    const Layer::Code box = terrain.code_for(kBoxTerrain);
    for (Tile tile = 0; tile < kGrid.tile_count(); ++tile) {
        const Spot spot = kGrid.spot_of(tile);
        terrain.set(tile, ground.boxes.contains(spot) ? box : kFloor.contains(spot) ? floor : wall);
    }
    Layer& items = board.areas.front().layer(kItemLayer);
    items.clear();
    const Layer::Code range = items.code_for(kRangeItem);
    const Layer::Code bomb = items.code_for(kBombItem);
    (ground.items | (ground.boxes & state.field.prizes)).for_each([&](Spot spot) {
        items.set(kGrid.tile(spot), state.range_prizes.contains(spot) ? range : bomb);
    });
}

std::string_view item_name(const State& state, Spot spot) {
    return state.range_prizes.contains(spot) ? kRangeItem : kBombItem;
}

}  // namespace tw::hypersonic
