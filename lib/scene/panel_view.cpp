#include "scene/panel_view.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "scene/colors.hpp"
#include "scene/key.hpp"
#include "scene/styled_text.hpp"

namespace tw {
namespace {

// Lengths are in millimetres.
constexpr double kBodySize = 9 * kMmPerPoint;
constexpr double kSheetTitleSize = 26 * kMmPerPoint;
constexpr double kTrackSize = 12 * kMmPerPoint;
constexpr double kHeadingGrowth = 1.25;
constexpr double kSubtitleShare = 0.45;
constexpr double kPanelPadding = 3;
constexpr double kParagraphGap = 1.4;
constexpr double kCellPadding = 1.2;
constexpr double kLeastTextWidth = 60;
constexpr double kUsualPictureWidth = 40;
constexpr double kCompassWidth = 22;
constexpr double kLeastScaleLength = 40;
constexpr double kScaleInset = 7;
constexpr double kScaleBar = 2;
constexpr double kKeySwatch = 7.5;
constexpr double kLeastKeyColumn = 48;
constexpr Color kHeadShade = rgb(0xe3ddcd);
constexpr Stroke kPanelRule{kPencil, 0.2};

// Narrow columns keep their width, and the others share what is left.
std::vector<double> fitted_widths(std::vector<double> widths, double room) {
    std::vector<double> sorted = widths;
    std::ranges::sort(sorted);
    double left = room;
    double most = Box::kFar;
    for (std::size_t index = 0; index < sorted.size() && most == Box::kFar;
         left -= sorted[index++]) {
        const double share = left / static_cast<double>(sorted.size() - index);
        most = sorted[index] > share ? share : most;
    }
    for (double& width : widths) {
        width = most != Box::kFar ? std::min(width, most)
                                  : width + left / static_cast<double>(widths.size());
    }
    return widths;
}

int scale_steps(const SheetSource& source) {
    return static_cast<int>(std::ceil(kLeastScaleLength / source.style.tile_mm));
}

// Writes a panel's contents from the top down.
class PanelWriter {
public:
    PanelWriter(const Panel& panel, double width, const SheetSource& source)
        : panel_(panel),
          source_(source),
          padding_(is_framed(panel) ? kPanelPadding : 0),
          width_(std::max(width - 2 * padding_, 1.0)),
          top_(padding_),
          body_(styled({.size = usual_size(panel.kind),
                        .align = is_framed(panel) ? Text::Align::Left : Text::Align::Center,
                        .color = is_framed(panel) ? kInk : source.ink},
                       panel.style)) {}

    Scene write() {
        constexpr std::array kWriters = {
            &PanelWriter::paragraphs, &PanelWriter::title,   &PanelWriter::table,
            &PanelWriter::track,      &PanelWriter::picture, &PanelWriter::compass,
            &PanelWriter::scale,      &PanelWriter::key};  // In the order of PanelKind.
        if (!panel_.heading.empty()) {
            Text heading = bold(text(panel_.heading));
            heading.size =
                (panel_.kind == PanelKind::Track ? kBodySize : body_.size) * kHeadingGrowth;
            add_paragraph(heading);
            top_ += kParagraphGap;
        }
        (this->*kWriters.at(static_cast<std::size_t>(panel_.kind)))();
        return {{{}, {width_ + 2 * padding_, top_ + padding_}}, {std::move(layer_)}};
    }

    // The width of each column of a table if no cell wraps.
    std::vector<double> column_widths() const {
        std::vector<double> widths;
        for (const std::string& row : panel_.rows) {
            const std::vector<Text> cells = cells_of(row);
            widths.resize(std::max(widths.size(), cells.size()));
            for (std::size_t column = 0; column < cells.size(); ++column) {
                widths[column] = std::max(widths[column],
                                          size_of(cells[column], Box::kFar).x + 3 * kCellPadding);
            }
        }
        return widths;
    }

private:
    static double usual_size(PanelKind kind) {
        return kind == PanelKind::Title   ? kSheetTitleSize
               : kind == PanelKind::Track ? kTrackSize
                                          : kBodySize;
    }

    static Text bold(Text words) {
        words.bold = true;
        return words;
    }

    Text text(std::string_view words) const {
        Text result = body_;
        result.text = words;
        return result;
    }

    Point size_of(Text words, double width) const {
        words.max_width = width;
        return source_.measure({std::move(words)});
    }

    void add(Text words, const Box& box) {
        words.at = anchor_in(box, words.align);
        words.max_width = box.width();
        layer_.items.emplace_back(TextBlock{.text = std::move(words), .place = panel_name(panel_)});
    }

