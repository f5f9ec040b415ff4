#include "output/print_job.hpp"

#include "output/overview_page.hpp"
#include "output/page_marks.hpp"
#include "output/pdf_writer.hpp"
#include "output/text_measure.hpp"
#include "project/artwork.hpp"
#include "scene/artwork_view.hpp"
#include "scene/free_marks.hpp"

namespace tw {
namespace {

// In millimetres. Grid lines grow with the tiles only between these widths.
constexpr double kThinnestGrid = 0.18;
constexpr double kThickestGrid = 0.7;

// Panels keep so many millimetres from where a sheet is cut.
constexpr double kSafeMargin = 3;

std::vector<Footprint> footprints_of(const Cutouts& cutouts) {
    std::vector<Footprint> footprints(cutouts.size());
    std::ranges::transform(cutouts, footprints.begin(), &Cutout::footprint);
    return footprints;
}

std::string cutout_heading(PageKind kind, bool has_backs) {
    if (kind == PageKind::Tokens) {
        return "Tokens";
    }
    if (kind == PageKind::Backs) {
        return "Backs of the counters";
    }
    return has_backs ? "Counters. Print the next page on the back, turned on the long edge."
                     : "Counters";
}

}  // namespace

PrintJob::PrintJob(const Project& project, const Area& area, const PrintSettings& settings,
                   const DrawOptions& options)
    : project_(project),
      area_(area_as_drawn(area)),
      settings_(settings),
      options_(options),
      style_(board_style()),
      artist_(project.theme, settings.save_ink ? InkUse::Saving : InkUse::Full, options.warn),
      measure_(text_measure(options.font)),
      tokens_(token_cutouts(project, area_, settings, artist_)),
      counters_(counter_cutouts(settings, artist_)) {
    if (settings.cut_tiles && area.artwork) {
        fail("a map with artwork cannot be cut into loose tiles; print it whole");
    }
    if (settings.legend) {
        BoardStyle style = style_;
        style.objects = true;
        legend_ = legend_entries(area_, style, artist_);
    }
    if (settings.board && !settings.cut_tiles && !(project.panels.empty() && area.marks.empty())) {
        draw_sheet();
    }
    lay_out_panel_pages();
    contents_.legend_entries = static_cast<int>(legend_.size());
    contents_.tokens = footprints_of(tokens_);
    contents_.counters = footprints_of(counters_);
    contents_.has_backs =
        std::ranges::any_of(counters_, [](const auto& one) { return one->back.has_value(); });
    contents_.board_size_with = [&project, &area, settings, font = options.font](double tile_mm) {
        PrintSettings trial = settings;
        trial.tile_mm = tile_mm;
        trial.sheet = kFitPaper;
        const Warn ignore = [](const std::string& /*message*/) {};
        return PrintJob(project, area, trial, {font, ignore}).plan().board_size;
    };
    plan_ = plan_print(*area_.grid, settings, contents_);
}

std::string PrintJob::pdf() {
    std::vector<PdfPage> pages;
    for (const PlannedPage& page : plan_.pages) {
        PdfPage made{{{{}, page.size}}, {page.size, {}, kMmPerInch}};
        made.scene.add(contents_of(page));
        if (page.kind == PageKind::Board) {
            made.scene.add(legend(page));
            made.trim_box = trim_box(page, plan_, settings_);
            made.bleed_box = page.shows.moved(page.shift());
        }
        add_marks(made.scene, page, pages.size() + 1);
        pages.push_back(std::move(made));
    }
    return pdf_file(pages, options_, project_.name);
}

// Pieces are left off: a printed board is for playing on.
BoardStyle PrintJob::board_style() const {
    const double tile = settings_.tile_mm;
    return {.textures = settings_.textures,
            .grid = settings_.grid,
            .objects = settings_.objects != PrintedObjects::Tokens,
            .starts = settings_.starts,
            .pieces = false,
            .coordinates = settings_.coordinates,
            .grid_width =
                std::clamp(BoardStyle().grid_width, kThinnestGrid / tile, kThickestGrid / tile),
            .bleed = settings_.bleed_mm / tile,
            .tile_mm = tile,
            .is_printed = true};
}

void PrintJob::draw_sheet() {
    Scene scene = scene_with_artwork(area_, style_, artist_);
    contents_.extras = mark_boxes(scene, measure_);
    for (const Box& box : contents_.extras) {
        scene.bounds.include(box);
    }
    const auto is_on_sheet = [](const Panel& panel) { return panel.side != PanelSide::Page; };
    for (const PlacedPanel& placed :
         add_panels(scene, panels_where(project_, is_on_sheet), sheet_source())) {
        panel_boxes_.push_back(placed.box);
        contents_.extras.push_back(
            placed.box.widened(settings_.sheet ? kSafeMargin / style_.tile_mm : 0));
    }
    sheet_ = std::make_shared<Scene>(std::move(scene));
}

// Loose tiles have no sheet, so all their panels go on pages.
void PrintJob::lay_out_panel_pages() {
    const Point room = extra_page_room(settings_);
    const auto is_on_page = [&](const Panel& panel) {
        return panel.side == PanelSide::Page || (settings_.board && settings_.cut_tiles);
    };
    for (PanelRow& row : panel_rows(panels_where(project_, is_on_page), room.x, sheet_source())) {
        const double height = row.scene.bounds.height();
        if (height > room.y || row.scene.bounds.width() > room.x + kLengthNoiseMm) {
            fail("{} is {:.0f} by {:.0f} mm and does not fit a page; split it, or use larger paper",
                 panel_name(*row.tallest), row.scene.bounds.width(), height);
        }
        contents_.panel_rows.push_back({{room.x, height}});
        panel_rows_.push_back(std::make_shared<Scene>(std::move(row.scene)));
    }
}

SceneLayer PrintJob::contents_of(const PlannedPage& page) {
    switch (page.kind) {
        case PageKind::Overview:
            return overview(page);
        case PageKind::Board:
            return board(page);
        case PageKind::Panels:
            return panels(page.list_part);
        case PageKind::Legend:
            return legend(page);
        default:
            return cutouts(page);
    }
}

SceneLayer PrintJob::overview(const PlannedPage& page) {
    const Box room = Box{{}, page.size}.widened(-settings_.margin_mm);
    const bool is_loose = settings_.cut_tiles;
    Scene scene = board_scene(area_,
                              {.textures = is_loose && style_.textures,
                               .tile_mm = style_.tile_mm,
                               .has_loose_tiles = is_loose},
                              artist_);
    if (!is_loose) {
        return assembly_overview(project_.name, std::move(scene), panel_boxes_, plan_, room);
    }
    for (const Box& box : mark_boxes(scene, measure_)) {
        scene.bounds.include(box);
    }
    return layout_overview(project_.name, std::move(scene), room);
}

SceneLayer PrintJob::board(const PlannedPage& page) {
    if (!sheet_) {
        draw_sheet();
    }
    Inset inset{sheet_, Transform{1, page.shift()} * plan_.to_board};
    if (!settings_.sheet) {
        inset.window = plan_.to_board.inverse()(page.shows);
    }
    return {"board", {inset}};
}

SceneLayer PrintJob::legend(const PlannedPage& page) const {
    const ListPart& part = page.list_part;
    if (part.count == 0) {
        return {};
    }
    const auto entries = std::span(legend_).subspan(part.first, part.count);
    return {"legend",
            {page_heading("Legend", part.corner + Point{0, kLegendGapMm},
                          page.size.x - 2 * settings_.margin_mm),
             Inset{std::make_shared<Scene>(legend_scene(entries, part.columns, kInk)),
                   {1, part.corner + Point{0, kLegendHeadingMm}}}}};
}

SceneLayer PrintJob::panels(const ListPart& part) const {
    SceneLayer layer{"panels"};
    for (int index = 0; index < part.count; ++index) {
        const Point size = contents_.panel_rows[part.first + index].size;
        layer.items.emplace_back(
            Inset{panel_rows_[part.first + index], {1, part.middles[index] - size * 0.5}});
    }
    return layer;
}

SceneLayer PrintJob::cutouts(const PlannedPage& page) {
    const ListPart& part = page.list_part;
    SceneLayer layer{"cutouts"};
    if (page.kind != PageKind::Tiles) {
        layer.items.emplace_back(page_heading(cutout_heading(page.kind, contents_.has_backs),
                                              part.corner, page.size.x - 2 * settings_.margin_mm));
    }
    for (int index = part.first; index < part.first + part.count; ++index) {
        const std::shared_ptr<const Cutout> cutout =
            page.kind == PageKind::Tiles
                ? std::make_shared<Cutout>(loose_tile(area_, index, style_, artist_))
                : (page.kind == PageKind::Tokens ? tokens_ : counters_)[index];
        add_cutout(layer, cutout, part.middles[index - part.first], page.kind, settings_.bleed_mm);
    }
    return layer;
}

void PrintJob::add_marks(Scene& scene, const PlannedPage& page, std::size_t number) const {
    const bool is_board = page.kind == PageKind::Board;
    if (is_board && !settings_.sheet) {
        scene.add(trim_marks(page, plan_, settings_));
    }
    if (is_board && settings_.sheet && settings_.crop_marks) {
        scene.add(crop_marks(page, settings_));
    }
    if (settings_.labels) {
        std::string text =
            fmt::format("page {} of {}  ·  {} mm tiles  ·  {}", number, plan_.pages.size(),
                        format_decimal(settings_.tile_mm, 2), printable(project_.name));
        if (is_board && !settings_.sheet) {
            text = fmt::format("{}  ·  row {}, column {}  ·  {}", page_name(page.cell),
                               page.cell.row + 1, page.cell.column + 1, text);
        }
        scene.add(header_marks(page, text, settings_));
    }
    if (settings_.ruler) {
        scene.add(ruler_marks(page, settings_));
    }
}

}  // namespace tw
