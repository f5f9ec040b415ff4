#include "games/bomber/maps/arena.hpp"

#include <algorithm>

#include "games/bomber/rules/rules.hpp"
#include "grid/rect.hpp"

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

BlockType block_of(const Terrain& terrain, const TerrainNames* names) {
    for (const auto& [name, block] : names != nullptr ? *names : TerrainNames()) {
        if (name == terrain.name) {
            return block;
        }
    }
    const Named<BlockType>* block = find_named(kBlockTypes, terrain.name);
    if (block == nullptr) {
        const std::string rule =
            fmt::format(", or play with the rule terrains.{}=hard", printable(terrain.name));
        fail("an arena has no {}; paint floor, hard and soft{}", quote(terrain.name),
             names != nullptr ? rule : "");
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

// The tile of each start with its seat, from 1. Starts that are colours take their seats in the
// order of the players, or else of the usual colours.
std::vector<std::pair<int, Tile>> read_seats(const Project& project, const Area& area) {
    const Layer* layer = area.find_layer(kStartLayer);
    std::vector<std::pair<std::string, Tile>> markers;
    for (Tile tile = 0; layer != nullptr && tile < area.grid->size(); ++tile) {
        if (layer->code(tile) != Layer::kNone) {
            for (const std::string& marker : start_markers(layer->value(tile))) {
                markers.emplace_back(marker, tile);
            }
        }
    }
    const auto is_color = [](const auto& marker) { return marker.first.starts_with('#'); };
    const bool all_colors = std::ranges::all_of(markers, is_color);
    if (all_colors && std::ssize(markers) > kMaxBombers) {
        fail("the board has {}, and an arena at most {}", count_of(std::ssize(markers), "start"),
             kMaxBombers);
    }
    if (all_colors) {
        std::ranges::stable_sort(markers, {}, [&](const auto& marker) {
            const Color color = start_color(marker.first);
            return std::pair(std::ranges::find(project.players, color, &Player::color),
                             std::ranges::find(kPlayerColors, color, &Named<Color>::value));
        });
    }
    std::vector<std::pair<int, Tile>> seats;
    for (const auto& marker : markers) {
        const auto numbered = [&] { return seat_of(marker.first); };
        seats.emplace_back(all_colors ? static_cast<int>(seats.size()) + 1
                                      : at_place(area.grid->describe(marker.second), numbered),
                           marker.second);
    }
    return seats;
}

std::vector<Tile> read_starts(std::span<const std::pair<int, Tile>> seats, const Area& area,
                              const std::vector<BlockType>& blocks) {
    std::vector<Tile> starts;
    for (const auto& [seat, tile] : seats) {
        if (blocks[tile] != BlockType::Floor) {
            fail("{}: start {} is inside a wall (a {} block); move it onto the floor",
                 area.grid->describe(tile), seat, name_of(kBlockTypes, blocks[tile]));
        }
        starts.resize(std::max<std::size_t>(starts.size(), seat), kNoTile);
        if (std::exchange(starts[seat - 1], tile) != kNoTile) {
            fail("{}: start {} appears twice; keep one", area.grid->describe(tile), seat);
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
        if (arena.blocks[tile] == BlockType::Hard && (has_item || arena.hint(tile) != Hint::None)) {
            fail("{}: {} is inside a hard block; remove one of them", area.grid->describe(tile),
                 has_item ? "an item" : "a hint");
        }
    }
}

}  // namespace

TerrainNames read_terrain_names(JsonView json) {
    return map_to_vector(json.members(), [](const JsonView::Member& member) {
        return std::pair(member.key, member.value.choice(kBlockTypes, "block"));
    });
}

std::vector<Tile> Arena::hinted(Hint wanted) const {
    return hints.empty() ? std::vector<Tile>()
                         : tiles_where([&](Tile tile) { return hints[tile] == wanted; });
}

bool Arena::has_items() const {
    return std::ranges::count(items, Pickup::None) < std::ssize(items);
}

BombField Arena::field(const FieldRules& rules) const {
    FieldTiles tiles(grid());
    tiles.ground.assign_where(tiles.grid,
                              [&](Tile tile) { return blocks[tile] != BlockType::Hard; });
    tiles.soft.assign_where(tiles.grid, [&](Tile tile) { return blocks[tile] == BlockType::Soft; });
    tiles.open = tiles.ground - tiles.soft;
    BombField result(tiles, rules);
    Bitboard with_item(tiles.grid);
    with_item.assign_where(tiles.grid, [&](Tile tile) { return items[tile] != Pickup::None; });
    with_item.for_each([&](Spot spot) { result.add_item(spot, items[tiles.grid.tile(spot)]); });
    return result;
}

Arena pillar_arena(int width, int height, BlockType filling) {
    check_arena_size(width, height);
    Arena arena{width, height};
    Rect::at({}, width, height).for_each([&](Coord coord) {
        const int across = std::min(coord.x, width - 1 - coord.x);
        const int down = std::min(coord.y, height - 1 - coord.y);
        const bool hard = across == 0 || down == 0 || (across % 2 == 0 && down % 2 == 0);
        const BlockType free = across + down <= 3 ? BlockType::Floor : filling;
        arena.blocks.push_back(hard ? BlockType::Hard : free);
    });
    arena.items.resize(arena.blocks.size());
    const int bottom = (height - 2) * width;
    arena.starts = {width + 1, bottom + width - 2, 2 * width - 2, bottom + 1};
    return arena;
}

Arena read_arena(const Project& project, const TerrainNames* names) {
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
    arena.blocks = read_cells<BlockType>(area, kTerrainLayer, [&](const std::string& value) {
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
    const auto code_of = [&](Named<BlockType> block) { return terrain.code_for(block.name); };
    const std::vector<Layer::Code> codes = map_to_vector(kBlockTypes, code_of);
    for (std::size_t seat = 0; seat < arena.starts.size(); ++seat) {
        add_start(area, arena.starts[seat], std::to_string(seat + 1));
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
