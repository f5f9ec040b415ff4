#include "games/playtest/state.hpp"

#include <algorithm>

#include "project/infinite.hpp"

namespace tw::playtest {
namespace {

constexpr std::size_t kUndoSteps = 1000;

}  // namespace

std::string piece_name(const Piece& piece) {
    if (!piece.counter.empty()) {
        return fmt::format("{}.{}", piece.counter, piece.number);
    }
    return fmt::format("{}.{}.{}", player_name(piece.player), name_of(kPieceKinds, piece.kind),
                       piece.number);
}

PlaytestState::PlaytestState(Project project, std::optional<Seed> seed)
    : project_(std::move(project)),
      record_(project_.playtest ? *project_.playtest : PlayRecord{default_seed()}),
      history_(kUndoSteps) {
    record_.seed = seed.value_or(record_.seed);
    project_.only_area("playtest");
}

Project PlaytestState::position() const {
    Project saved = project_;
    saved.playtest = record_;
    if (area().is_infinite()) {
        saved.areas.front() = occupied_part(area());
    }
    return saved;
}

std::vector<Piece> PlaytestState::all_pieces() const {
    std::vector<Piece> all;
    const auto add = [&](Piece piece, int count) {
        for (; piece.number <= count; ++piece.number) {
            const auto placed = std::ranges::find_if(
                area().pieces, [&](const Piece& other) { return piece.is_same(other); });
            all.push_back(placed == area().pieces.end() ? piece : *placed);
        }
    };
    for (const Player& player : project_.players) {
        for (const PieceSet& set : player.pieces) {
            add({player.color, set.kind, 1, kNoTile}, set.count);
        }
    }
    for (const Counter& counter : project_.theme.counters) {
        add({.tile = kNoTile, .counter = counter.name}, counter.count);
    }
    return all;
}

Tile PlaytestState::free_start(Color player) const {
    for (const Tile tile : area().grid->tiles()) {
        const std::vector<std::string> markers = start_markers(area().value(kStartLayer, tile));
        const auto is_in_the_way = [&](const Piece& piece) {
            return piece.tile == tile && piece.anchor == Anchor{} &&
                   (markers.size() == 1 || piece.player == player);
        };
        if (std::ranges::count(markers, player, start_color) > 0 &&
            std::ranges::none_of(area().pieces, is_in_the_way)) {
            return tile;
        }
    }
    fail("{} has no free start marker; use move to place the piece", player_name(player));
}

// The piece goes last, and so on top of any others there.
void PlaytestState::put(Piece piece, Place place) {
    history_.remember(positions());
    std::erase_if(pieces(), [&](const Piece& other) { return piece.is_same(other); });
    piece.tile = place.tile;
    piece.anchor = place.anchor;
    if (place.tile != kNoTile) {
        pieces().push_back(piece);
    }
}

void PlaytestState::flip(const Piece& piece) {
    history_.remember(positions());
    for (Piece& other : pieces()) {
        if (piece.is_same(other)) {
            other.flipped = !other.flipped;
        }
    }
}

void PlaytestState::reset() {
    history_.remember(positions());
    pieces().clear();
}

void PlaytestState::undo() {
    PiecePositions current = positions();
    history_.undo(current);
    restore(std::move(current));
}

void PlaytestState::redo() {
    PiecePositions current = positions();
    history_.redo(current);
    restore(std::move(current));
}

void PlaytestState::restore(PiecePositions earlier) {
    // An infinite board keeps no tile that a piece has left.
    if (area().is_infinite() && !earlier.pieces.empty()) {
        std::vector<Cell> cells = occupied_cells(area());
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

void PlaytestState::make_room(std::span<const Cell> cells, int rings) {
    std::vector<Cell> all = cells_around(area().layout, cells, rings);
    std::ranges::copy(occupied_cells(area()), std::back_inserter(all));
    project_.areas.front() = with_cells(area(), std::move(all));
}

std::vector<int> PlaytestState::roll(std::vector<int> dice) {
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
