#include "cli/board_flags.hpp"

#include "cli/console.hpp"

namespace tw::cli {
namespace {

std::string list_palettes() {
    std::string lines;
    for (const Palette& palette : built_in_palettes()) {
        lines += fmt::format("{:<16} {}\n", palette.name, join(names_in(palette.terrains), ", "));
    }
    return lines;
}

}  // namespace

void add_board_flags(Command& command, BoardRequest& request) {
    command.option("--tile SHAPE", "The tiles", choice(request.tile, kTileShapes))
        .option("--shape SHAPE", "The board", choice(request.shape, kBoardShapes))
        .option("--layers N", "Rings of a hexagon or circle, the centre included (default 6)",
                integer(request.layers, 1, kMaxBoardLayers))
        .option("--width N", "Columns of a rectangle (default 11)",
                integer(request.width, 1, kMaxBoardLength))
        .option("--height N", "Rows of a rectangle (default: the width)",
                integer(request.height, 1, kMaxBoardLength))
        .option("--side N", "Side of a triangle (default 10)",
                integer(request.side, 1, kMaxBoardSide))
        .option("--center WHAT", "The middle of a hexagon or circle",
                choice(request.center, kCenters))
        .option("--orientation WAY", "How hexagons lie", choice(request.orientation, kOrientations))
        .option("--points WAY", "Where a triangle points", choice(request.points, kPointings))
        .option("--palette ID", "The palette (default landscape)", text(request.palette))
        .option("--name TEXT", "The project's name", text(request.name))
        .list("palettes", list_palettes);
}

Project board_from_flags(const BoardRequest& request) {
    return as_usage([&] { return make_board(request, report_warning); });
}

}  // namespace tw::cli
