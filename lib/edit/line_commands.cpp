// The commands that lay roads, rivers, walls and other lines.

#include <algorithm>

#include "core/ranges.hpp"
#include "edit/commands.hpp"
#include "edit/laying.hpp"
#include "project/fields.hpp"

namespace tw {
namespace {

enum class Way : std::uint8_t { Through, Along, Around, On };

constexpr NameTable<Way, 4> kWays = {
    {{"through", Way::Through}, {"along", Way::Along}, {"around", Way::Around}, {"on", Way::On}}};

// Returns the sides that a line crosses from centre to centre. If a word names a side and not a
// tile, the line also leaves through that side, as a road does at the rim.
std::vector<Side> steps_through(EditContext& context, std::span<const std::string> words,
                                const Warn& warn) {
    Addresses addresses = context.addresses();
    std::vector<Side> sides;
    std::vector<Tile> stops;
    while (!words.empty()) {
        const auto count = std::ranges::find_if(words, Addresses::is_side) - words.begin();
        if (count == 0) {
            stops.push_back(sides.emplace_back(addresses.side(words.front())).tile);
        } else {
            std::ranges::copy(select_tiles(context, words.first(count)), std::back_inserter(stops));
        }
        words = words.subspan(count == 0 ? 1 : count);
    }
    const std::vector<Tile> path = line_through(context, stops, warn);
    for (std::size_t place = 1; place < path.size(); ++place) {
        if (const std::optional<int> side =
                context.grid().side_towards(path[place - 1], path[place])) {
            sides.push_back({path[place - 1], *side});
        }
    }
    return sides;
}

// The left bank of a line of tiles. Clockwise from where the line enters a tile to where it leaves
// are the sides on its left; at the two ends, those that face left.
std::vector<Side> left_bank(const Grid& grid, std::span<const Tile> path) {
    constexpr int kNoSide = -1;
    std::vector<Side> sides;
    for (std::size_t place = 0; place < path.size(); ++place) {
        const Tile tile = path[place];
        const int count = grid.sides(tile);
        const auto side_towards = [&](std::size_t other) {
            return other < path.size() ? grid.side_towards(tile, path[other]).value_or(kNoSide)
                                       : kNoSide;
        };
        const int entry = place > 0 ? side_towards(place - 1) : kNoSide;
        const int exit = side_towards(place + 1);
        if (entry == kNoSide && exit == kNoSide) {
            continue;
        }
        const int half_round = (count + 1) / 2;
        const int from = entry != kNoSide ? entry : exit + count - half_round;
        const int to = (exit != kNoSide ? exit : from + half_round) % count;
        for (int side = (from + 1) % count; side != to; side = (side + 1) % count) {
            sides.push_back({tile, side});
        }
    }
    return sides;
}

std::vector<Side> boundary(const Grid& grid, std::vector<Tile> tiles) {
    std::ranges::sort(tiles);
    std::vector<Side> sides;
    for (const Tile tile : tiles) {
        for (int side = 0; side < grid.sides(tile); ++side) {
            if (!std::ranges::binary_search(tiles, grid.neighbor(tile, side))) {
                sides.push_back({tile, side});
            }
        }
    }
    return sides;
}

std::vector<Side> sides_of(EditContext& context, Way way, std::span<const std::string> words,
                           const Warn& warn) {
    Addresses addresses = context.addresses();
    switch (way) {
        case Way::Through:
            return steps_through(context, words, warn);
        case Way::Along:
            return left_bank(context.grid(),
                             line_through(context, select_tiles(context, words), warn));
        case Way::Around:
            return boundary(context.grid(), select_tiles(context, words));
        case Way::On:
            break;
    }
    return map_to_vector(words, [&](const std::string& word) { return addresses.side(word); });
}

// A side has two names, one from each tile. The earlier tile's is stored, so that no line is there
// twice.
Line stored_form(const Grid& grid, Line line) {
    const Tile other = grid.neighbor(line.tile, line.side);
    if (other != kNoTile && other < line.tile) {
        line.side = grid.side_towards(other, line.tile).value_or(0);
        line.tile = other;
    }
    return line;
}

// A line with arrows keeps its direction.
void add_lines_on(EditContext& context, Line line, std::span<const Side> sides) {
    const LineStyle* style = find_named(context.project.theme.line_styles, line.style);
    const bool is_directed = style != nullptr && style->arrows;
    std::set<Line>& lines = context.lines();
    for (int copy = 0; copy < context.symmetry.copies(); ++copy) {
        for (const Side side : sides) {
            if (const Side image = context.symmetry.image(copy, context.grid(), side);
                image.tile != kNoTile) {
                line.tile = image.tile;
                line.side = image.index;
                lines.insert(is_directed ? line : stored_form(context.grid(), line));
            }
        }
    }
}

// The command is the name of a built-in line, or else its first word names the line.
void lay(EditContext& context, const Step& step) {
    const Theme& theme = context.project.theme;
    const bool is_named = step.statement.verb == "lay";
    const std::span<const std::string> words = step.words_from(is_named ? 1 : 0);
    Line line = line_named(theme, is_named ? step.word(0) : step.statement.verb);
    set_fields(step.statement.settings,
               [&](Fields& fields) { fields.flag("secret", line.secret); });
    const Named<Way>* named = find_named(kWays, words.front());
    const Way usual = line.kind == LineKind::Wall ? Way::Along : Way::Through;
    const Way way = named != nullptr                    ? named->value
                    : Addresses::is_side(words.front()) ? Way::On
                                                        : usual;
    const std::vector<Side> sides =
        sides_of(context, way, words.subspan(named != nullptr ? 1 : 0), step.warn);
    if (sides.empty()) {
        fail("this lays nothing; name at least two tiles, or a side");
    }
    line.course = way == Way::Through ? Course::Through : Course::Along;
    add_lines_on(context, line, sides);
}

constexpr std::string_view kUsage = "[through|along|around] TILES... | [on] SIDES... [secret=on]";

constexpr std::array<EditCommand, 7> kLineCommands = {{
    {"road",
     {kUsage, 1, Syntax::kAny,
      "Lay a road through tiles, along their left, around them, or on sides"},
     Effect::Stroke,
     lay},
    {"trail", {kUsage, 1, Syntax::kAny, "Likewise a trail"}, Effect::Stroke, lay},
    {"railway", {kUsage, 1, Syntax::kAny, "Likewise a railway"}, Effect::Stroke, lay},
    {"river", {kUsage, 1, Syntax::kAny, "Likewise a river"}, Effect::Stroke, lay},
    {"stream", {kUsage, 1, Syntax::kAny, "Likewise a stream"}, Effect::Stroke, lay},
    {"wall",
     {kUsage, 1, Syntax::kAny, "Likewise a wall, which goes along tiles unless told otherwise"},
     Effect::Stroke,
     lay},
    {"lay",
     {"LINE [through|along|around] TILES... | LINE [on] SIDES... [secret=on]", 2, Syntax::kAny,
      "Likewise a line that the script has defined"},
     Effect::Stroke,
     lay},
}};

}  // namespace

std::span<const EditCommand> line_commands() {
    return kLineCommands;
}

bool names_line(EditContext& context, std::string_view word) {
    const Theme& theme = context.project.theme;
    return (find_named(kLineKinds, word) != nullptr ||
            find_named(theme.line_styles, word) != nullptr) &&
           find_named(theme.find_palette(theme.palette).terrains, word) == nullptr;
}

void lay_through(EditContext& context, std::string_view kind, std::span<const Tile> way) {
    std::vector<Side> sides;
    for (std::size_t place = 1; place < way.size(); ++place) {
        sides.push_back(
            {way[place - 1], context.grid().side_towards(way[place - 1], way[place]).value_or(0)});
    }
    add_lines_on(context, line_named(context.project.theme, kind), sides);
}

std::vector<Tile> tiles_on_lines(EditContext& context, std::string_view kind) {
    const Line wanted = line_named(context.project.theme, kind);
    std::set<Tile> tiles;
    for (const Line& line : context.lines()) {
        if (line.name() == wanted.name()) {
            tiles.insert({line.tile, context.grid().neighbor(line.tile, line.side)});
        }
    }
    tiles.erase(kNoTile);
    return {tiles.begin(), tiles.end()};
}

}  // namespace tw
