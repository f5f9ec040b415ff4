#include "output/print_plan.hpp"

#include "output/page_tiling.hpp"
#include "project/document.hpp"
#include "scene/legend.hpp"

namespace tw {
namespace {

constexpr NameTable<PageKind, 4> kPageKinds = {{{"overview", PageKind::Overview},
                                                {"board", PageKind::Board},
                                                {"legend", PageKind::Legend},
                                                {"tokens", PageKind::Tokens}}};

constexpr int kReportedPlaces = 3;

int how_many_fit(double room, double pitch) {
    return static_cast<int>((room + kLengthNoiseMm) / pitch);
}

// Rounds down, so that the size that is suggested does fit.
std::string tile_size_text(double millimetres) {
    return format_decimal(std::floor(millimetres * 10 + kLengthNoiseMm) / 10, 1);
}

Point total_margins(const PrintSettings& settings) {
    return Point{2, 2} * (settings.margin_mm + settings.bleed_mm);
}

// Returns how many times the board goes into the paper, which is at least 1 if it fits.
double fit_ratio(Point board, Point paper, const PrintSettings& settings) {
    const Point room = paper - total_margins(settings) + Point{kLengthNoiseMm, kLengthNoiseMm};
    return std::min(room.x / board.x, room.y / board.y);
}

double best_fit_ratio(Point board, Paper sheet, const PrintSettings& settings) {
    double best = 0;
    for (const Point paper : paper_orientations(sheet, settings.orientation)) {
        best = std::max(best, fit_ratio(board, paper, settings));
    }
    return best;
}

[[noreturn]] void refuse_sheet(Point board, Paper sheet, const PrintSettings& settings) {
    const auto larger = std::ranges::find_if(kSheets, [&](const Named<Paper>& other) {
        return other.value != Paper::Fit && best_fit_ratio(board, other.value, settings) >= 1;
    });
    const double tile = settings.tile_mm * best_fit_ratio(board, sheet, settings);
    fail("the board is {} by {} mm and does not fit {} with its margins; use --sheet {}{}",
         format_decimal(board.x, 1), format_decimal(board.y, 1), name_of(kSheets, sheet),
         larger != kSheets.end() ? larger->name : "fit",
         tile >= kMinTileMm ? " or --tile-mm " + tile_size_text(tile) : "");
}

int legend_columns(double paper_width, const PrintSettings& settings) {
    return std::max(1, how_many_fit(paper_width - 2 * settings.margin_mm, kLegendCell.x));
}

double legend_height(int entries, double paper_width, const PrintSettings& settings) {
    const int columns = legend_columns(paper_width, settings);
    const int rows = (entries + columns - 1) / columns;
    return entries == 0 ? 0 : kLegendGapMm + kLegendHeadingMm + rows * kLegendCell.y;
}

// Finds the size of a sheet that holds the board and that many legend entries, if there is one.
std::optional<Point> find_sheet(Point board, Paper sheet, int entries,
                                const PrintSettings& settings) {
    if (sheet == Paper::Fit) {
        Point paper = board + total_margins(settings);
        if (entries > 0) {
            paper.x = std::max(paper.x, kLegendCell.x + 2 * settings.margin_mm);
        }
        return paper + Point{0, legend_height(entries, paper.x, settings)};
    }
    for (const Point paper : paper_orientations(sheet, settings.orientation)) {
        if (fit_ratio(board, paper - Point{0, legend_height(entries, paper.x, settings)},
                      settings) >= 1) {
            return paper;
        }
    }
    return std::nullopt;
}

PlannedPage plan_sheet(Point board, Paper sheet, int entries, const PrintSettings& settings) {
    const std::optional<Point> paper = find_sheet(board, sheet, entries, settings);
    if (!paper && entries == 0) {
        refuse_sheet(board, sheet, settings);
    }
    if (!paper) {
        return plan_sheet(board, sheet, 0, settings);
    }
    const double band = legend_height(entries, paper->x, settings);
    const Point legend_corner{settings.margin_mm,
                              paper->y - settings.margin_mm - band + kLegendGapMm};
    const Box shows = Box{{}, board}.widened(settings.bleed_mm);
    return {.size = *paper,
            .shows = shows,
            .shown_at = (*paper - Point{0, band} - (shows.high - shows.low)) * 0.5,
            .list_part = {0, entries, legend_columns(paper->x, settings), legend_corner}};
}

void add_list_pages(PrintPlan& plan, PlannedPage page, int total, int rows) {
    const int per_page = rows * page.list_part.columns;
    for (int first = 0; first < total && plan.pages.size() <= kMaxPages; first += per_page) {
        page.list_part.first = first;
        page.list_part.count = std::min(per_page, total - first);
        plan.pages.push_back(page);
    }
}

void add_extra_pages(PrintPlan& plan, const PrintSettings& settings, const PrintCounts& counts) {
    const Paper paper = settings.extra_paper.value_or(settings.paper);
    const Point corner{settings.margin_mm, settings.margin_mm};
    const Point room = paper_size(paper) - corner * 2;
    PlannedPage page{PageKind::Legend, paper_size(paper)};
    page.list_part = {.columns = legend_columns(page.size.x, settings), .corner = corner};
    add_list_pages(plan, page, counts.legend_entries,
                   how_many_fit(room.y - kLegendHeadingMm, kLegendCell.y));

    const double pitch = settings.tile_mm + kTokenGapMm;
    page.kind = PageKind::Tokens;
    page.list_part.columns = how_many_fit(room.x + kTokenGapMm, pitch);
    if (counts.tokens > 0 && page.list_part.columns == 0) {
        fail("a token does not fit {} with its margins; use --extra-paper A3 or --tile-mm {}",
             name_of(kHomePapers, paper), tile_size_text(room.x));
    }
    add_list_pages(plan, page, counts.tokens,
                   how_many_fit(room.y - kTokenHeadingMm + kTokenGapMm, pitch));
}

Json millimetres(double length) {
    return round_decimal(length, kReportedPlaces);
}

Json pair_json(Point point) {
    return Json::array({millimetres(point.x), millimetres(point.y)});
}

Json page_json(const PlannedPage& page) {
    Json json = Json::object({{"kind", name_of(kPageKinds, page.kind)},
                              {"width_mm", millimetres(page.size.x)},
                              {"height_mm", millimetres(page.size.y)}});
    if (page.kind == PageKind::Board) {
        json.set("name", page_name(page.cell))
            .set("row", page.cell.row + 1)
            .set("column", page.cell.column + 1)
            .set("board_at_mm", pair_json(page.shift()));
    }
    if (page.list_part.count > 0) {
        json.set(page.kind == PageKind::Tokens ? "tokens" : "legend_entries", page.list_part.count);
    }
    return json;
}

}  // namespace

PrintPlan plan_print(const Grid& grid, const PrintSettings& settings, const PrintCounts& counts) {
    const Box bounds = grid.bounds().scaled(settings.tile_mm);
    PrintPlan plan{bounds.high - bounds.low, {settings.tile_mm, bounds.low * -1}};
    PrintCounts left = counts;
    if (settings.sheet) {
        const int entries = settings.legend_place == LegendPlace::Sheet ? counts.legend_entries : 0;
        plan.pages.push_back(plan_sheet(plan.board_size, *settings.sheet, entries, settings));
        left.legend_entries -= plan.pages.back().list_part.count;
    } else {
        tile_pages(plan, grid, settings);
    }
    if (settings.overview) {
        const Point size = settings.sheet ? paper_size(settings.paper) : plan.pages.front().size;
        plan.pages.insert(plan.pages.begin(), {PageKind::Overview, size});
    }
    add_extra_pages(plan, settings, left);
    if (plan.pages.size() > kMaxPages) {
        fail("this would take more than {}; use a smaller --tile-mm or larger paper",
             count_of(kMaxPages, "page"));
    }
    return plan;
}

std::string page_name(Cell cell) {
    constexpr int kLetters = 26;
    std::string letters;
    for (int row = cell.row; row >= 0; row = row / kLetters - 1) {
        letters.insert(letters.begin(), static_cast<char>('A' + row % kLetters));
    }
    return letters + std::to_string(cell.column + 1);
}

Json plan_json(const PrintPlan& plan, std::string_view name) {
    Json json = new_document("print-plan");
    json.set("name", name)
        .set("tile_mm", millimetres(plan.to_board.scale))
        .set("width_mm", millimetres(plan.board_size.x))
        .set("height_mm", millimetres(plan.board_size.y))
        .set("rows", plan.rows)
        .set("columns", plan.columns)
        .set("pages", Json::array_of(plan.pages, page_json));
    return json;
}

}  // namespace tw
