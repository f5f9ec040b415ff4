#include "games/bomber/maps/arena.hpp"

#include <algorithm>

#include "games/bomber/rules/rules.hpp"

namespace tw::bomber {
namespace {

// Looks each value up once, and only if it is on some tile.
template <typename Value, typename Convert>
std::vector<Value> read_cells(const Area& area, std::string_view layer_name, Convert convert) {
    std::vector<Value> cells(area.grid->size());
    const Layer* layer = area.find_layer(layer_name);
    if (layer == nullptr) {
        return cells;
    }
    std::vector<std::optional<Value>> by_code(layer->values().size());
    by_code[Layer::kNone] = Value{};
    for (const Tile tile : area.grid->tiles()) {
        std::optional<Value>& value = by_code[layer->code(tile)];
        if (!value) {
            value =
                at_place(area.grid->describe(tile), [&] { return convert(layer->value(tile)); });
        }
        cells[tile] = *value;
    }
    return cells;
}

Block block_of(const Terrain& terrain, const TerrainNames& names) {
    for (const auto& [name, block] : names) {
        if (name == terrain.name) {
            return block;
        }
    }
    const Named<Block>* block = find_named(kBlocks, terrain.name);
    if (block == nullptr) {
        fail("an arena has no {}; paint floor, hard and soft, or --set terrains.{}=hard",
             quote(terrain.name), printable(terrain.name));
    }
    return block->value;
}

int seat_of(const std::string& start) {
    const std::int64_t seat = parse_integer(start).value_or(0);
    if (seat < 1 || seat > kMaxBombers) {
        fail("an arena's starts are numbered 1 to {}, or are all colours, not {}", kMaxBombers,
             quote(start));
    }
    return static_cast<int>(seat);
}

// Starts that are colours take their seats in the order of the players, or else of the usual
// colours.
std::vector<int> read_seats(const Project& project, const Area& area) {
    const Layer* layer = area.find_layer(kStartLayer);
    std::vector<std::pair<std::ptrdiff_t, Tile>> colored;
    for (Tile tile = 0; layer != nullptr && tile < area.grid->size(); ++tile) {
        if (layer->code(tile) == Layer::kNone) {
            continue;
        }
        if (!layer->value(tile).starts_with('#')) {
            return read_cells<int>(area, kStartLayer, seat_of);
        }
        const Color color = start_color(layer->value(tile));
        const auto player = std::ranges::find(project.players, color, &Player::color);
        const auto usual = std::ranges::find(kPlayerColors, color, &Named<Color>::value);
        colored.emplace_back(
            (player - project.players.begin()) * kMaxPieces + (usual - kPlayerColors.begin()),
            tile);
    }
    if (std::ssize(colored) > kMaxBombers) {
        fail("the board has {}, and an arena at most {}", count_of(std::ssize(colored), "start"),
             kMaxBombers);
    }
    std::ranges::sort(colored);
    std::vector<int> seats(area.grid->size());
    for (int seat = 0; seat < std::ssize(colored); ++seat) {
        seats[colored[seat].second] = seat + 1;
    }
    return seats;
}

std::vector<Tile> read_starts(const std::vector<int>& seats, const Area& area,
                              const std::vector<Block>& blocks) {
    std::vector<Tile> starts(std::ranges::max(seats), kNoTile);
    for (const Tile tile : area.grid->tiles()) {
        if (seats[tile] == 0) {
            continue;
        }
        if (blocks[tile] != Block::Floor) {
            fail("{}: start {} is inside a wall (a {} block); move it onto the floor",
                 area.grid->describe(tile), seats[tile], name_of(kBlocks, blocks[tile]));
        }
        if (std::exchange(starts[seats[tile] - 1], tile) != kNoTile) {
            fail("{}: start {} appears twice; keep one", area.grid->describe(tile), seats[tile]);
        }
    }
    if (const auto gap = std::ranges::find(starts, kNoTile); gap != starts.end()) {
        fail("start {} is missing; number the starts from 1", gap - starts.begin() + 1);
    }
    return starts;
}

void check_tiles(const Arena& arena, const Area& area) {
    for (const Tile tile : area.grid->tiles()) {
        const bool has_item = arena.items[tile] != Pickup::None;
        if (arena.blocks[tile] == Block::Hard && (has_item || arena.hint(tile) != Hint::None)) {
            fail("{}: {} is inside a hard block; remove one of them", area.grid->describe(tile),
                 has_item ? "an item" : "a hint");
        }
    }
}

}  // namespace

TerrainNames read_terrain_names(JsonView json) {
    TerrainNames names;
    for (const auto& [name, block] : json.members()) {
        names.emplace_back(name, block.choice(kBlocks, "block"));
    }
    return names;
}

std::vector<Tile> Arena::hinted(Hint wanted) const {
    std::vector<Tile> tiles;
    for (Tile tile = 0; tile < std::ssize(hints); ++tile) {
        if (hints[tile] == wanted) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

bool Arena::has_items() const {
    return std::ranges::count(items, Pickup::None) < std::ssize(items);
}

BombField Arena::field(const FieldRules& rules) const {
    BombField result(grid(), rules);
    for (Tile tile = 0; tile < std::ssize(blocks); ++tile) {
        if (blocks[tile] == Block::Hard) {
            result.add_hard(spot(tile));
        } else if (blocks[tile] == Block::Soft) {
            result.add_soft(spot(tile));
        }
        if (items[tile] != Pickup::None) {
            result.add_item(spot(tile), items[tile]);
        }
    }
    return result;
}

Arena pillar_arena(int width, int height, Block filling) {
    check_arena_size(width, height);
    Arena arena{width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int across = std::min(x, width - 1 - x);
            const int down = std::min(y, height - 1 - y);
            const bool hard = across == 0 || down == 0 || (across % 2 == 0 && down % 2 == 0);
            const Block free = across + down <= 3 ? Block::Floor : filling;
            arena.blocks.push_back(hard ? Block::Hard : free);
        }
    }
    arena.items.resize(arena.blocks.size());
    const int bottom = (height - 2) * width;
    arena.starts = {width + 1, bottom + width - 2, 2 * width - 2, bottom + 1};
    return arena;
}

Arena read_arena(const Project& project, const TerrainNames& names) {
    const Area& area = project.only_area("play bomber on");
    const Layout& layout = area.layout;
    if (!area.is_rectangle_of_squares()) {
        fail(
            "bomber needs a rectangle of squares, but this is a {} board of {}s; "
            "make one with mapgen arena",
            name_of(kBoardShapes, layout.shape), name_of(kTileShapes, layout.tile));
    }
    check_arena_size(layout.width, layout.height);
    Arena arena{layout.width, layout.height};
    arena.blocks = read_cells<Block>(area, kTerrainLayer, [&](const std::string& value) {
        return block_of(project.theme.terrain(value), names);
    });
    arena.items = read_cells<Pickup>(area, kItemLayer, [](const std::string& value) {
        return require_named(kPowerUps, value, "item").value;
    });
    if (area.find_layer(kHintLayer) != nullptr) {
        arena.hints = read_cells<Hint>(area, kHintLayer, [](const std::string& value) {
            return require_named(kHints, value, "hint").hint;
        });
    }
    check_tiles(arena, area);
    arena.starts = read_starts(read_seats(project, area), area, arena.blocks);
    return arena;
}

void write_arena(const Arena& arena, Area& area) {
    for (const std::string_view name : {kStartLayer, kItemLayer}) {
        area.layer(name) = Layer(name, area.grid->size());
    }
    std::erase_if(area.layers, [](const Layer& layer) { return layer.name() == kHintLayer; });
    Layer& terrain = area.layer(kTerrainLayer);
    std::array<Layer::Code, kBlocks.size()> codes{};
    for (const Named<Block>& block : kBlocks) {
        codes[static_cast<int>(block.value)] = terrain.code_for(block.name);
    }
    for (std::size_t seat = 0; seat < arena.starts.size(); ++seat) {
        area.layer(kStartLayer).set(arena.starts[seat], std::to_string(seat + 1));
    }
    for (const Tile tile : area.grid->tiles()) {
        terrain.set(tile, codes[static_cast<int>(arena.blocks[tile])]);
        if (arena.items[tile] != Pickup::None) {
            area.layer(kItemLayer).set(tile, name_of(kPowerUps, arena.items[tile]));
        }
        if (arena.hint(tile) != Hint::None) {
            area.layer(kHintLayer)
                .set(tile, std::ranges::find(kHints, arena.hint(tile), &HintSymbol::hint)->name);
        }
    }
}

}  // namespace tw::bomber
