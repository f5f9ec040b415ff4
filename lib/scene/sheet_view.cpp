#include "scene/sheet_view.hpp"

#include <algorithm>

#include "scene/colors.hpp"

namespace tw {
namespace {

// Lengths are in millimetres.
constexpr double kUsualColumn = 66;
constexpr double kLeastRowWidth = 100;
constexpr double kFrameCorner = 1.5;
constexpr double kWidthRounding = 1e-6;
constexpr Color kFrameColor = rgb(0xf9f6ee);
constexpr Stroke kFrameLine{kPencil, 0.25};

struct RowMember {
    const Panel* panel;
    PanelWidth width;
};

// Those that can grow share the spare width. If none can, the row is centred.
PanelRow lay_out_row(std::span<const RowMember> members, double spare, const SheetSource& source) {
    const auto grows = [&](const RowMember& member) {
        const bool fills_row =
            members.size() == 1 && is_framed(*member.panel) && member.panel->width == 0;
        return member.width.most > member.width.least ||
               (fills_row && member.panel->kind != PanelKind::Track);
    };
    const auto growing = static_cast<double>(std::ranges::count_if(members, grows));
    PanelRow row;
    std::vector<Scene> scenes;
    double height = 0;
    for (const RowMember& member : members) {
        scenes.push_back(panel_scene(
            *member.panel, member.width.least + (grows(member) ? spare / growing : 0), source));
        row.tallest = scenes.back().bounds.height() >= height ? member.panel : row.tallest;
        height = std::max(height, scenes.back().bounds.height());
    }
    SceneLayer layer{"row"};
    double left = growing == 0 ? spare / 2 : 0;
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Panel& panel = *members[index].panel;
        const Box box = box_at({left, 0}, {scenes[index].bounds.width(), height});
        const double drop = is_framed(panel) ? 0 : (height - scenes[index].bounds.height()) / 2;
        if (is_framed(panel)) {
            layer.items.emplace_back(
                Shape{Path().rectangle(box.widened(-kFrameLine.width / 2), kFrameCorner),
                      kFrameColor, kFrameLine});
        }
        layer.items.emplace_back(
            Inset{std::make_shared<Scene>(std::move(scenes[index])), {1, {left, drop}}});
        row.panels.push_back({&panel, box});
        row.scene.bounds.include(box);
        left = box.high.x + kPanelGapMm;
    }
    row.scene.add(std::move(layer));
    return row;
}

double column_width(std::span<const Panel* const> panels, const SheetSource& source) {
    double width = 0;
    for (const Panel* panel : panels) {
        const bool takes_any = panel->kind != PanelKind::Table && is_framed(*panel);
        const double least = wanted_width(*panel, source).least;
        const bool is_open = panel->width == 0 && (takes_any || least == Box::kFar);
        width = std::max(width, is_open            ? 0
                                : panel->width > 0 ? least
                                                   : std::min(least, kLeastRowWidth));
    }
    const auto has_width = [](const Panel* panel) { return panel->width > 0 && is_framed(*panel); };
    const bool is_fixed = std::ranges::any_of(panels, has_width) ||
                          std::ranges::none_of(panels, [](const Panel* panel) {
                              return is_framed(*panel) || panel->kind == PanelKind::Title;
                          });
    return is_fixed ? width : std::max(width, kUsualColumn);
}

// Collects the rows of all sides. Its boxes are in millimetres.
struct SheetLayout {
    Box taken;
    Transform to_tiles;
    SceneLayer layer{"panels"};
    std::vector<PlacedPanel> placed;

    void stack(std::vector<PanelRow> rows, Point corner) {
        for (PanelRow& row : rows) {
            const Transform placement = to_tiles * Transform{1, corner};
            for (const PlacedPanel& one : row.panels) {
                placed.push_back({one.panel, placement(one.box)});
            }
            taken.include(row.scene.bounds.moved(corner));
            corner.y += row.scene.bounds.height() + kPanelGapMm;
            layer.items.emplace_back(
                Inset{std::make_shared<Scene>(std::move(row.scene)), placement});
        }
    }
};

}  // namespace

std::vector<PanelRow> panel_rows(std::span<const Panel* const> panels, double width,
                                 const SheetSource& source) {
    std::vector<PanelRow> rows;
    std::vector<RowMember> members;
    double spare = width + kPanelGapMm;
    for (const Panel* panel : panels) {
        PanelWidth wanted = wanted_width(*panel, source);
        wanted = {std::min(wanted.least, width), wanted.most > wanted.least ? wanted.most : 0};
        if (wanted.least + kPanelGapMm > spare + kWidthRounding) {
            rows.push_back(lay_out_row(std::exchange(members, {}), spare, source));
            spare = width + kPanelGapMm;
        }
        members.push_back({panel, wanted});
        spare -= wanted.least + kPanelGapMm;
    }
    if (!members.empty()) {
        rows.push_back(lay_out_row(members, spare, source));
    }
    return rows;
}

std::vector<PlacedPanel> add_panels(Scene& scene, std::span<const Panel* const> panels,
                                    const SheetSource& source) {
    const double tile = source.style.tile_mm;
    const Box board = scene.bounds.scaled(tile);
    const double gap = kPanelGapMm;
    const auto on = [&](PanelSide side) {
        std::vector<const Panel*> kept;
        std::ranges::copy_if(panels, std::back_inserter(kept),
                             [&](const Panel* panel) { return panel->side == side; });
        return kept;
    };
    SheetLayout sheet{board, {1 / tile}};
    for (const PanelSide side : {PanelSide::Left, PanelSide::Right}) {
        const double width = column_width(on(side), source);
        const double left =
            side == PanelSide::Left ? board.low.x - gap - width : board.high.x + gap;
        sheet.stack(panel_rows(on(side), width, source), {left, board.low.y});
    }
    const double width = std::max(sheet.taken.width(), kLeastRowWidth);
    const double left = sheet.taken.middle().x - width / 2;
    std::vector<PanelRow> above = panel_rows(on(PanelSide::Top), width, source);
    double top = board.low.y - gap + kPanelGapMm;
    for (const PanelRow& row : above) {
        top -= row.scene.bounds.height() + kPanelGapMm;
    }
    sheet.stack(std::move(above), {left, top});
    for (const PanelSide side : {PanelSide::Bottom, PanelSide::Page}) {
        sheet.stack(panel_rows(on(side), width, source), {left, sheet.taken.high.y + gap});
    }
    for (const PlacedPanel& one : sheet.placed) {
        scene.bounds.include(one.box);
    }
    scene.add(std::move(sheet.layer));
    return std::move(sheet.placed);
}

}  // namespace tw
