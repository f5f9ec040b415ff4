#include "grid/tile_naming.hpp"

namespace tw {

std::string TileNaming::id(Cell cell) const {
    const std::int32_t column = paired ? cell.column >> 1 : cell.column;
    std::string text(prefix);
    text += '_';
    text += std::to_string(column_first ? column : cell.row);
    text += '_';
    text += std::to_string(column_first ? cell.row : column);
    if (paired) {
        text += (cell.column & 1) == 0 ? "_down" : "_up";
    }
    return text;
}

std::optional<Cell> TileNaming::parse(std::string_view text) const {
    if (!text.starts_with(prefix)) {
        return std::nullopt;
    }
    const std::vector<std::string_view> parts = split(text.substr(prefix.size()), '_');
    const auto number = [&](std::size_t index) {
        const std::int64_t value =
            index < parts.size() ? parse_integer(parts[index]).value_or(0) : 0;
        return static_cast<std::int32_t>(
            std::clamp<std::int64_t>(value, -kMaxIdNumber, kMaxIdNumber));
    };
    Cell cell = column_first ? Cell{number(2), number(1)} : Cell{number(1), number(2)};
    if (paired) {
        cell.column = 2 * cell.column + (text.ends_with("_up") ? 1 : 0);
    }
    // Whatever was misread above gives another id.
    return id(cell) == text ? std::optional(cell) : std::nullopt;
}

}  // namespace tw
