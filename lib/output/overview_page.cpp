#include "output/overview_page.hpp"

#include "output/page_marks.hpp"
#include "scene/colors.hpp"

namespace tw {
namespace {

constexpr double kInstructionText = 3.2;
constexpr double kInstructionPitch = 4.4;
constexpr double kOverviewHead = 26;
constexpr double kOverviewLine = 0.35;
constexpr double kPageNameSize = 0.08;  // As a share of the page's width.
constexpr Color kPanelShade = rgb(0xe9e6dd);

SceneLayer overview_head(std::string_view name, std::span<const std::string> lines,
                         const Box& room) {
    SceneLayer layer{"overview", {page_heading(printable(name), room.low, room.width())}};
    Point at = room.low + Point{0, kInstructionPitch};
    for (const std::string& line : lines) {
        at.y += kInstructionPitch;
        layer.items.emplace_back(
            Text{line, at, kInstructionText, room.width(), Text::Align::Left, kInk});
    }
    return layer;
}

Box under_head(const Box& room) {
    return {room.low + Point{0, std::min(kOverviewHead, room.height() / 2)}, room.high};
}

constexpr std::string_view kPrintAtFullSize =
    R"(Print at 100% ("actual size", not "fit to page"), and measure the ruler to be sure.)";

}  // namespace

SceneLayer assembly_overview(std::string_view name, Scene board, std::span<const Box> panels,
                             const PrintPlan& plan, const Box& room) {
    const std::array<std::string, 3> lines = {
        fmt::format("{:.0f} × {:.0f} mm, with tiles of {} mm.", plan.board_size.x,
                    plan.board_size.y, format_decimal(plan.to_board.scale, 2)),
        std::string(kPrintAtFullSize),
        "Cut along the dashed lines. Starting at the bottom right, lay each page over its "
        "neighbours."};
    SceneLayer layer = overview_head(name, lines, room);
    const auto is_board = [](const PlannedPage& page) { return page.kind == PageKind::Board; };
    Box spread;
    for (const PlannedPage& page : plan.pages | std::views::filter(is_board)) {
        spread.include(page.shows);
    }
    const Transform shrink = fitting(spread, under_head(room));
    // The board's own text would be too small to read.
    for (SceneLayer& part : board.layers) {
        std::erase_if(part.items, [](const SceneItem& item) {
            return std::holds_alternative<Text>(item) || std::holds_alternative<TextBlock>(item);
        });
    }
    for (const Box& panel : panels) {
        board.add({"panel", {Shape{Path().rectangle(panel), kPanelShade}}});
    }
    layer.items.emplace_back(
        Inset{std::make_shared<Scene>(std::move(board)), shrink * plan.to_board});
    for (const PlannedPage& page : plan.pages | std::views::filter(is_board)) {
        const Box box = shrink(page.shows);
        layer.items.emplace_back(Shape{Path().rectangle(box), {}, Stroke{kInk, kOverviewLine}});
        // In a corner, the name hides less of the board than in the middle.
        const double size = box.width() * kPageNameSize;
        layer.items.emplace_back(Text{page_name(page.cell), box.low + Point{size / 2, size}, size,
                                      box.width() - size, Text::Align::Left, kInk, true, kWhite});
    }
    return layer;
}

SceneLayer layout_overview(std::string_view name, Scene board, const Box& room) {
    const std::array<std::string, 2> lines = {std::string(kPrintAtFullSize),
                                              "Cut the tiles out, and lay them out like this."};
    SceneLayer layer = overview_head(name, lines, room);
    const Transform shrink = fitting(board.bounds, under_head(room));
    layer.items.emplace_back(Inset{std::make_shared<Scene>(std::move(board)), shrink});
    return layer;
}

}  // namespace tw
