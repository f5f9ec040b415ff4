// Which pages a board takes and what goes where on them: all arithmetic, no drawing. Lengths are in
// millimetres.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "grid/grid.hpp"
#include "output/packing.hpp"
#include "project/print_settings.hpp"
#include "scene/path.hpp"

namespace tw {

constexpr int kMaxPages = 1000;

constexpr double kLegendHeadingMm = 11;
constexpr double kLegendGapMm = 4;  // Between a board and the legend under it.
constexpr double kTokenHeadingMm = 8;
constexpr double kTokenGapMm = 3;

enum class PageKind : std::uint8_t {
    Overview,
    Board,
    Tiles,
    Panels,
    Legend,
    Tokens,
    Counters,
    Backs,  // Of the counters on the page before.
};

// Legend entries, rows of panels or things to cut out: which of them are on a page, and where.
struct ListPart {
    int first = 0;
    int count = 0;
    int columns = 1;
    Point corner;                // Of the heading above them.
    std::vector<Point> middles;  // Of each, unless they are legend entries.
};

struct PlannedPage {
    PageKind kind = PageKind::Board;
    Point size;

    // For a page of the board. Positions on the board count from the top left of its tiles
    // and panels.
    Cell cell;
    Box shows;
    Point shown_at;

    ListPart list_part;  // On a page of the board, the legend under it.

    // Returns the offset from the board to the page.
    Point shift() const { return shown_at - shows.low; }
};

struct PrintPlan {
    Point board_size;
    Transform to_board;  // From the grid.
    int rows = 1;        // Of board pages, counting the empty ones that are left out.
    int columns = 1;
    std::vector<PlannedPage> pages;
};

// What is printed besides the tiles.
struct PrintContents {
    int legend_entries = 0;
    std::vector<Box> extras;  // The panels and marks on the board's sheet, in tile sizes.
    std::vector<Footprint> panel_rows;
    std::vector<Footprint> tokens;
    std::vector<Footprint> counters;
    bool has_backs = false;

    // The size of the board and its extras with another size of tile, since panels do not shrink
    // with the tiles. It is needed if there are extras.
    std::function<Point(double tile_mm)> board_size_with;
};

// Returns what the margins leave of a page that is neither the board's nor its tiles'.
Point extra_page_room(const PrintSettings& settings);

// Fails, saying what would do, if something does not fit its paper.
PrintPlan plan_print(const Grid& grid, const PrintSettings& settings,
                     const PrintContents& contents);

// Names a page by letters for its row and a number for its column: "A1", "B3", "AA12".
std::string page_name(Cell cell);

Json plan_json(const PrintPlan& plan, std::string_view name);

}  // namespace tw
