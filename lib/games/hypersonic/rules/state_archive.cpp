#include "games/hypersonic/rules/rules.hpp"
#include "json/archive.hpp"

namespace tw::hypersonic {
namespace {

constexpr Archive::Range kAnyTile = {0, kGrid.tile_count() - 1};
constexpr Archive::Range kAnyCount = {0, kMaxTurns};

// Documents number the tiles row by row.
template <typename Number>
void archive_spot(Archive& archive, Number& spot) {
    int tile = kGrid.tile(spot);
    archive.number("tile", tile, kAnyTile);
    spot = static_cast<Number>(kGrid.spot_of(tile));
    archive.require(kFloor.contains(spot), "it is inside a wall");
}

void archive_tiles(Archive& archive, std::string_view key, SpotSet& tiles) {
    std::vector<int> list = tiles.in_reading_order();
    std::ranges::transform(list, list.begin(), [](Spot spot) { return kGrid.tile(spot); });
    archive.number_list(key, list, kGrid.tile_count(), kAnyTile);
    if (archive.loading()) {
        tiles = {};
        const std::string cause = fmt::format("some {} are inside a wall", key);
        for (const int tile : list) {
            archive.require(is_floor(kGrid.spot_of(tile)), cause);
            tiles.add(kGrid.spot_of(tile));
        }
    }
}

void archive_bombs(Archive& archive, Field& field, int seats) {
    std::vector<Bomb> bombs(field.bombs().begin(), field.bombs().end());
    BySeat<int> last_timers{};
    archive.list("bombs", bombs, kMaxBombs, [&](Bomb& bomb) {
        archive_spot(archive, bomb.spot);
        archive.number("owner", bomb.owner, {0, seats - 1});
        archive.number("range", bomb.range, {1, kMaxKit});
        archive.number("timer", bomb.timer, {1, kFuse});
        archive.require(std::exchange(last_timers[bomb.owner], bomb.timer) < bomb.timer,
                        "a player's bombs come oldest first, and at most one a turn");
    });
    field.bomb_count = 0;
    field.contents.bombs = {};
    std::ranges::for_each(bombs, [&](Bomb bomb) { field.add(bomb); });
}

void archive_player(Archive& archive, PlayerState& player, const Contents& contents) {
    archive_spot(archive, player.spot);
    archive.number("bombs", player.bombs, {0, kMaxKit});
    archive.number("range", player.range, {1, kMaxKit});
    archive.number("died_at", player.died_at, {0, PlayerState::kAlive});
    archive.number("boxes", player.boxes, kAnyCount);
    archive.number("items", player.items, kAnyCount);
    archive.number("dropped", player.dropped, kAnyCount);
    archive.number("kills", player.kills, kAnyCount);
    archive.flag("killed_itself", player.killed_itself);
    archive.require(!(contents.boxes | contents.items).contains(player.spot) || !player.alive(),
                    "a player cannot stand on a box or an item");
    archive.require(player.range + (contents.boxes | contents.items).count() <= kMaxKit,
                    "its range could grow too long");
}

}  // namespace

void State::archive(Archive& archive) {
    Contents& contents = field.contents;
    archive.number("turn", turn, kAnyCount);
    archive.number("still_turns", still_turns, kAnyCount);
    archive.number("boxless_turns", boxless_turns, kAnyCount);
    archive_tiles(archive, "boxes", contents.boxes);
    archive_tiles(archive, "items", contents.items);
    archive_tiles(archive, "flames", flames);
    archive_bombs(archive, field, seats);
    archive.require(!contents.boxes.meets(contents.items) &&
                        !contents.bombs.meets(contents.boxes | contents.items),
                    "boxes, items and bombs cannot share a tile");
    std::span<PlayerState> seated(players.data(), seats);
    archive.each("players", seated,
                 [&](PlayerState& player) { archive_player(archive, player, contents); });
}

}  // namespace tw::hypersonic
