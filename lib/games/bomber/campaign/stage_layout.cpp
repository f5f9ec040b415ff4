#include "games/bomber/campaign/stage_layout.hpp"

#include <algorithm>

namespace tw::bomber {
namespace {

// Columns between a start and the first monsters.
constexpr int kSpawnClearance = 4;

template <typename Wanted>
std::vector<Tile> shuffled_tiles(const Arena& arena, Random& random, Wanted wanted) {
    std::vector<Tile> tiles = arena.tiles_where(wanted);
    random.shuffle(std::span(tiles));
    return tiles;
}

// Whether the tile is bare floor, and neither a start nor beside one.
bool is_free(const Arena& arena, Tile tile) {
    const BitGrid grid = arena.grid();
    const auto is_beside = [&](Tile start) {
        return grid.distance(arena.spot(start), arena.spot(tile)) <= 1;
    };
    return arena.blocks[tile] == BlockType::Floor && arena.items[tile] == Pickup::None &&
           std::ranges::none_of(arena.starts, is_beside);
}

std::vector<Tile> choose_spawns(const Arena& arena, std::size_t count, Random& random) {
    const auto is_far = [&](Tile tile) {
        return is_free(arena, tile) && std::ranges::all_of(arena.starts, [&](Tile start) {
                   return std::abs(start % arena.width - tile % arena.width) >= kSpawnClearance;
               });
    };
    std::vector<Tile> candidates = arena.hinted(Hint::Monster);
    if (candidates.empty()) {
        candidates = shuffled_tiles(arena, random, is_far);
    }
    if (candidates.empty()) {
        candidates = shuffled_tiles(arena, random, [&](Tile tile) { return is_free(arena, tile); });
    }
    if (candidates.empty() && count > 0) {
        fail("the map has no free tile for a monster; clear one, or mark one with M");
    }
    std::vector<Tile> spawns(count);
    for (std::size_t index = 0; index < count; ++index) {
        spawns[index] = candidates[index % candidates.size()];
    }
    return spawns;
}

void add_soft_blocks(StageLayout& layout, int total, Random& random) {
    Arena& arena = layout.arena;
    const bool is_hinted = !arena.hinted(Hint::MaybeSoft).empty();
    auto missing = total - std::ranges::count(arena.blocks, BlockType::Soft);
    for (const Tile tile : shuffled_tiles(arena, random, [&](Tile tile) {
             return (is_hinted ? arena.hint(tile) == Hint::MaybeSoft : is_free(arena, tile)) &&
                    std::ranges::count(layout.spawns, tile) == 0;
         })) {
        arena.blocks[tile] = missing-- > 0 ? BlockType::Soft : BlockType::Floor;
    }
}

// Puts the item at a hint, or else under a soft block, or else in the open.
void place_item(Arena& arena, Pickup item, Hint hint, Random& random) {
    const auto suitability = [&](Tile tile) {
        if (arena.items[tile] != Pickup::None ||
            (arena.hint(tile) == Hint::Item && hint != Hint::Item)) {
            return 0;
        }
        const int without_hint =
            arena.blocks[tile] == BlockType::Soft ? 2 : int{is_free(arena, tile)};
        return arena.hint(tile) == hint ? 3 : without_hint;
    };
    const std::vector<Tile> tiles =
        shuffled_tiles(arena, random, [&](Tile tile) { return suitability(tile) > 0; });
    if (tiles.empty()) {
        fail("the map has no room for the {}; add a soft block", item_name(item));
    }
    arena.items[std::ranges::max(tiles, {}, suitability)] = item;
}

}  // namespace

StageLayout lay_out(Arena map, const StagePlan& plan, Random& random) {
    StageLayout layout{std::move(map)};
    layout.spawns = choose_spawns(layout.arena, plan.monsters.size(), random);
    add_soft_blocks(layout, plan.soft_blocks, random);
    place_item(layout.arena, Pickup::Door, Hint::Door, random);
    if (plan.item != Pickup::None) {
        place_item(layout.arena, plan.item, Hint::Item, random);
    }
    return layout;
}

StageLayout bonus_layout(Arena map) {
    std::ranges::replace(map.blocks, BlockType::Soft, BlockType::Floor);
    std::ranges::fill(map.items, Pickup::None);
    return {std::move(map)};
}

}  // namespace tw::bomber
