#include "games/bomber/arena.hpp"

#include <algorithm>

#include "games/bomber/rules.hpp"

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
            value = at_place(area.grid->id(tile), [&] { return convert(layer->value(tile)); });
        }
        cells[tile] = *value;
    }
    return cells;
}

Block block_of(const Terrain& terrain) {
    const Named<Block>* block = find_named(kBlocks, terrain.name);
    if (block == nullptr) {
        fail("an arena has no {}; its terrains are floor, hard and soft", quote(terrain.name));
    }
    return block->value;
}

int seat_of(const std::string& start) {
    const std::int64_t seat = parse_integer(start).value_or(0);
    if (seat < 1 || seat > kMaxBombers) {
        fail("an arena's starts are numbered 1 to {}, not {}", kMaxBombers, quote(start));
    }
    return static_cast<int>(seat);
}

std::vector<Tile> read_starts(const Area& area, const std::vector<Block>& blocks) {
    const std::vector<int> seats = read_cells<int>(area, kStartLayer, seat_of);
    std::vector<Tile> starts(std::ranges::max(seats), kNoTile);
    for (const Tile tile : area.grid->tiles()) {
        if (seats[tile] == 0) {
            continue;
        }
        if (blocks[tile] != Block::Floor) {
            fail("{}: start {} is inside a wall (a {} block); move it onto the floor",
                 area.grid->id(tile), seats[tile], name_of(kBlocks, blocks[tile]));
        }
        if (std::exchange(starts[seats[tile] - 1], tile) != kNoTile) {
            fail("{}: start {} appears twice; keep one", area.grid->id(tile), seats[tile]);
        }
    }
    if (const auto gap = std::ranges::find(starts, kNoTile); gap != starts.end()) {
        fail("start {} is missing; number the starts from 1", gap - starts.begin() + 1);
    }
    return starts;
}

}  // namespace

BombField Arena::field(const FieldRules& rules) const {
    BombField result(grid(), rules);
    for (Tile tile = 0; tile < std::ssize(blocks); ++tile) {
        if (blocks[tile] == Block::Hard) {
            result.add_hard(spot(tile));
        } else if (blocks[tile] == Block::Soft) {
            result.add_soft(spot(tile));
        }
        if (items[tile] != PowerUp::None) {
            result.add_item(spot(tile), items[tile]);
        }
    }
    return result;
}

void check_arena_size(std::int64_t width, std::int64_t height) {
    if (width * height > kMaxArenaTiles) {
        fail("an arena of {} by {} is over the limit of {}", width, height,
             count_of(kMaxArenaTiles, "tile"));
    }
}

Arena read_arena(const Project& project) {
    const Area& area = project.only_area("play bomber on");
    const Layout& layout = area.layout;
    if (layout.tile != TileShape::Square || layout.shape != BoardShape::Rectangle ||
        area.has_free_polygons()) {
        fail(
            "bomber needs a rectangle of squares, but this is a {} board of {}s; "
            "make one with mapgen arena",
            name_of(kBoardShapes, layout.shape), name_of(kTileShapes, layout.tile));
    }
    check_arena_size(layout.width, layout.height);
    Arena arena{layout.width, layout.height};
    arena.blocks = read_cells<Block>(area, kTerrainLayer, [&](const std::string& value) {
        return block_of(project.theme.terrain(value));
    });
    arena.items = read_cells<PowerUp>(area, kItemLayer, [](const std::string& value) {
        return require_named(kPowerUps, value, "item").value;
    });
    for (const Tile tile : area.grid->tiles()) {
        if (arena.items[tile] != PowerUp::None && arena.blocks[tile] == Block::Hard) {
            fail("{}: an item is inside a hard block; remove one of them", area.grid->id(tile));
        }
    }
    arena.starts = read_starts(area, arena.blocks);
    return arena;
}

void write_arena(const Arena& arena, Area& area) {
    for (const std::string_view name : {kStartLayer, kItemLayer}) {
        area.layer(name) = Layer(name, area.grid->size());
    }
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
        if (arena.items[tile] != PowerUp::None) {
            area.layer(kItemLayer).set(tile, name_of(kPowerUps, arena.items[tile]));
        }
    }
}

}  // namespace tw::bomber
