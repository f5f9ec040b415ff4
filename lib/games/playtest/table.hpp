// A board being played on by hand: pieces that move between trays and tiles, and seeded dice.
// It enforces no game's rules.
#pragma once

#include <string>
#include <vector>

#include "core/history.hpp"
#include "project/project.hpp"

namespace tw::playtest {

// "red.pawn.2"
std::string piece_name(const Piece& piece);

class Table {
public:
    // Goes on from the project's saved playtest, if it has one. `seed` replaces its seed.
    Table(Project project, std::optional<Seed> seed);

    const Project& project() const { return project_; }
    const Area& area() const { return project_.areas.front(); }

    // The project with the pieces where they stand, the dice's state and the log.
    Project position() const;

    // Every piece of every player; those in a tray are on kNoTile.
    std::vector<Piece> all_pieces() const;

    // The first start marker of the piece's player with nothing on it. Fails if there is none.
    Tile free_start(Color player) const;

    // kNoTile is the tray.
    void put(Piece piece, Tile tile);
    void reset();
    void undo();
    void redo();

    // On an infinite board, adds the blank tiles that span `cells` and so many rings around them.
    void make_room(std::span<const Cell> cells, int rings);

    // Fails unless the design has each of these dice. Undo does not take a roll back.
    std::vector<int> roll(std::vector<int> dice);

    const std::vector<std::string>& log() const { return record_.log; }
    void note(std::string line) { record_.log.push_back(std::move(line)); }

private:
    // With the grid that numbered their tiles, since an infinite board's grows.
    struct Placement {
        std::shared_ptr<const Grid> grid;
        std::vector<Piece> pieces;
    };

    Placement placement() const { return {area().grid, area().pieces}; }
    void restore(Placement earlier);
    std::vector<Piece>& pieces() { return project_.areas.front().pieces; }

    Project project_;
    PlayRecord record_;
    History<Placement> history_;
};

}  // namespace tw::playtest
