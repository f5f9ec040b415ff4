#include "project/numbering.hpp"

#include <algorithm>

#include "grid/shapes.hpp"

namespace tw {
namespace {

using NumberStyle = Numbering::Part::Style;

constexpr std::string_view kNoNumbering = "none";
constexpr int kLetterCount = 26;
constexpr std::size_t kLongestField = 11;

struct NumberField {
    std::string_view name;
    NumberStyle style;
    bool is_row;
    int digits = 1;
};

constexpr std::array<NumberField, 11> kNumberFields = {{{"x", NumberStyle::Digits, false},
                                                        {"xx", NumberStyle::Digits, false, 2},
                                                        {"xxx", NumberStyle::Digits, false, 3},
                                                        {"y", NumberStyle::Digits, true},
                                                        {"yy", NumberStyle::Digits, true, 2},
                                                        {"yyy", NumberStyle::Digits, true, 3},
                                                        {"a", NumberStyle::Letters, false},
                                                        {"b", NumberStyle::Letters, true},
                                                        {"up", NumberStyle::Upwards, true},
                                                        {"col", NumberStyle::Own, false},
                                                        {"row", NumberStyle::Own, true}}};

constexpr NameTable<std::string_view, 3> kNumberSchemes = {
    {{"xxyy", "{xx}{yy}"}, {"a1", "{a}{y}"}, {"col,row", "{col},{row}"}}};

// Two fields of one alphabet need a fixed width, or something else between them.
void check_fields(const std::vector<Numbering::Part>& parts, std::string_view scheme) {
    std::vector<Numbering::Part> fields;
    std::string between;
    for (const Numbering::Part& part : parts) {
        between += fields.size() == 1 ? part.literal : "";
        if (part.style != NumberStyle::Literal) {
            fields.push_back(part);
        }
    }
    const auto both_or_neither = [&](NumberStyle style) {
        return (fields[0].style == style) == (fields[1].style == style);
    };
    if (fields.size() != 2 || fields[0].is_row == fields[1].is_row ||
        !both_or_neither(NumberStyle::Own)) {
        fail(
            "{} is no numbering; write xxyy, a1, col,row, or a pattern with a column and a row, "
            "such as {{xx}}.{{yy}}",
            quote(scheme));
    }
    const bool are_letters = fields[0].style == NumberStyle::Letters;
    const bool is_parted = std::ranges::any_of(to_lower(between), [&](char letter) {
        return are_letters ? letter < 'a' || letter > 'z' : letter < '0' || letter > '9';
    });
    if (both_or_neither(NumberStyle::Letters) && !is_parted && fields[0].digits == 1 &&
        fields[1].digits == 1) {
        fail("{} would give two tiles one number; put a mark between its fields", quote(scheme));
    }
}

std::vector<Numbering::Part> parse_numbering(std::string_view scheme) {
    const auto* named = find_named(kNumberSchemes, scheme);
    std::vector<Numbering::Part> parts;
    for (std::string_view rest = named != nullptr ? named->value : scheme; !rest.empty();) {
        const std::size_t close = rest.find('}');
        if (rest.front() == '{' && close != std::string_view::npos) {
            const NumberField& field =
                require_named(kNumberFields, rest.substr(1, close - 1), "field");
            parts.push_back({field.style, field.is_row, field.digits});
            rest.remove_prefix(close + 1);
        } else {
            parts.push_back({.literal = std::string(rest.substr(0, rest.find('{', 1)))});
            rest.remove_prefix(parts.back().literal.size());
        }
    }
    check_fields(parts, scheme);
    return parts;
}

// Returns the number from 1 that the letters stand for.
std::optional<std::int64_t> parse_letters(std::string_view letters) {
    std::int64_t number = 0;
    for (const char letter : to_lower(letters)) {
        if (letter < 'a' || letter > 'z') {
            return std::nullopt;
        }
        number = number * kLetterCount + (letter - 'a' + 1);
    }
    return number;
}

// Returns the column or row, from 0, that a field's text stands for.
std::optional<int> parse_field(NumberStyle style, std::string_view text, int rows) {
    const auto value = style == NumberStyle::Letters ? parse_letters(text) : parse_integer(text);
    if (!value || std::abs(*value) > kMaxIdNumber) {
        return std::nullopt;
    }
    const auto number = static_cast<int>(*value);
    return style == NumberStyle::Upwards ? rows - number : number - int{style != NumberStyle::Own};
}

}  // namespace

std::string column_letters(int number) {
    std::string letters;
    for (; number >= 0; number = number / kLetterCount - 1) {
        letters.insert(letters.begin(), static_cast<char>('A' + number % kLetterCount));
    }
    return letters;
}

void check_numbering(std::string_view scheme) {
    if (!equal_ignoring_case(scheme, kNoNumbering)) {
        parse_numbering(scheme);
    }
}

void set_numbering(Area& area, std::string_view scheme) {
    area.numbering = equal_ignoring_case(scheme, kNoNumbering) ? "" : scheme;
    if (!area.numbering.empty()) {
        const Numbering checked(area, scheme);
    }
}

Numbering::Numbering(const Area& area, std::string_view scheme)
    : area_(area), parts_(parse_numbering(scheme)) {
    if (area.has_free_polygons()) {
        fail("free polygons have no rows and columns to number; use --coordinates");
    }
    if (std::ranges::count(parts_, NumberStyle::Own, &Part::style) > 0) {
        return;
    }
    const Layout& layout = area.layout;
    if (area.is_infinite()) {
        fail("an infinite board has no corner to count from; number it by col,row");
    }
    counts_cells_ = layout.tile != TileShape::Hexagon || !layout.uses_layers();
    // The whole shape counts, so that removing a tile renumbers no other.
    for (const Run& run : runs_of(layout)) {
        const Cell last{run.first.row, run.first.column + run.length - 1};
        extent_ = extent_ | Rect::between(offset_of(run.first), offset_of(last));
    }
    for (Part& part : parts_) {
        const auto needed =
            std::ssize(std::to_string(part.is_row ? extent_.height() : extent_.width()));
        part.digits = part.digits > 1 ? std::max(part.digits, static_cast<int>(needed)) : 1;
    }
}

Coord Numbering::offset_of(Cell cell) const {
    if (counts_cells_) {
        return {cell.column, cell.row};
    }
    return area_.layout.orientation == Orientation::PointyTop
               ? Coord{cell.column + (cell.row >> 1), cell.row}
               : Coord{cell.column, cell.row + (cell.column >> 1)};
}

std::string Numbering::spell(const Part& part, Cell cell) const {
    const Coord place = offset_of(cell) - extent_.low;
    const int number = part.is_row ? place.y : place.x;
    switch (part.style) {
        case NumberStyle::Literal:
            return part.literal;
        case NumberStyle::Letters:
            return column_letters(number);
        case NumberStyle::Upwards:
            return std::to_string(extent_.height() - number);
        case NumberStyle::Own:
            return std::to_string(number);
        case NumberStyle::Digits:
            break;
    }
    return fmt::format("{:0{}}", number + 1, part.digits);
}

std::string Numbering::of(Tile tile) const {
    std::string number;
    for (const Part& part : parts_) {
        number += spell(part, area_.grid->cell(tile).value_or(Cell{}));
    }
    return number;
}

Tile Numbering::find(std::string_view number) const {
    return match(0, number, {}, number);
}

// Tries every length for each field, and takes the reading that is spelled the same way again.
Tile Numbering::match(std::size_t part, std::string_view rest, Coord place,
                      std::string_view whole) const {
    if (part == parts_.size()) {
        const Coord offset = place + extent_.low;
        const Coord cell = offset - (offset_of({offset.y, offset.x}) - offset);
        const Tile tile = area_.grid->find(Cell{cell.y, cell.x});
        return tile != kNoTile && equal_ignoring_case(of(tile), whole) ? tile : kNoTile;
    }
    const Part& field = parts_[part];
    if (field.style == NumberStyle::Literal) {
        return match(part + 1, rest.substr(std::min(rest.size(), field.literal.size())), place,
                     whole);
    }
    Tile found = kNoTile;
    for (std::size_t size = 1; found == kNoTile && size <= std::min(rest.size(), kLongestField);
         ++size) {
        if (const auto number = parse_field(field.style, rest.substr(0, size), extent_.height())) {
            (field.is_row ? place.y : place.x) = *number;
            found = match(part + 1, rest.substr(size), place, whole);
        }
    }
    return found;
}

std::string tile_name(const Area& area, Tile tile) {
    return area.numbering.empty() ? area.grid->describe(tile)
                                  : printable(Numbering(area, area.numbering).of(tile));
}

}  // namespace tw
