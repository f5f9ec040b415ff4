// The numbers that are printed on tiles, such as 0305 or C5. Each is also the tile's address.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grid/rect.hpp"
#include "project/area.hpp"

namespace tw {

// Letters for a number from 0, as a spreadsheet names its columns: A to Z, then AA.
std::string column_letters(int number);

// Fails unless the scheme is none, xxyy, a1, col,row, or a pattern that tells all tiles apart.
void check_numbering(std::string_view scheme);

class Numbering {
public:
    // A pattern is text with a field for the column and one for the row. {x} and {y} count from 1
    // at the top left, {xx} and {yy} with leading zeros, and {a} and {b} in letters. {up} counts
    // rows from the bottom, and {col} and {row} are the grid's own. The area must outlive this.
    Numbering(const Area& area, std::string_view scheme);

    std::string of(Tile tile) const;

    // Letter case does not matter. Returns kNoTile if no tile has this number.
    Tile find(std::string_view number) const;

    struct Part {
        enum class Style : std::uint8_t { Literal, Digits, Letters, Upwards, Own };

        Style style = Style::Literal;
        bool is_row = false;
        int digits = 1;  // At least so many.
        std::string literal;
    };

private:
    Coord offset_of(Cell cell) const;
    std::string spell(const Part& part, Cell cell) const;
    Tile match(std::size_t part, std::string_view rest, Coord place, std::string_view whole) const;

    const Area& area_;
    std::vector<Part> parts_;
    bool counts_cells_ = true;  // Otherwise the hexagons are axial, and their rows slant.
    Rect extent_;
};

// Gives the area this scheme, or none for "none". Fails if its tiles cannot be numbered so.
void set_numbering(Area& area, std::string_view scheme);

// What messages call a tile: its printed number, or else its id with its column and row.
std::string tile_name(const Area& area, Tile tile);

}  // namespace tw
