#include "board/typed_map.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "grid/rect.hpp"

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

    Rect bounds() const { return Rect::at({0, 0}, width(), height()); }

    // The symbol at a column and row. Everything beyond the edge is hard wall.
    char at(Coord coord) const {
        return bounds().contains(coord) ? rows_[coord.y][coord.x] : kHard;
    }

    void check_rows() const {
        for (int row = 0; row < height(); ++row) {
            const std::string_view line = rows_[row];
            const auto column = std::ranges::find_if_not(line, is_map_symbol) - line.begin();
            if (column < std::ssize(line)) {
                fail(
                    "{}: {} has no meaning in a typed map; "
                    "use # + . ? I D M G and the digits 1 to {}",
                    location({static_cast<int>(column), row}),
                    quote(first_characters(line.substr(column), 1)), kMaxPlayers);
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

    void check_start(Coord start) const {
        const bool walled_in = std::ranges::all_of(
            kSideOffsets, [&](Coord step) { return at(start + step) == kHard; });
        if (walled_in || (on_edge(start) && has_border())) {
            fail("{}: start {} is inside a wall; move it onto the floor", location(start),
                 at(start));
        }
    }

    std::string location(Coord coord) const {
        return fmt::format("line {}, column {}", first_line_ + coord.y, coord.x + 1);
    }

private:
    bool on_edge(Coord coord) const { return !bounds().grown(-1).contains(coord); }

    // Whether the edge holds nothing but hard wall and starts.
    bool has_border() const {
        return bounds().all_of([&](Coord coord) {
            return !on_edge(coord) || at(coord) == kHard || is_start(at(coord));
        });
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
        const Coord coord{tile % map.width(), tile / map.width()};
        std::string symbol(1, map.at(coord));
        if (is_start(symbol.front())) {
            map.check_start(coord);
            if (starts.find(symbol) != std::string::npos) {
                fail("{}: start {} appears twice; keep one", map.location(coord), symbol);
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
