#include "scene/diff_view.hpp"

#include "support/catch.hpp"

namespace tw {
namespace {

using Tiles = std::vector<Tile>;

struct TwoBoards {
    Area older{rectangle_layout(TileShape::Square, 3, 1)};
    Area newer = older;
    Theme old_theme;
    Theme new_theme;

    Tiles changed() const { return compare_boards({older, old_theme}, {newer, new_theme}).changed; }
};

TEST_CASE_METHOD(TwoBoards, "a terrain is compared by what it is, not by its spelling") {
    older.layer(kTerrainLayer).set(1, "forest");
    new_theme.palette = "simple-nordic";
    newer.layer(kTerrainLayer).set(1, "landscape:forest");
    CHECK(changed().empty());
    newer.layer(kTerrainLayer).set(1, "forest");
    CHECK(changed() == Tiles{1});
}

TEST_CASE_METHOD(TwoBoards, "a line belongs to both of its tiles") {
    older.lines = {{LineKind::Road, Course::Through, 0, 1}};
    CHECK(changed() == Tiles{0, 1});
    newer.lines = {{LineKind::Road, Course::Through, 1, 3}};
    CHECK(changed().empty());
}

TEST_CASE_METHOD(TwoBoards, "a piece that moves changes two tiles") {
    older.pieces = {{kBlack, PieceKind::Pawn, 1, 0}, {kWhite, PieceKind::Pawn, 1, 1}};
    newer.pieces = {{kWhite, PieceKind::Pawn, 1, 1}, {kBlack, PieceKind::Pawn, 1, 2}};
    CHECK(changed() == Tiles{0, 2});
}

TEST_CASE_METHOD(TwoBoards, "a value that moves to another layer is a change") {
    older.layer("wood").set(2, "5");
    newer.layer("stone").set(2, "5");
    CHECK(changed() == Tiles{2});
}

}  // namespace
}  // namespace tw
