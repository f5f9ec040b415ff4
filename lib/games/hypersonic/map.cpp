#include "games/hypersonic/map.hpp"

namespace tw::hypersonic {
namespace {

constexpr std::string_view kFloorTerrain = "floor";
constexpr std::string_view kWallTerrain = "hard";
constexpr std::string_view kBoxTerrain = "soft";
constexpr std::string_view kRangeItem = "fire";
constexpr std::string_view kBombItem = "bomb";

constexpr int kMinUsualBoxes = 30;
constexpr int kMaxUsualBoxes = 65;

enum class BoxContent : std::uint8_t { Nothing, Range, Bomb, Count };

SpotSet mirror_images(Spot spot) {
    SpotSet images;
    for (const int x : {kGrid.x(spot), kWidth - 1 - kGrid.x(spot)}) {
        for (const int y : {kGrid.y(spot), kHeight - 1 - kGrid.y(spot)}) {
            images.add(kGrid.spot(x, y));
        }
    }
    return images;
}

// Lists the tiles of one quarter of the board, with the middle row and column, that can hold a box.
std::vector<Spot> spots_for_boxes() {
    std::vector<Spot> spots;
    for (int y = 0; y <= kHeight / 2; ++y) {
        for (int x = 0; x <= kWidth / 2; ++x) {
            if (x + y > 1 && kFloor.contains(kGrid.spot(x, y))) {
                spots.push_back(kGrid.spot(x, y));
            }
        }
    }
    return spots;
}

State place_boxes(Random& random, int target) {
    static const std::vector<Spot> in_order = spots_for_boxes();
    std::vector<Spot> spots = in_order;
    random.shuffle(std::span(spots));
    State state;
    SpotSet& boxes = state.field.contents.boxes;
    for (auto place = spots.begin(); place != spots.end() && boxes.count() < target; ++place) {
        const SpotSet images = mirror_images(*place);
        const auto content =
            static_cast<BoxContent>(random.below(static_cast<int>(BoxContent::Count)));
        boxes |= images;
        state.field.item_boxes |= content != BoxContent::Nothing ? images : SpotSet();
        state.range_items |= content == BoxContent::Range ? images : SpotSet();
    }
    return state;
}

Project new_board(int players) {
    Project board;
    board.areas.emplace_back(rectangle_layout(TileShape::Square, kWidth, kHeight));
    board.switch_palette(kArenaPalette);
    paint_contents(State(), board);
    Layer& starts = board.areas.front().layer(kStartLayer);
    for (int seat = 0; seat < players; ++seat) {
        starts.set(kGrid.tile(kCorners[seat]), std::to_string(seat + 1));
    }
    return board;
}

// A board with walls and starts, which is quicker to copy than to make.
const Project& blank_board(int players) {
    static const std::array boards = {new_board(2), new_board(3), new_board(kMaxSeats)};
    return boards.at(players - 2);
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

// Tiles of a map that has yet to be checked, and so may have anything where the walls belong.
struct MapTiles {
    static constexpr Spot kNoWall = kSpots;

    SpotSet floor;
    Spot first_wall = kNoWall;

    bool empty() const { return floor.empty() && first_wall == kNoWall; }
};

// Calls read(value, tiles) once for each value of a layer that is on some tile. Returns the tiles
// that have no value.
template <typename Read>
MapTiles read_layer(const Area& area, std::string_view name, Read read) {
    const Layer* layer = area.find_layer(name);
    if (layer == nullptr) {
        return {kFloor, kGrid.spot(1, 1)};
    }
    std::vector<MapTiles> by_code(layer->values().size());
    for (int y = 0; y < kHeight; ++y) {
        for (int x = 0; x < kWidth; ++x) {
            MapTiles& tiles = by_code[layer->code(y * kWidth + x)];
            if (x % 2 == 1 && y % 2 == 1) {
                tiles.first_wall = std::min(tiles.first_wall, kGrid.spot(x, y));
            } else {
                tiles.floor.add(kGrid.spot(x, y));
            }
        }
    }
    for (std::size_t code = Layer::kNone + 1; code < by_code.size(); ++code) {
        if (!by_code[code].empty()) {
            read(layer->values()[code], by_code[code]);
        }
    }
    return by_code[Layer::kNone];
}

// Fails at the first of the tiles, if there are any.
template <typename... Arguments>
void refuse_any(const MapTiles& tiles, const Area& area, fmt::format_string<Arguments...> cause,
                Arguments&&... arguments) {
    if (!tiles.empty()) {
        Spot first = tiles.first_wall;
        tiles.floor.for_each([&](Spot spot) { first = std::min(first, spot); });
        fail("{}: {}", area.grid->describe(kGrid.tile(first)),
             fmt::format(cause, std::forward<Arguments>(arguments)...));
    }
}

SpotSet read_boxes(const Project& map, const Area& area) {
    SpotSet boxes;
    MapTiles misplaced;
    const auto add = [&](const std::string& value, const MapTiles& tiles) {
        const std::string name = map.theme.terrain(value).name;
        if (name == kWallTerrain) {
            misplaced.floor |= tiles.floor;
            return;
        }
        if (name != kFloorTerrain && name != kBoxTerrain) {
            refuse_any(tiles, area, "hypersonic has no {}; paint floor, hard and soft",
                       quote(name));
        }
        boxes |= name == kBoxTerrain ? tiles.floor : SpotSet();
        misplaced.first_wall = std::min(misplaced.first_wall, tiles.first_wall);
    };
    const MapTiles blank = read_layer(area, kTerrainLayer, add);
    misplaced.first_wall = std::min(misplaced.first_wall, blank.first_wall);
    refuse_any(misplaced, area, "hard blocks stand where x and y are both odd, and only there");
    return boxes;
}

void read_items(const Area& area, State& state) {
    Field& field = state.field;
    read_layer(area, kItemLayer, [&](const std::string& value, const MapTiles& tiles) {
        if (value != kRangeItem && value != kBombItem) {
            refuse_any(tiles, area, "hypersonic has no item {}; use fire or bomb", quote(value));
        }
        refuse_any({{}, tiles.first_wall}, area, "an item is inside a hard block; remove it");
        state.range_items |= value == kRangeItem ? tiles.floor : SpotSet();
        field.item_boxes |= tiles.floor & field.contents.boxes;
        field.contents.items |= tiles.floor - field.contents.boxes;
    });
}

BySeat<Spot> read_starts(const Area& area, const Contents& contents) {
    BySeat<Spot> starts;
    starts.fill(kNowhere);
    const auto add = [&](const std::string& value, const MapTiles& tiles) {
        const std::int64_t number = parse_integer(value).value_or(0);
        if (number < 1 || number > kMaxSeats) {
            refuse_any(tiles, area, "starts are numbered 1 to {}, not {}", kMaxSeats, quote(value));
        }
        refuse_any({tiles.floor & contents.obstacles(), tiles.first_wall}, area,
                   "start {} is on a block or an item; move it onto bare floor", number);
        for (const Spot spot : tiles.floor.in_reading_order()) {
            if (std::exchange(starts[number - 1], spot) != kNowhere) {
                refuse_any({SpotSet::of(spot)}, area, "start {} appears twice; keep one", number);
            }
        }
    };
    read_layer(area, kStartLayer, [&](const std::string& value, const MapTiles& tiles) {
        for (const std::string& marker : start_markers(value)) {
            add(marker, tiles);
        }
    });
    return starts;
}

}  // namespace

Project generate_map(Seed seed, const MapOptions& options) {
    Random random(seed);
    const int usual_target = random.between(kMinUsualBoxes, kMaxUsualBoxes);
    const int target = options.boxes.value_or(usual_target);
    Project map = blank_board(options.players);
    map.name = options.name;
    paint_contents(place_boxes(random, target), map);
    map.origin.push_back({"hypersonic", kLatestGenerator, seed,
                          Json::object({{"players", options.players}, {"boxes", target}})});
    return map;
}

State initial_state(const Project& map, const Rules& rules, int seats) {
    const Area& area = checked_area(map);
    State state{.seats = seats};
    state.field.contents.boxes = read_boxes(map, area);
    read_items(area, state);
    const BySeat<Spot> starts = read_starts(area, state.field.contents);
    for (int seat = 0; seat < seats; ++seat) {
        if (starts[seat] == kNowhere) {
            fail("the map has no start {}, which {} players need", seat + 1, seats);
        }
        state.players[seat] = {starts[seat], rules.start_bombs, rules.start_range};
    }
    return state;
}

State generated_state(Seed seed, const Rules& rules, int seats) {
    Random random(seed);
    const int target = random.between(kMinUsualBoxes, kMaxUsualBoxes);
    State state = place_boxes(random, target);
    state.seats = seats;
    for (int seat = 0; seat < seats; ++seat) {
        state.players[seat] = {kCorners[seat], rules.start_bombs, rules.start_range};
    }
    return state;
}

void paint_contents(const State& state, Project& board) {
    if (board.theme.palette != kArenaPalette) {
        board.switch_palette(kArenaPalette);
    }
    const Contents& contents = state.field.contents;
    Layer& terrain = board.areas.front().layer(kTerrainLayer);
    const Layer::Code floor = terrain.code_for(kFloorTerrain);
    const Layer::Code wall = terrain.code_for(kWallTerrain);
    const Layer::Code box = terrain.code_for(kBoxTerrain);
    for (int y = 0; y < kHeight; ++y) {
        for (int x = 0; x < kWidth; ++x) {
            terrain.set(y * kWidth + x, x % 2 == 1 && y % 2 == 1 ? wall : floor);
        }
    }
    contents.boxes.for_each([&](Spot spot) { terrain.set(kGrid.tile(spot), box); });
    Layer& items = board.areas.front().layer(kItemLayer);
    items.clear();
    const Layer::Code range = items.code_for(kRangeItem);
    const Layer::Code bomb = items.code_for(kBombItem);
    (contents.items | (contents.boxes & state.field.item_boxes)).for_each([&](Spot spot) {
        items.set(kGrid.tile(spot), state.range_items.contains(spot) ? range : bomb);
    });
}

std::string_view item_name(const State& state, Spot spot) {
    return state.range_items.contains(spot) ? kRangeItem : kBombItem;
}

}  // namespace tw::hypersonic
