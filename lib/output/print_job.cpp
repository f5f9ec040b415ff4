#include "output/print_job.hpp"

#include "output/page_marks.hpp"
#include "output/pdf_writer.hpp"
#include "project/artwork.hpp"
#include "scene/artwork_view.hpp"
#include "scene/colors.hpp"
#include "scene/piece_layers.hpp"

namespace tw {
namespace {

// All in millimetres.
constexpr double kHeadingText = 4.4;
constexpr double kBodyText = 3.2;
constexpr double kOverviewHead = 26;
constexpr double kOverviewLine = 0.35;
constexpr Stroke kCutLine{rgb(0x9aa0a8), 0.2};

// Grid lines grow with the tiles only between these widths.
constexpr double kThinnestGrid = 0.18;
constexpr double kThickestGrid = 0.7;

constexpr double kTokenPicture = 0.84;  // As a share of the token.
constexpr double kPageNameSize = 0.13;  // As a share of the page, on the overview.

constexpr std::array<std::string_view, 2> kInstructions = {
    "Print at 100% (\"actual size\", not \"fit to page\"), and measure the ruler to be sure.",
    "Cut along the dashed lines. Starting at the bottom right, lay each page over its neighbours."};

Text heading(std::string text, Point corner, double width) {
    return {std::move(text),
            corner + Point{0, kHeadingText / 2},
            kHeadingText,
            width,
            Text::Align::Left,
            kInk,
            true};
}

}  // namespace

PrintJob::PrintJob(const Project& project, const Area& area, const PrintSettings& settings,
                   const DrawOptions& options)
    : project_(project),
      area_(area_as_drawn(area)),
      settings_(settings),
      options_(options),
      artist_(project.theme, settings.save_ink ? InkUse::Saving : InkUse::Full, options.warn),
      tokens_(collect_tokens()) {
    if (settings.legend) {
        BoardStyle style = board_style();
        style.objects = true;
        legend_ = legend_entries(area_, style, artist_);
    }
    plan_ = plan_print(*area_.grid, settings,
                       {static_cast<int>(legend_.size()), static_cast<int>(tokens_.size())});
}

std::string PrintJob::pdf() {
    const auto whole =
        std::make_shared<const Scene>(scene_with_artwork(area_, board_style(), artist_));
    std::vector<PdfPage> pages;
    for (const PlannedPage& page : plan_.pages) {
        const double width = page.size.x - 2 * settings_.margin_mm;
        Scene scene{{{}, page.size}};
        if (page.kind == PageKind::Overview) {
            scene.add(overview(page));
        } else if (page.kind == PageKind::Board) {
            scene.add(board(page, whole));
        }
        if (page.list_part.count > 0) {
            scene.add(page.kind == PageKind::Tokens ? tokens(page.list_part, width)
                                                    : legend(page.list_part, width));
        }
        add_marks(scene, page, pages.size() + 1);
        pages.push_back({std::move(scene), {page.size, {}, kMmPerInch}});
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
            .bleed = settings_.bleed_mm / tile};
}

std::vector<SharedDrawing> PrintJob::collect_tokens() {
    std::vector<SharedDrawing> result;
    const Layer* objects = area_.find_layer(kObjectLayer);
    if (objects != nullptr && settings_.objects != PrintedObjects::Board) {
        for (const Tile tile : area_.grid->tiles()) {
            if (objects->code(tile) != Layer::kNone) {
                result.push_back(artist_.object(objects->value(tile)));
            }
        }
        std::erase(result, nullptr);
    }
    if (settings_.pieces) {
        for (const Player& player : project_.players) {
            for (const PieceSet& set : player.pieces) {
                result.insert(result.end(), set.count,
                              piece_drawing(artist_, set.kind, player.color));
            }
        }
    }
    return result;
}

SceneLayer PrintJob::overview(const PlannedPage& page) {
    const Box room = Box{{}, page.size}.widened(-settings_.margin_mm);
    SceneLayer layer{"overview", {heading(printable(project_.name), room.low, room.width())}};
    const std::string size =
        fmt::format("{:.0f} × {:.0f} mm, with tiles of {} mm.", plan_.board_size.x,
                    plan_.board_size.y, format_decimal(settings_.tile_mm, 2));
    Point at = room.low + Point{0, kHeadingText};
    for (const std::string_view line :
         {std::string_view(size), kInstructions[0], kInstructions[1]}) {
        at.y += kHeadingText;
        layer.items.emplace_back(
            Text{std::string(line), at, kBodyText, room.width(), Text::Align::Left, kInk});
    }
    const auto is_board = [](const PlannedPage& other) { return other.kind == PageKind::Board; };
    Box spread;
    for (const PlannedPage& other : plan_.pages | std::views::filter(is_board)) {
        spread.include(other.shows);
    }
    const Transform shrink = fitting(spread, {room.low + Point{0, kOverviewHead}, room.high});
    const BoardStyle style{.textures = false, .pieces = false};
    layer.items.emplace_back(Inset{std::make_shared<Scene>(board_scene(area_, style, artist_)),
                                   shrink * plan_.to_board});
    for (const PlannedPage& other : plan_.pages | std::views::filter(is_board)) {
        const Box box = shrink(other.shows);
        layer.items.emplace_back(Shape{Path().rectangle(box), {}, Stroke{kInk, kOverviewLine}});
        layer.items.emplace_back(Text{page_name(other.cell), box.middle(),
                                      box.width() * kPageNameSize, box.width(), Text::Align::Center,
                                      kInk, true, kWhite});
    }
    return layer;
}

SceneLayer PrintJob::board(const PlannedPage& page,
                           const std::shared_ptr<const Scene>& scene) const {
    Inset inset{scene, Transform{1, page.shift()} * plan_.to_board};
    if (!settings_.sheet) {
        inset.window = plan_.to_board.inverse()(page.shows);
    }
    return {"board", {inset}};
}

SceneLayer PrintJob::legend(const ListPart& list_part, double width) const {
    const auto entries = std::span(legend_).subspan(list_part.first, list_part.count);
    return {"legend",
            {heading("Legend", list_part.corner + Point{0, kLegendGapMm}, width),
             Inset{std::make_shared<Scene>(legend_scene(entries, list_part.columns, kInk)),
                   {1, list_part.corner + Point{0, kLegendHeadingMm}}}}};
}

SceneLayer PrintJob::tokens(const ListPart& list_part, double width) const {
    SceneLayer layer{"tokens", {heading("Tokens", list_part.corner, width)}};
    const double side = settings_.tile_mm;
    for (int index = 0; index < list_part.count; ++index) {
        const int row = index / list_part.columns;
        const Point place{static_cast<double>(index % list_part.columns), static_cast<double>(row)};
        const Box box =
            box_at(list_part.corner + Point{0, kTokenHeadingMm} + place * (side + kTokenGapMm),
                   {side, side});
        layer.items.emplace_back(Shape{Path().rectangle(box), {}, kCutLine});
        layer.items.emplace_back(
            Stamp{tokens_[list_part.first + index], {side * kTokenPicture, box.middle()}});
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
