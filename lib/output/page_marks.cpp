#include "output/page_marks.hpp"

#include "scene/colors.hpp"

namespace tw {
namespace {

// Marks keep close to the printed area, since few printers reach the edge of the paper.
constexpr double kMarkDistance = 2.8;
constexpr double kMarkText = 2.6;
constexpr double kHintWidth = 42;
constexpr double kHeadingText = 4.4;

constexpr Stroke kFineLine{kBlack, 0.2, Stroke::Cap::Butt};
constexpr Stroke kTrimLine{kBlack, 0.25, Stroke::Cap::Butt, 1.5, 1.2};
constexpr Stroke kTrimCasing{kWhite, 0.25, Stroke::Cap::Butt};
constexpr double kTrimOverhang = 1.2;

constexpr double kCropGap = 1.5;
constexpr double kCropLength = 6;

constexpr int kRulerLength = 50;
constexpr int kRulerStep = 10;
constexpr double kRulerTick = 2.4;
constexpr double kRulerCaptionWidth = 52;

Text note(std::string text, Point at, double room, Text::Align align) {
    return {std::move(text), at, kMarkText, room, align, kInk};
}

// Returns the box between the margins and, on a sheet, the crop marks.
Box marks_box(const PlannedPage& page, const PrintSettings& settings) {
    const Point indent{settings.sheet ? settings.bleed_mm + kMarkDistance : 0, 0};
    return Box{indent, page.size - indent}.widened(-settings.margin_mm);
}

bool has_page(const PrintPlan& plan, Cell cell) {
    return std::ranges::any_of(plan.pages, [&](const PlannedPage& page) {
        return page.kind == PageKind::Board && page.cell == cell;
    });
}

// Dark dashes on a light line show on any terrain.
void add_trim_line(SceneLayer& layer, Point from, Point to) {
    for (const Stroke& pen : {kTrimCasing, kTrimLine}) {
        layer.items.emplace_back(Shape{Path().segment(from, to), {}, pen});
    }
}

}  // namespace

Text page_heading(std::string text, Point corner, double width) {
    return {.text = std::move(text),
            .at = corner + Point{0, kHeadingText / 2},
            .size = kHeadingText,
            .max_width = width,
            .align = Text::Align::Left,
            .color = kInk,
            .bold = true};
}

Box trim_box(const PlannedPage& page, const PrintPlan& plan, const PrintSettings& settings) {
    Box box = page.shows.moved(page.shift());
    if (settings.sheet) {
        return box.widened(-settings.bleed_mm);
    }
    const auto [row, column] = page.cell;
    box.high = box.high - Point{has_page(plan, {row, column + 1}) ? settings.overlap_mm : 0,
                                has_page(plan, {row + 1, column}) ? settings.overlap_mm : 0};
    return box;
}

SceneLayer header_marks(const PlannedPage& page, const std::string& text,
                        const PrintSettings& settings) {
    const Box span = marks_box(page, settings);
    const double room = span.width() - (settings.sheet ? 0 : kHintWidth);
    if (room < kMarkText) {
        return {};
    }
    return {"header", {note(text, span.low - Point{0, kMarkDistance}, room, Text::Align::Left)}};
}

SceneLayer ruler_marks(const PlannedPage& page, const PrintSettings& settings) {
    const Box span = marks_box(page, settings);
    const double room = span.width();
    const int length = std::min(kRulerLength, static_cast<int>(room / 2 / kRulerStep) * kRulerStep);
    if (length <= 0) {
        return {};
    }
    const Point middle = span.high + Point{-1.0 * length, kMarkDistance};
    const Point start = middle + Point{0, kRulerTick / 2};
    Path path = Path().segment(start, start + Point{1, 0} * length);
    for (int tick = 0; tick <= length; tick += kRulerStep / 2) {
        const Point foot = start + Point{1, 0} * tick;
        path.segment(foot, foot - Point{0, tick % kRulerStep == 0 ? kRulerTick : kRulerTick / 2});
    }
    return {"ruler",
            {Shape{path, {}, kFineLine},
             note(fmt::format("Print at 100%. This is {} mm:", length), middle - Point{1, 0},
                  std::min(kRulerCaptionWidth, room - length), Text::Align::Right)}};
}

SceneLayer trim_marks(const PlannedPage& page, const PrintPlan& plan,
                      const PrintSettings& settings) {
    const Box printed = page.shows.moved(page.shift());
    const Point trim = printed.high - Point{settings.overlap_mm, settings.overlap_mm};
    const Box reach = printed.widened(kTrimOverhang);
    SceneLayer layer{"assembly"};
    if (const Cell right{page.cell.row, page.cell.column + 1}; has_page(plan, right)) {
        add_trim_line(layer, {trim.x, reach.low.y}, {trim.x, reach.high.y});
        if (settings.labels) {
            layer.items.emplace_back(note(fmt::format("cut, lay over {} →", page_name(right)),
                                          {printed.high.x, printed.low.y - kMarkDistance},
                                          kHintWidth, Text::Align::Right));
        }
    }
    if (const Cell below{page.cell.row + 1, page.cell.column}; has_page(plan, below)) {
        add_trim_line(layer, {reach.low.x, trim.y}, {reach.high.x, trim.y});
        if (settings.labels) {
            layer.items.emplace_back(note(fmt::format("↓ cut, lay over {}", page_name(below)),
                                          {printed.low.x, printed.high.y + kMarkDistance},
                                          kHintWidth, Text::Align::Left));
        }
    }
    return layer;
}

SceneLayer crop_marks(const PlannedPage& page, const PrintSettings& settings) {
    const Box board = page.shows.moved(page.shift()).widened(-settings.bleed_mm);
    const double near = settings.bleed_mm + kCropGap;
    const double far = near + std::min(kCropLength, settings.margin_mm - 2 * kCropGap);
    Path path;
    const Path outline = Path().rectangle(board);
    for (const Point corner : outline.points) {
        const Point across{corner.x == board.low.x ? -1.0 : 1.0, 0};
        const Point down{0, corner.y == board.low.y ? -1.0 : 1.0};
        for (const Point outwards : {across, down}) {
            path.segment(corner + outwards * near, corner + outwards * far);
        }
    }
    return {"crop-marks", {Shape{path, {}, kFineLine}}};
}

}  // namespace tw
