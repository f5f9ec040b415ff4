#include "scene/tile_room.hpp"

#include <algorithm>
#include <cmath>

#include "core/utf8.hpp"

namespace tw {
namespace {

constexpr double kUsualTextPoints = 10;

// These are shares of a tile's inner diameter, and positions count from its centre.
constexpr double kRoomTop = -0.47;
constexpr double kRoomUnderNumber = -0.26;
constexpr double kRoomBottom = 0.45;
constexpr double kRoomSize = kRoomBottom - kRoomTop;
constexpr double kLeastFigureRoom = 0.25;
constexpr double kLabelSize = 0.21;
constexpr double kShortLabelSize = 0.36;
constexpr double kTileLabelWidth = 1.1;
constexpr double kLooseLabelWidth = 0.7;
constexpr double kLooseRoomBottom = 0.37;  // A hexagon is too narrow below this.
constexpr double kLabelRoomUnderFigures = 0.42;
constexpr double kLabelRoomUnderNumber = 0.7;

constexpr std::size_t kShortLabel = 3;
constexpr double kLetterWidth = 0.66;  // Of a typical bold letter, as a share of its size.
constexpr std::size_t kLettersPerLine = 10;

// Breaks at line ends and, to keep the block about twice as wide as high, at spaces.
std::vector<std::string> wrapped(std::string_view text) {
    const auto letters = static_cast<double>(count_characters(text));
    const auto limit = std::max(kLettersPerLine, static_cast<std::size_t>(2 * std::sqrt(letters)));
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(trim(text), '\n')) {
        lines.emplace_back();
        for (const std::string_view word : split(trim(paragraph), ' ')) {
            if (lines.back().empty()) {
                lines.back() = printable(word);
            } else if (count_characters(lines.back()) + count_characters(word) < limit) {
                lines.back().append(" ").append(printable(word));
            } else {
                lines.push_back(printable(word));
            }
        }
    }
    return lines;
}

}  // namespace

double text_size(const Mark& mark, const BoardStyle& style) {
    return (mark.style.size > 0 ? mark.style.size : kUsualTextPoints) * kMmPerPoint / style.tile_mm;
}

bool shares_tile(const Mark& mark) {
    const bool is_plain_text = mark.angle == 0 && mark.width == 0;
    return mark.anchor == Anchor{} && mark.shift == Point{} && (mark.text.empty() || is_plain_text);
}

TileRoom::TileRoom(const Area& area, const BoardStyle& style)
    : area_(area), style_(style), forms_(*area.grid) {
    for (const Mark& mark : area.marks | std::views::filter(shares_tile)) {
        if (mark.text.empty()) {
            crowds_[mark.tile].objects += int{style.objects};
        } else {
            const auto lines = static_cast<double>(std::ranges::count(mark.text, '\n') + 1);
            crowds_[mark.tile].text_height +=
                lines * TextBlock::kLinePitch * text_size(mark, style);
        }
    }
    for (const Piece& piece : area.pieces) {
        crowds_[piece.tile].has_pieces |= style.pieces && piece.anchor == Anchor{};
    }
}

Transform TileRoom::mark_place(Tile tile, int earlier_marks) const {
    return figure_place(tile, int{has_object(tile)} + earlier_marks);
}

// One size serves all the lines, so small that the longest probably fits.
LabelLines TileRoom::label(Tile tile) const {
    const std::string& text = area_.value(kLabelLayer, tile);
    if (text.empty()) {
        return {};
    }
    std::vector<std::string> lines = wrapped(text);
    std::size_t longest = 1;
    for (const std::string& line : lines) {
        longest = std::max(longest, count_characters(line));
    }
    const bool alone = figures(tile) == 0;
    const double usual =
        alone && lines.size() == 1 && longest <= kShortLabel ? kShortLabelSize : kLabelSize;
    const double width = style_.has_loose_tiles ? kLooseLabelWidth : kTileLabelWidth;
    const bool is_free = top(tile) == kRoomTop && !style_.has_loose_tiles;
    const double height = !alone ? kLabelRoomUnderFigures : is_free ? 1 : kLabelRoomUnderNumber;
    const double size =
        std::min({usual, width / (kLetterWidth * static_cast<double>(longest)),
                  height / (LabelLines::kPitch * static_cast<double>(lines.size()))});
    return {std::move(lines), size * diameter(tile), usual * diameter(tile),
            width * diameter(tile)};
}

double TileRoom::text_top(Tile tile) const {
    const double height = text_height(tile);
    const double centered = top(tile) == kRoomTop ? -height / 2 : std::max(-height / 2, top(tile));
    const double share =
        figures(tile) == 0 ? centered : std::max(bottom() - height, top(tile) + kLeastFigureRoom);
    return area_.grid->center(tile).y + share * diameter(tile);
}

TileRoom::Crowd TileRoom::crowd(Tile tile) const {
    const auto found = crowds_.find(tile);
    return found != crowds_.end() ? found->second : Crowd{};
}

bool TileRoom::has_object(Tile tile) const {
    return (style_.objects && !area_.value(kObjectLayer, tile).empty()) ||
           (style_.items && !area_.value(kItemLayer, tile).empty());
}

int TileRoom::figures(Tile tile) const {
    const Crowd here = crowd(tile);
    return int{has_object(tile)} + here.objects + int{here.has_pieces};
}

double TileRoom::top(Tile tile) const {
    const bool is_numbered = style_.coordinates || !area_.numbering.empty();
    return is_numbered || !area_.value(kPathLayer, tile).empty() ? kRoomUnderNumber : kRoomTop;
}

double TileRoom::bottom() const {
    return style_.has_loose_tiles ? kLooseRoomBottom : kRoomBottom;
}

double TileRoom::text_height(Tile tile) const {
    return (label(tile).height() + crowd(tile).text_height) / diameter(tile);
}

Transform TileRoom::figure_place(Tile tile, int index) const {
    const Transform to_tile{diameter(tile), area_.grid->center(tile)};
    const int count = std::max(figures(tile), 1);
    const double first = top(tile);
    const double text = text_height(tile);
    if (count == 1 && text == 0 && first == kRoomTop) {
        return to_tile;
    }
    const double height = std::max(bottom() - text - first, kLeastFigureRoom);
    const int columns =
        std::min(count, static_cast<int>(std::ceil(std::sqrt(count * kRoomSize / height))));
    const int rows = (count + columns - 1) / columns;
    const int row = index / columns;
    const int in_row = std::min(columns, count - row * columns);
    const double pitch = std::min(kRoomSize / columns, height / rows);
    const Point place{index % columns - (in_row - 1) / 2.0, row - (rows - 1) / 2.0};
    return to_tile * Transform{pitch / kRoomSize, place * pitch + Point{0, first + height / 2}};
}

}  // namespace tw
