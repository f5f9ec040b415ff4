#include "board/typed_map.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace tw {
namespace {

constexpr std::string_view kTerrainSymbols = "#+.";
constexpr char kHard = '#';
constexpr char kFloor = '.';

bool is_start(char symbol) {
    return symbol >= '1' && symbol < '1' + kMaxPlayers;
}

const HintSymbol* hint_of(char symbol) {
    const auto* found = std::ranges::find_if(kHints, [&](const HintSymbol& hint) {
        return equal_ignoring_case({&hint.symbol, 1}, {&symbol, 1});
    });
    return found == kHints.end() ? nullptr : found;
}

class TypedMap {
public:
    TypedMap(std::string_view text, std::int64_t first_line) : first_line_(first_line) {
        check_map_side(std::ranges::count(text, '\n'));
        for (const std::string_view line : split(trim(text), '\n')) {
            rows_.push_back(trim(line));
        }
    }

    int width() const { return static_cast<int>(rows_.front().size()); }
    int height() const { return static_cast<int>(rows_.size()); }

    // Beyond the edge there is wall.
    char at(int row, int column) const {
        const bool inside = row >= 0 && row < height() && column >= 0 && column < width();
        return inside ? rows_[row][column] : kHard;
    }

    void check_rows() const {
        for (int row = 0; row < height(); ++row) {
            const std::string_view line = rows_[row];
            const auto column = std::ranges::find_if_not(line, is_map_symbol) - line.begin();
            if (column < std::ssize(line)) {
                fail(
                    "{}: {} has no meaning in a typed map; "
                    "use # + . ? I D M G and the digits 1 to {}",
                    place(row, column), quote(first_characters(line.substr(column), 1)),
                    kMaxPlayers);
            }
            if (std::ssize(line) != width()) {
                fail(
                    "line {}: the map is ragged: this row has {} and the first has {}; "
                    "make all rows the same length",
                    first_line_ + row, count_of(std::ssize(line), "tile"), width());
            }
        }
        check_map_side(std::max(width(), height()));
    }

    void check_start(int row, int column) const {
        const bool walled_in = at(row - 1, column) == kHard && at(row + 1, column) == kHard &&
                               at(row, column - 1) == kHard && at(row, column + 1) == kHard;
        if (walled_in || (on_edge(row, column) && has_border())) {
            fail("{}: start {} is inside a wall; move it onto the floor", place(row, column),
                 at(row, column));
        }
    }

    std::string place(int row, std::int64_t column) const {
        return fmt::format("line {}, column {}", first_line_ + row, column + 1);
    }

private:
    bool on_edge(int row, int column) const {
        return row == 0 || row == height() - 1 || column == 0 || column == width() - 1;
    }

    bool has_border() const {
        for (int row = 0; row < height(); ++row) {
            for (int column = 0; column < width(); ++column) {
                if (on_edge(row, column) && at(row, column) != kHard &&
                    !is_start(at(row, column))) {
                    return false;
                }
            }
        }
        return true;
    }

    std::vector<std::string_view> rows_;
    std::int64_t first_line_;
};

}  // namespace

bool is_map_symbol(char symbol) {
    return is_start(symbol) || hint_of(symbol) != nullptr ||
           kTerrainSymbols.find(symbol) != std::string_view::npos;
}

void check_map_side(std::int64_t tiles) {
    if (tiles > kMaxBoardLength) {
        fail("a side of the map is over the limit of {}", count_of(kMaxBoardLength, "tile"));
    }
}

bool looks_like_typed_map(std::string_view text) {
    const std::string_view line = trim(text.substr(0, text.find('\n')));
    const bool has_terrain = line.find_first_of(kTerrainSymbols) != std::string_view::npos;
    return has_terrain && 2 * std::ranges::count_if(line, is_map_symbol) > std::ssize(line);
}

Project read_typed_map(std::string_view text, std::int64_t first_line) {
    const TypedMap map(text, first_line);
    map.check_rows();
    Project project{.theme = {.palette = std::string(kArenaPalette)}};
    Area& area =
        project.areas.emplace_back(rectangle_layout(TileShape::Square, map.width(), map.height()));
    const std::vector<Terrain>& terrains = project.theme.find_palette(kArenaPalette).terrains;
    std::string starts;
    for (const Tile tile : area.grid->tiles()) {
        const int row = tile / map.width();
        const int column = tile % map.width();
        std::string symbol(1, map.at(row, column));
        if (is_start(symbol.front())) {
            map.check_start(row, column);
            if (starts.find(symbol) != std::string::npos) {
                fail("{}: start {} appears twice; keep one", map.place(row, column), symbol);
            }
            starts += symbol;
            area.layer(kStartLayer).set(tile, symbol);
            symbol = kFloor;
        } else if (const HintSymbol* hint = hint_of(symbol.front())) {
            area.layer(kHintLayer).set(tile, hint->name);
            symbol = hint->terrain;
        }
        const Terrain& terrain = *std::ranges::find(terrains, symbol, &Terrain::symbol);
        area.layer(kTerrainLayer).set(tile, terrain.name);
    }
    return project;
}

}  // namespace tw
