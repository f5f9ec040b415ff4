#include "games/playtest/table.hpp"

#include <algorithm>

#include "project/infinite.hpp"

namespace tw::playtest {
namespace {

constexpr std::size_t kUndoSteps = 1000;

}  // namespace

std::string piece_name(const Piece& piece) {
    return fmt::format("{}.{}.{}", player_name(piece.player), name_of(kPieceKinds, piece.kind),
                       piece.number);
}

Table::Table(Project project, std::optional<Seed> seed)
    : project_(std::move(project)),
      record_(project_.playtest ? *project_.playtest : PlayRecord{default_seed()}),
      history_(kUndoSteps) {
    record_.seed = seed.value_or(record_.seed);
    project_.only_area("playtest");
}

Project Table::position() const {
    Project saved = project_;
    saved.playtest = record_;
    if (area().is_infinite()) {
        saved.areas.front() = drawn_part(area());
    }
    return saved;
}

std::vector<Piece> Table::all_pieces() const {
    std::vector<Piece> all;
    for (const Player& player : project_.players) {
        for (const PieceSet& set : player.pieces) {
            for (int number = 1; number <= set.count; ++number) {
                Piece& piece = all.emplace_back(Piece{player.color, set.kind, number, kNoTile});
                const auto placed = std::ranges::find_if(
                    area().pieces, [&](const Piece& other) { return piece.is_same(other); });
                piece.tile = placed == area().pieces.end() ? kNoTile : placed->tile;
            }
        }
    }
    return all;
}

Tile Table::free_start(Color player) const {
    for (const Tile tile : area().grid->tiles()) {
        const std::vector<std::string> markers = start_markers(area().value(kStartLayer, tile));
        const auto is_in_the_way = [&](const Piece& piece) {
            return piece.tile == tile && (markers.size() == 1 || piece.player == player);
        };
        if (std::ranges::count(markers, player, start_color) > 0 &&
            std::ranges::none_of(area().pieces, is_in_the_way)) {
            return tile;
        }
    }
    fail("{} has no free start marker; use move to place the piece", player_name(player));
}

// The piece goes last, and so on top of any others there.
void Table::put(Piece piece, Tile tile) {
    history_.remember(placement());
    std::erase_if(pieces(), [&](const Piece& other) { return piece.is_same(other); });
    piece.tile = tile;
    if (tile != kNoTile) {
        pieces().push_back(piece);
    }
}

void Table::reset() {
    history_.remember(placement());
    pieces().clear();
}

void Table::undo() {
    Placement state = placement();
    history_.undo(state);
    restore(std::move(state));
}

void Table::redo() {
    Placement state = placement();
    history_.redo(state);
    restore(std::move(state));
}

void Table::restore(Placement earlier) {
    // An infinite board keeps no tile that a piece has left.
    if (area().is_infinite() && !earlier.pieces.empty()) {
        std::vector<Cell> cells = drawn_cells(area());
        for (const Piece& piece : earlier.pieces) {
            cells.push_back(earlier.grid->cell(piece.tile).value_or(Cell{}));
        }
        project_.areas.front() = with_cells(area(), std::move(cells));
    }
    for (Piece& piece : earlier.pieces) {
        piece.tile = area().grid->find(earlier.grid->id(piece.tile));
    }
    pieces() = std::move(earlier.pieces);
}

void Table::make_room(std::span<const Cell> cells, int rings) {
    std::vector<Cell> all = cells_around(area().layout, cells, rings);
    std::ranges::copy(drawn_cells(area()), std::back_inserter(all));
    project_.areas.front() = with_cells(area(), std::move(all));
}

std::vector<int> Table::roll(std::vector<int> dice) {
    for (const int sides : dice) {
        if (std::ranges::count(project_.dice, sides) == 0) {
            std::vector<std::string> names(project_.dice.size());
            std::ranges::transform(project_.dice, names.begin(),
                                   [](int other) { return fmt::format("d{}", other); });
            fail("this design has no d{}; its dice are: {}", sides,
                 names.empty() ? "none" : join(names, ", "));
        }
    }
    for (int& die : dice) {
        die = Random(record_.seed, record_.rolls++).between(1, die);
    }
    return dice;
}

}  // namespace tw::playtest
