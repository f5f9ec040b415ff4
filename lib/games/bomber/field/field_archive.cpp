// The saved form of a field.

#include <algorithm>

#include "games/bomber/field/field.hpp"

namespace tw::bomber {
namespace {

enum class SavedTile : std::uint8_t { Hard, Floor, Soft };

constexpr Archive::Range kAnyReach = {0, kMaxReach};
constexpr Archive::Range kAnyCount = {0, std::numeric_limits<int>::max() / 2};

// Far beyond any match, and far enough below kNever that adding a fuse cannot overflow.
constexpr Archive::Range kAnyRealTick = {0, kNever / 2};

void archive_bomb(Archive& archive, Bomb& bomb, const BitGrid& grid) {
    archive_spot(archive, "spot", bomb.spot, grid);
    archive.number("owner", bomb.owner);
    archive.number("reach", bomb.reach, kAnyReach);
    archive.number("placed_at", bomb.placed_at, kAnyRealTick);
    archive.number("explodes_at", bomb.explodes_at, kAnyTick);
    archive.flag("pierces", bomb.pierces);
    archive.number("motion", bomb.motion, {0, static_cast<int>(Motion::Flying)});
    archive.number("heading", bomb.heading, kAnyDirection);
    archive.number("moves_at", bomb.moves_at, kAnyTick);
    archive.number("fuse_left", bomb.fuse_left, kAnyTick);
    archive.number("hops", bomb.hops, kAnyCount);
    archive.require((bomb.motion == Motion::Resting) == (bomb.moves_at == kNever),
                    "only a bomb that moves has a time to move");
}

void archive_flame(Archive& archive, Flame& flame, const BitGrid& grid) {
    Cross& cross = flame.cross;
    archive_spot(archive, "spot", cross.center, grid);
    for (const Direction way : kDirections) {
        archive.number(name_of(kMoves, way), cross.arms[static_cast<int>(way)], kAnyReach);
        archive.require(grid.holds(grid.x(cross.center) + across(way) * cross.arm(way),
                                   grid.y(cross.center) + down(way) * cross.arm(way)),
                        "the flame reaches off the field");
    }
    archive.number("owner", flame.owner);
    archive.number("placed_at", flame.placed_at, kAnyRealTick);
    archive.number("from", flame.from, kAnyRealTick);
    archive.number("until", flame.until, kAnyRealTick);
}

}  // namespace

void archive_spot(Archive& archive, std::string_view key, Spot& spot, const BitGrid& grid) {
    int tile = grid.tile(spot);
    archive.number(key, tile, {0, grid.tile_count() - 1});
    spot = grid.spot_of(tile);
}

void archive_board(Archive& archive, std::string_view key, Bitboard& board, const BitGrid& grid) {
    std::vector<int> tiles;
    board.for_each([&](Spot spot) { tiles.push_back(grid.tile(spot)); });
    archive.number_list(key, tiles, grid.tile_count(), {0, grid.tile_count() - 1});
    board.clear();
    for (const int tile : tiles) {
        board.add(grid.spot_of(tile));
    }
}

void BombField::archive(Archive& archive) {
    constexpr int kMaxListSize = 4 * kMaxArenaTiles;
    archive.number("now", now_, kAnyRealTick);
    archive_tiles(archive);
    archive.list("bombs", bombs_, kMaxListSize,
                 [&](Bomb& bomb) { archive_bomb(archive, bomb, tiles_.grid); });
    archive.list("flames", flames_, kMaxListSize,
                 [&](Flame& flame) { archive_flame(archive, flame, tiles_.grid); });
    archive.list("falling", falling_, kMaxListSize, [&](FallingBlock& block) {
        archive_spot(archive, "spot", block.spot, tiles_.grid);
        archive.number("lands_at", block.lands_at, kAnyRealTick);
    });
    archive.number_list("obstacles", obstacles_, kMaxListSize, {0, tiles_.grid.spot_count() - 1});
    archive.number("bombs_placed", disturbances_.bombs, kAnyCount);
    archive.number("blocks_dropped", disturbances_.blocks, kAnyCount);
    archive.number("other_disturbances", disturbances_.others, kAnyCount);
    if (archive.loading()) {
        restore_boards(archive);
    }
}

void BombField::archive_tiles(Archive& archive) {
    std::vector<SavedTile> tiles(tiles_.grid.tile_count());
    std::vector<Pickup> items(tiles_.grid.tile_count());
    for (int tile = 0; tile < tiles_.grid.tile_count(); ++tile) {
        const Spot spot = tiles_.grid.spot_of(tile);
        const SavedTile free = tiles_.soft.contains(spot) ? SavedTile::Soft : SavedTile::Floor;
        tiles[tile] = is_hard(spot) ? SavedTile::Hard : free;
        items[tile] = items_[spot];
    }
    archive.numbers("tiles", tiles, {0, static_cast<int>(SavedTile::Soft)});
    archive.numbers("items", items, {0, kItemKinds - 1});
    for (int tile = 0; archive.loading() && tile < tiles_.grid.tile_count(); ++tile) {
        const Spot spot = tiles_.grid.spot_of(tile);
        add_hard(spot);
        if (tiles[tile] == SavedTile::Hard) {
            continue;
        }
        tiles_.ground.add(spot);
        tiles_.open.add(spot);
        if (tiles[tile] == SavedTile::Soft) {
            add_soft(spot);
        }
        if (items[tile] != Pickup::None) {
            add_item(spot, items[tile]);
        }
    }
}

void BombField::restore_boards(const Archive& archive) {
    for (const Bomb& bomb : bombs_) {
        archive.require(std::min(bomb.explodes_at, bomb.moves_at) > now_, "a bomb is overdue");
        if (bomb.motion != Motion::Flying) {
            archive.require(tiles_.open.contains(bomb.spot),
                            "a bomb is on a block or on another bomb");
            tiles_.open.remove(bomb.spot);
        }
    }
    struck_.clear();
    events_.clear();
    mark_burning();
    schedule_next_event();
}

}  // namespace tw::bomber
