// A board being played on by hand: pieces that move between trays and tiles, and seeded dice.
// It enforces no game's rules.
#pragma once

#include <string>
#include <vector>

#include "core/history.hpp"
#include "edit/kit/places.hpp"
#include "project/project.hpp"

namespace tw::playtest {

// Returns a name such as "red.pawn.2", or "infantry.3" for a counter.
std::string piece_name(const Piece& piece);

class PlaytestState {
public:
    // Goes on from the project's saved playtest, if it has one. `seed` replaces its seed.
    PlaytestState(Project project, std::optional<Seed> seed);

    const Project& project() const { return project_; }
    const Area& area() const { return project_.areas.front(); }

    // Returns the project with the pieces where they stand, the dice's state and the log.
    Project position() const;

    // Lists every piece of every player, and then every counter. Those in a tray are on kNoTile.
    std::vector<Piece> all_pieces() const;

    // Returns the player's first start marker with nothing on it. Fails if there is none.
    Tile free_start(Color player) const;

    // Moves a piece to a place, or to its tray if that is on kNoTile. This, flip() and reset() can
    // be undone.
    void put(Piece piece, Place place);
    // Turns over a piece that is on the board. It keeps its place in a stack.
    void flip(const Piece& piece);
    void reset();
    void undo();
    void redo();

    // On an infinite board, adds the blank tiles that span `cells` and so many rings around them.
    void make_room(std::span<const Cell> cells, int rings);

    // Rolls dice with these numbers of sides, and returns their faces. Fails unless the design has
    // each of them. Undo does not take a roll back.
    std::vector<int> roll(std::vector<int> dice);

    const std::vector<std::string>& log() const { return record_.log; }
    void add_to_log(std::string line) { record_.log.push_back(std::move(line)); }

private:
    // The pieces, with the grid that numbered their tiles, since an infinite board's grid changes.
    struct PiecePositions {
        std::shared_ptr<const Grid> grid;
        std::vector<Piece> pieces;
    };

    PiecePositions positions() const { return {area().grid, area().pieces}; }
    void restore(PiecePositions earlier);
    std::vector<Piece>& pieces() { return project_.areas.front().pieces; }

    Project project_;
    PlayRecord record_;
    History<PiecePositions> history_;
};

}  // namespace tw::playtest
