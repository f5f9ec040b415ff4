#include "scene/figure.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace tw {
namespace {

// These are shares of the scene's span.
constexpr double kGap = 0.03;
constexpr double kMinimapSize = 0.28;
constexpr double kMinimapLine = 0.004;
constexpr double kTitleSize = 0.048;
constexpr double kCaptionSize = 0.055;
constexpr double kCellGap = 0.07;

constexpr double kMinAspect = 0.7;
constexpr int kLegendColumns = 3;
constexpr Color kViewportColor = rgb(0xe5322d);
constexpr Color kMinimapBackground = rgb(0xe9ebee);

// The span is the width, unless the box is so narrow that text scaled by it would be lost.
double span_of(const Box& box) {
    return std::max(box.width(), box.height() * kMinAspect);
}

void add_inset(Scene& scene, std::string name, Scene part, const Transform& placement) {
    scene.bounds.include(placement(part.bounds));
    scene.add({std::move(name), {Inset{std::make_shared<Scene>(std::move(part)), placement}}});
}

}  // namespace

Scene cropped(Scene scene, const Box& window) {
    return {window, {{"board", {Inset{std::make_shared<Scene>(std::move(scene)), {}, window}}}}};
}

void add_minimap(Scene& scene, Scene board, const Box& shown) {
    const double span = span_of(scene.bounds);
    const double scale =
        span * kMinimapSize / std::max(board.bounds.width(), board.bounds.height());
    const double line = span * kMinimapLine / scale;
    const Path outline = Path().rectangle(intersection(shown, board.bounds));
    board.bounds = board.bounds.widened(2 * line);
    board.layers.insert(board.layers.begin(),
                        {"ground", {Shape{Path().rectangle(board.bounds), kMinimapBackground}}});
    board.add({"viewport",
               {Shape{outline, {}, Stroke{kWhite, 2 * line}},
                Shape{outline, {}, Stroke{kViewportColor, line}}}});
    const Point corner{scene.bounds.high.x + span * kGap, scene.bounds.low.y};
    const Transform placement{scale, corner - board.bounds.low * scale};
    add_inset(scene, "minimap", std::move(board), placement);
}

void add_title(Scene& scene, std::string_view title, Color ink) {
    const double span = span_of(scene.bounds);
    const double size = span * kTitleSize;
    const Point at{scene.bounds.middle().x, scene.bounds.low.y - span * kGap - size / 2};
    scene.add({"title", {Text{printable(title), at, size, span, Text::Align::Center, ink, true}}});
    scene.bounds.include(box_around(at, {span, size * (1 + Text::kBaseline)}));
}

void add_legend(Scene& scene, std::span<const LegendEntry> entries, Color ink) {
    if (entries.empty()) {
        return;
    }
    Scene legend = legend_scene(entries, kLegendColumns, ink);
    const double span = span_of(scene.bounds);
    const double scale = span / (kLegendColumns * kLegendCell.x);
    const Point corner{scene.bounds.middle().x - legend.bounds.width() * scale / 2,
                       scene.bounds.high.y + span * kGap};
    add_inset(scene, "legend", std::move(legend), {scale, corner});
}

Scene side_by_side(CaptionedScene first, CaptionedScene second, Color ink) {
    Box both = first.scene.bounds;
    both.include(second.scene.bounds);
    const double size = span_of(both) * kTitleSize;
    const Point shift{-both.width() - span_of(both) * kCellGap, 0};
    Scene scene{both};
    for (CaptionedScene* side : {&first, &second}) {
        const Transform placement{1, side == &first ? shift : Point{}};
        const Point at = placement(Point{both.middle().x, both.low.y - size});
        scene.add({"caption",
                   {Text{side->caption, at, size, both.width(), Text::Align::Center, ink, true}}});
        add_inset(scene, slug(side->caption), std::move(side->scene), placement);
        scene.bounds.include(box_around(at, {both.width(), size}));
    }
    return scene;
}

Scene contact_sheet(std::vector<CaptionedScene> scenes, std::optional<int> columns, Color ink) {
    assert(!scenes.empty() && columns.value_or(1) > 0);
    Box cell;
    for (const CaptionedScene& captioned : scenes) {
        cell.include(captioned.scene.bounds.moved(captioned.scene.bounds.middle() * -1));
    }
    const double size = span_of(cell) * kCaptionSize;
    const double gap = span_of(cell) * kCellGap;
    const Point pitch{cell.width() + gap, cell.height() + 2 * size + gap};
    const auto count = static_cast<int>(scenes.size());
    const int across = columns.value_or(static_cast<int>(std::ceil(std::sqrt(count))));
    Scene sheet;
    SceneLayer boards{"boards"};
    SceneLayer captions{"captions"};
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        const Box place = cell.moved({index % across * pitch.x, row * pitch.y});
        const auto scene = std::make_shared<Scene>(std::move(scenes[index].scene));
        const Point caption{place.middle().x, place.high.y + size};
        boards.items.emplace_back(Inset{scene, {1, place.middle() - scene->bounds.middle()}});
        captions.items.emplace_back(Text{printable(scenes[index].caption), caption, size,
                                         cell.width(), Text::Align::Center, ink});
        sheet.bounds.include(place);
        sheet.bounds.include(caption + Point{0, size});
    }
    sheet.add(std::move(boards));
    sheet.add(std::move(captions));
    return sheet;
}

}  // namespace tw