    void add_paragraph(const Text& words) {
        const double height = size_of(words, width_).y;
        add(words, box_at({padding_, top_}, {width_, height}));
        top_ += height;
    }

    void paragraphs() {
        for (const std::string& row : panel_.rows) {
            top_ += &row != panel_.rows.data() ? kParagraphGap : 0;
            add_paragraph(text(row));
        }
    }

    void title() {
        for (const std::string& row : panel_.rows) {
            Text line = text(row);
            line.bold = &row == panel_.rows.data();
            line.size = line.bold
                            ? line.size
                            : std::max(line.size * kSubtitleShare, std::min(line.size, kBodySize));
            add_paragraph(line);
        }
    }

    std::vector<Text> cells_of(const std::string& row) const {
        std::vector<Text> cells;
        for (const std::string_view words : split(row, '|')) {
            Text& cell = cells.emplace_back(text(trim(words)));
            cell.bold = cell.bold || &row == panel_.rows.data();
            cell.align = panel_.style.align == TextStyle::Align::Usual && cells.size() > 1
                             ? Text::Align::Center
                             : cell.align;
        }
        return cells;
    }

    void table() {
        const std::vector<double> widths = fitted_widths(column_widths(), width_);
        for (const std::string& row : panel_.rows) {
            std::vector<Text> cells = cells_of(row);
            cells.resize(widths.size(), body_);
            double height = 0;
            for (std::size_t column = 0; column < cells.size(); ++column) {
                height =
                    std::max(height, size_of(cells[column], widths[column] - 2 * kCellPadding).y +
                                         kCellPadding);
            }
            Point corner{padding_, top_};
            for (std::size_t column = 0; column < cells.size(); corner.x += widths[column++]) {
                const Box box = box_at(corner, {widths[column], height});
                layer_.items.emplace_back(Shape{Path().rectangle(box),
                                                &row == panel_.rows.data() ? kHeadShade : kWhite,
                                                kPanelRule});
                add(cells[column], box.widened(-kCellPadding));
            }
            top_ += height;
        }
    }

    void track() {
        constexpr double kRounding = 1e-6;
        const double side = std::min(panel_.box, width_);
        const auto across = static_cast<std::size_t>(width_ / side + kRounding);
        for (std::size_t index = 0; index < panel_.rows.size(); ++index) {
            top_ += index % across == 0 ? side : 0;
            const Box box = box_at(
                {padding_ + side * static_cast<double>(index % across), top_ - side}, {side, side});
            layer_.items.emplace_back(Shape{Path().rectangle(box), kWhite, kPanelRule});
            Text cell = bold(text(panel_.rows[index]));
            cell.align = Text::Align::Center;
            layer_.items.emplace_back(
                fitted_text(cell, box.widened(-kCellPadding / 2), panel_name(panel_)));
        }
    }

    void picture() {
        const std::string owner =
            fmt::format("panel {}", &panel_ - source_.project.panels.data() + 1);
        if (const auto bitmap = source_.artist.bitmap(panel_.image, owner)) {
            const Box box =
                box_at({padding_, top_}, {width_, width_ * bitmap->height / bitmap->width});
            layer_.items.emplace_back(
                Stamp{std::make_shared<Drawing>(Drawing{"picture", {}, Picture{bitmap, box}})});
            top_ = box.high.y;
        }
    }

    void compass() {
        const double letter = body_.size * TextBlock::kLinePitch;
        const double rose = std::max(width_ - 2 * letter, 1.0);
        const Point middle{width_ / 2, top_ + width_ / 2};
        layer_.items.emplace_back(
            Stamp{turned(source_.artist.art("compass"), panel_.angle), {rose, middle}});
        const Point north = middle + turned(Point{0, -(rose + letter) / 2}, panel_.angle);
        add(bold(text("N")), box_around(north, {2 * letter, letter}));
        top_ += width_;
    }

    // Each step of the bar is one tile long.
    void scale() {
        const int steps = scale_steps(source_);
        const double step = source_.style.tile_mm;
        const double left = (width_ - steps * step) / 2;
        const double line = body_.size * TextBlock::kLinePitch;
        const auto distance = [&](int tiles) {
            return format_decimal(panel_.distance * tiles, panel_.distance < 1 ? 3 : 1);
        };
        for (int index = 0; index < steps; ++index) {
            const Box bar = box_at({left + index * step, top_ + line}, {step, kScaleBar});
            layer_.items.emplace_back(Shape{Path().rectangle(bar),
                                            index % 2 == 0 ? body_.color : ink_on(body_.color),
                                            Stroke{body_.color, kPanelRule.width}});
        }
        for (const int index : {0, steps}) {
            add(text(distance(index)),
                box_around({left + index * step, top_ + line / 2}, {2 * kScaleInset, line}));
        }
        top_ += line + kScaleBar + kCellPadding;
        add_paragraph(
            text(fmt::format("1 {} = {} {}", name_of(kTileShapes, source_.area.layout.tile),
                             distance(1), join(panel_.rows, " "))));
    }

