#include "output/print_plan.hpp"

#include <cassert>
#include <ranges>

#include "output/page_tiling.hpp"
#include "project/document.hpp"
#include "project/numbering.hpp"
#include "scene/legend.hpp"
#include "scene/sheet_view.hpp"

namespace tw {
namespace {

constexpr NameTable<PageKind, 8> kPageKinds = {{{"overview", PageKind::Overview},
                                                {"board", PageKind::Board},
                                                {"tiles", PageKind::Tiles},
                                                {"panels", PageKind::Panels},
                                                {"legend", PageKind::Legend},
                                                {"tokens", PageKind::Tokens},
                                                {"counters", PageKind::Counters},
                                                {"backs", PageKind::Backs}}};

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

// Returns a size of tile with which the board fits the sheet, or less than kMinTileMm.
double fitting_tile_mm(Point board, Paper sheet, const PrintContents& contents,
                       const PrintSettings& settings) {
    if (contents.extras.empty()) {
        return settings.tile_mm * best_fit_ratio(board, sheet, settings);
    }
    const auto sizes = std::views::iota(static_cast<int>(kMinTileMm),
                                        static_cast<int>(std::ceil(settings.tile_mm)));
    const auto too_large = std::ranges::partition_point(sizes, [&](int tile_mm) {
        return best_fit_ratio(contents.board_size_with(tile_mm), sheet, settings) >= 1;
    });
    return kMinTileMm + static_cast<double>(too_large - sizes.begin()) - 1;
}

[[noreturn]] void refuse_sheet(Point board, Paper sheet, const PrintContents& contents,
                               const PrintSettings& settings) {
    const auto larger = std::ranges::find_if(kSheets, [&](const Named<Paper>& other) {
        return other.value != kFitPaper && best_fit_ratio(board, other.value, settings) >= 1;
    });
    const double tile = fitting_tile_mm(board, sheet, contents, settings);
    fail("the board is {} by {} mm and does not fit {} with its margins; use --sheet {}{}",
         format_decimal(board.x, 1), format_decimal(board.y, 1), paper_name(sheet),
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
    if (sheet == kFitPaper) {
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
    assert(paper || entries > 0);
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

Paper extra_paper(const PrintSettings& settings) {
    return settings.extra_paper.value_or(settings.paper);
}

void add_legend_pages(PrintPlan& plan, int entries, const PrintSettings& settings) {
    PlannedPage page{PageKind::Legend, extra_paper(settings).size()};
    page.list_part = {.columns = legend_columns(page.size.x, settings),
                      .corner = {settings.margin_mm, settings.margin_mm}};
    const Point room = extra_page_room(settings) - Point{0, kLegendHeadingMm};
    if (entries > 0 && (room.x < kLegendCell.x || room.y < kLegendCell.y)) {
        fail("the legend does not fit {}; use a larger --extra-paper",
             paper_name(extra_paper(settings)));
    }
    const int per_page = how_many_fit(room.y, kLegendCell.y) * page.list_part.columns;
    for (int first = 0; first < entries && plan.pages.size() <= kMaxPages; first += per_page) {
        page.list_part.first = first;
        page.list_part.count = std::min(per_page, entries - first);
        plan.pages.push_back(page);
    }
}

// Returns the pages that hold the things within `room`, or none if one of them is too large.
std::vector<PlannedPage> packed_pages(PlannedPage page, std::span<const Footprint> things,
                                      const Box& room, double gap) {
    const Point size = room.high - room.low;
    if (std::ranges::any_of(things, [&](const Footprint& thing) {
            return std::max(thing.size.x - size.x, thing.size.y - size.y) > kLengthNoiseMm;
        })) {
        return {};
    }
    std::vector<PlannedPage> pages;
    for (std::vector<Point>& middles : pack(things, size, gap)) {
        for (Point& middle : middles) {
            middle = middle + room.low;
        }
        page.list_part.first +=
            std::exchange(page.list_part.count, static_cast<int>(middles.size()));
        page.list_part.middles = std::move(middles);
        pages.push_back(page);
    }
    return pages;
}

// Each has its bleed, with a gap between for the cut marks.
std::vector<PlannedPage> cutout_pages(PageKind kind, Point paper, std::span<const Footprint> things,
                                      const PrintSettings& settings) {
    Box room = Box{{}, paper}.widened(-settings.margin_mm - settings.bleed_mm);
    room.low.y += kind == PageKind::Tiles ? 0 : kTokenHeadingMm;
    const PlannedPage page{.kind = kind,
                           .size = paper,
                           .list_part = {.corner = {settings.margin_mm, settings.margin_mm}}};
    return packed_pages(page, things, room, 2 * settings.bleed_mm + kTokenGapMm);
}

void add_tile_pages(PrintPlan& plan, const Grid& grid, const PrintSettings& settings) {
    constexpr int kHexagonSides = 6;
    std::vector<Footprint> tiles;
    for (const Tile tile : grid.tiles()) {
        const Box box = bounds_of(grid.form(tile)).scaled(settings.tile_mm);
        tiles.push_back({box.high - box.low, grid.cell(tile) && grid.sides(tile) == kHexagonSides});
    }
    const Paper sheet = settings.sheet.value_or(kFitPaper);
    const Paper paper = sheet != kFitPaper ? sheet : settings.paper;
    for (const Point size : paper_orientations(paper, settings.orientation)) {
        std::vector<PlannedPage> pages = cutout_pages(PageKind::Tiles, size, tiles, settings);
        if (!pages.empty() && (plan.pages.empty() || pages.size() < plan.pages.size())) {
            plan.pages = std::move(pages);
        }
    }
    if (plan.pages.empty()) {
        fail("a tile does not fit {} with its margins; use larger paper or a smaller --tile-mm",
             paper_name(paper));
    }
}

void add_token_pages(PrintPlan& plan, PageKind kind, std::span<const Footprint> things,
                     bool has_backs, const PrintSettings& settings) {
    const std::vector<PlannedPage> pages =
        cutout_pages(kind, extra_paper(settings).size(), things, settings);
    if (pages.empty() && !things.empty()) {
        fail("a {} does not fit {} with its margins; use a larger --extra-paper or --{}-mm {}",
             kind == PageKind::Tokens ? "token" : "counter", paper_name(extra_paper(settings)),
             kind == PageKind::Tokens && settings.token_mm == 0 ? "tile" : "token",
             tile_size_text(extra_page_room(settings).x - 2 * settings.bleed_mm));
    }
    for (PlannedPage page : pages) {
        plan.pages.push_back(page);
        if (has_backs) {
            // The sheet is turned over its long edge.
            page.kind = PageKind::Backs;
            for (Point& middle : page.list_part.middles) {
                middle.x = page.size.x - middle.x;
            }
            plan.pages.push_back(std::move(page));
        }
    }
}

void add_extra_pages(PrintPlan& plan, const PrintSettings& settings, const PrintContents& contents,
                     int legend_entries) {
    const Point paper = extra_paper(settings).size();
    std::ranges::move(packed_pages({PageKind::Panels, paper}, contents.panel_rows,
                                   Box{{}, paper}.widened(-settings.margin_mm), kPanelGapMm),
                      std::back_inserter(plan.pages));
    add_legend_pages(plan, legend_entries, settings);
    add_token_pages(plan, PageKind::Tokens, contents.tokens, false, settings);
    add_token_pages(plan, PageKind::Counters, contents.counters, contents.has_backs, settings);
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
    const ListPart& part = page.list_part;
    if (part.count > 0 && part.middles.empty()) {
        json.set("legend_entries", part.count);
    } else if (part.count > 0 && page.kind != PageKind::Panels) {
        json.set(name_of(kPageKinds, page.kind), part.count);
        json.set("middles_mm", Json::array_of(part.middles, pair_json));
    }
    return json;
}

}  // namespace

Point extra_page_room(const PrintSettings& settings) {
    const Point room = extra_paper(settings).size() - Point{2, 2} * settings.margin_mm;
    if (room.x < kMinTokenMm + 2 * settings.bleed_mm) {
        fail("the margins leave nothing of the paper; use larger paper");
    }
    return room;
}

PrintPlan plan_print(const Grid& grid, const PrintSettings& settings,
                     const PrintContents& contents) {
    Box bounds = grid.bounds();
    std::ranges::for_each(contents.extras, [&](const Box& extra) { bounds.include(extra); });
    bounds = bounds.scaled(settings.tile_mm);
    PrintPlan plan{bounds.high - bounds.low, {settings.tile_mm, bounds.low * -1}};
    int entries_left = contents.legend_entries;
    const bool is_glued = settings.board && !settings.cut_tiles && !settings.sheet;
    if (is_glued) {
        tile_pages(plan, grid, contents.extras, settings);
    } else if (settings.board && settings.cut_tiles) {
        add_tile_pages(plan, grid, settings);
    } else if (settings.board && settings.sheet) {
        if (!find_sheet(plan.board_size, *settings.sheet, 0, settings)) {
            refuse_sheet(plan.board_size, *settings.sheet, contents, settings);
        }
        const int entries = settings.legend_place == LegendPlace::Sheet ? entries_left : 0;
        plan.pages.push_back(plan_sheet(plan.board_size, *settings.sheet, entries, settings));
        entries_left -= plan.pages.back().list_part.count;
    }
    if (settings.overview && settings.board) {
        const Point size = is_glued ? plan.pages.front().size : settings.paper.size();
        plan.pages.insert(plan.pages.begin(), {PageKind::Overview, size});
    }
    add_extra_pages(plan, settings, contents, entries_left);
    if (plan.pages.empty()) {
        fail("without the board there is nothing to print; add counters, tokens or a legend");
    }
    if (plan.pages.size() > kMaxPages) {
        fail("this would take more than {}; use a smaller --tile-mm or larger paper",
             count_of(kMaxPages, "page"));
    }
    return plan;
}

std::string page_name(Cell cell) {
    return column_letters(cell.row) + std::to_string(cell.column + 1);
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