    // Returns its height.
    double add_key_entry(const KeyEntry& entry, Point corner, double width) {
        const double indent = kKeySwatch + 2 * kCellPadding;
        const Text name = bold(
            text(panel_.counts ? fmt::format("{} ({})", entry.label, entry.count) : entry.label));
        const double room = width - indent - kCellPadding;
        const double first = size_of(name, room).y;
        const double second = entry.note.empty() ? 0 : size_of(text(entry.note), room).y;
        const double height = std::max(kKeySwatch, first + second);
        for (const SharedDrawing& drawing : entry.swatch) {
            layer_.items.emplace_back(
                Stamp{drawing, {kKeySwatch, corner + Point{kKeySwatch, height} * 0.5}});
        }
        corner = corner + Point{indent, (height - first - second) / 2};
        add(name, box_at(corner, {room, first}));
        add(text(entry.note), box_at(corner + Point{0, first}, {room, second}));
        return height;
    }

    void key() {
        std::vector<KeyEntry> entries =
            key_entries(source_.project, source_.area, source_.style, source_.artist);
        std::erase_if(entries, [&](const KeyEntry& entry) {
            const auto is_asked_for = [&](const std::string& part) {
                return part == "noted" ? !entry.note.empty()
                                       : entry.subject.starts_with(part + ":");
            };
            return !panel_.rows.empty() && std::ranges::none_of(panel_.rows, is_asked_for);
        });
        const auto columns = static_cast<std::size_t>(std::max(1.0, width_ / kLeastKeyColumn));
        const double width = width_ / static_cast<double>(columns);
        double bottom = top_;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            top_ = index % columns == 0 && index > 0 ? bottom + kCellPadding : top_;
            const Point corner{padding_ + width * static_cast<double>(index % columns), top_};
            bottom = std::max(bottom, top_ + add_key_entry(entries[index], corner, width));
        }
        top_ = bottom;
    }

    const Panel& panel_;
    const SheetSource& source_;
    double padding_;
    double width_;  // Inside the padding.
    double top_;    // Where the next thing goes.
    Text body_;
    SceneLayer layer_{std::string(name_of(kPanelKinds, panel_.kind))};
};

}  // namespace

PanelWidth wanted_width(const Panel& panel, const SheetSource& source) {
    const auto exactly = [](double width) { return PanelWidth{width, width}; };
    if (panel.kind == PanelKind::Scale) {
        return exactly(
            std::max(panel.width, scale_steps(source) * source.style.tile_mm + 2 * kScaleInset));
    }
    if (panel.width > 0) {
        return exactly(panel.width);
    }
    switch (panel.kind) {
        case PanelKind::Title:
            return exactly(Box::kFar);
        case PanelKind::Picture:
            return exactly(kUsualPictureWidth);
        case PanelKind::Compass:
            return exactly(kCompassWidth);
        case PanelKind::Track:
            return exactly(static_cast<double>(panel.rows.size()) * panel.box + 2 * kPanelPadding);
        case PanelKind::Table: {
            const std::vector<double> widths =
                PanelWriter(panel, Box::kFar, source).column_widths();
            return exactly(std::max(kLeastTextWidth,
                                    std::reduce(widths.begin(), widths.end()) + 2 * kPanelPadding));
        }
        default:
            return {kLeastTextWidth, Box::kFar};
    }
}

bool is_framed(const Panel& panel) {
    using enum PanelKind;
    return panel.kind == Text || panel.kind == Table || panel.kind == Track || panel.kind == Key;
}

Scene panel_scene(const Panel& panel, double width, const SheetSource& source) {
    return PanelWriter(panel, width, source).write();
}

std::string panel_name(const Panel& panel) {
    const std::string_view kind =
        panel.kind == PanelKind::Text ? "panel" : name_of(kPanelKinds, panel.kind);
    return fmt::format("the {}{}", kind, panel.heading.empty() ? "" : " " + quote(panel.heading));
}

}  // namespace tw
