// The commands that put values on tiles, and take them off.

#include <algorithm>

#include "edit/commands.hpp"
#include "edit/lookup.hpp"
#include "grid/paths.hpp"
#include "project/layer_json.hpp"

namespace tw {
namespace {

void put(EditContext& context, std::string_view layer_name, std::string_view value,
         std::span<const Tile> tiles) {
    Layer& layer = context.area().layer(layer_name);
    const Layer::Code code = layer.code_for(value);
    for (const Tile tile : context.images(tiles)) {
        layer.set(tile, code);
    }
}

void paint(EditContext& context, const Step& step, std::span<const Tile> tiles) {
    put(context, kTerrainLayer, terrain_value(context.project.theme, step.word(0)), tiles);
}

std::vector<Tile> under_brush(EditContext& context, const Step& step, std::vector<Tile> tiles) {
    const int size = step.statement.integer_setting("size", 1, kLargestBrush, 1);
    if (size > 1) {
        for (const Tile tile : std::exchange(tiles, {})) {
            std::ranges::copy(tiles_within(context.grid(), tile, size - 1),
                              std::back_inserter(tiles));
        }
    }
    return tiles;
}

void brush(EditContext& context, const Step& step) {
    paint(context, step, under_brush(context, step, select_tiles(context, step.words_from(1))));
}

void line(EditContext& context, const Step& step) {
    const std::vector<Tile> stops = select_tiles(context, step.words_from(1));
    paint(context, step, under_brush(context, step, line_through(context, stops, step.warn)));
}

// Each copy of the stroke fills its own region, which need not be the image of the first.
void fill(EditContext& context, const Step& step) {
    const Grid& grid = context.grid();
    Layer& terrain = context.area().layer(kTerrainLayer);
    const Layer::Code code = terrain.code_for(terrain_value(context.project.theme, step.word(0)));
    for (const Tile origin : context.images(select_tiles(context, step.words_from(1)))) {
        const Layer::Code old = terrain.code(origin);
        const auto is_old = [&](Tile tile) { return old != code && terrain.code(tile) == old; };
        for (const Tile tile : region_of(grid, origin, is_old)) {
            if (context.area().is_infinite() && old == Layer::kNone && grid.on_rim(tile)) {
                fail("the blank region is not enclosed, so the fill would never end");
            }
            terrain.set(tile, code);
        }
    }
}

// The tiles from one cell's row and column to another's.
std::vector<Tile> tiles_between(const Grid& grid, std::span<const Cell> corners, int margin) {
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(corners, {}, &Cell::column);
    std::vector<Tile> tiles;
    for (int row = top.row - margin; row <= bottom.row + margin; ++row) {
        for (int column = left.column - margin; column <= right.column + margin; ++column) {
            if (const Tile tile = grid.find(Cell{row, column}); tile != kNoTile) {
                tiles.push_back(tile);
            }
        }
    }
    return tiles;
}

std::vector<Tile> tiles_centered_in(const Area& area, const Box& frame) {
    constexpr int kMargin = 2;
    const Grid& grid = *area.grid;
    const Lattice lattice = area.layout.lattice();
    const std::array corners = {
        lattice.cell_at(frame.low), lattice.cell_at({frame.low.x, frame.high.y}),
        lattice.cell_at(frame.high), lattice.cell_at({frame.high.x, frame.low.y})};
    std::vector<Tile> tiles = area.has_free_polygons()
                                  ? std::vector(grid.tiles().begin(), grid.tiles().end())
                                  : tiles_between(grid, corners, kMargin);
    std::erase_if(
        tiles, [&](Tile tile) { return !frame.touches({grid.center(tile), grid.center(tile)}); });
    return tiles;
}

// By rows and columns where those make a rectangle; else by the tiles' centres.
void box(EditContext& context, const Step& step) {
    constexpr double kRounding = 1e-6;
    const Grid& grid = context.grid();
    const Layout& layout = context.area().layout;
    const Tile from = context.addresses().tile(step.word(1));
    const Tile to = context.addresses().tile(step.word(2));
    const std::optional<Cell> first = grid.cell(from);
    const std::optional<Cell> last = grid.cell(to);
    if (first && last && (layout.uses_width() || layout.uses_runs())) {
        paint(context, step, tiles_between(grid, std::array{*first, *last}, 0));
        return;
    }
    const Box frame = bounds_of(std::array{grid.center(from), grid.center(to)});
    paint(context, step, tiles_centered_in(context.area(), frame.widened(kRounding)));
}

void object(EditContext& context, const Step& step) {
    put(context, kObjectLayer, object_value(context.project.theme, step.word(0)),
        select_tiles(context, step.words_from(1)));
}

// Seats count on from tile to tile, so that one mirrored stroke seats everyone.
void start(EditContext& context, const Step& step) {
    const std::vector<Tile> tiles = select_tiles(context, step.words_from(1));
    std::optional<std::int64_t> seat = parse_integer(step.word(0));
    const std::string color = seat ? "" : color_text(parse_player_color(step.word(0)));
    for (const Tile tile : context.images(tiles)) {
        add_start(context.area(), tile, seat ? std::to_string((*seat)++) : color);
    }
}

void label(EditContext& context, const Step& step) {
    put(context, kLabelLayer, step.word(0), select_tiles(context, step.words_from(1)));
}

// A value in its usual spelling. Fails if the layer holds names, and this is none of them.
std::string known_value(const EditContext& context, const std::string& layer,
                        const std::string& typed) {
    const auto names = context.layer_values.find(layer);
    if (names == context.layer_values.end()) {
        return typed;
    }
    if (std::ranges::count(names->second, to_lower(typed)) == 0) {
        throw Error(unknown_name(layer, typed, names->second));
    }
    return to_lower(typed);
}

void set(EditContext& context, const Step& step) {
    const std::string name = canonical_layer_name(step.word(0));
    if (name == kTerrainLayer || name == kObjectLayer || name == kStartLayer) {
        fail("the {} layer has its own commands; use brush, object or start", name);
    }
    const std::vector<Tile> tiles = select_tiles(context, step.words_from(2));
    Layer& layer = context.area().layer(name);
    const Layer::Code code = typed_code(context, layer, step.word(1));
    put(context, layer.name(), layer.values()[code], tiles);
}

// These two erase the lines of one name, or all if that is empty.
void erase_lines_on(std::set<Line>& lines, Tile tile, int side, std::string_view name) {
    for (const Named<LineKind>& kind : kLineKinds) {
        for (const Course course : {Course::Through, Course::Along}) {
            const auto end = lines.lower_bound({kind.value, course, tile, side + 1});
            for (auto next = lines.lower_bound({kind.value, course, tile, side}); next != end;) {
                next = name.empty() || next->name() == name ? lines.erase(next) : std::next(next);
            }
        }
    }
}

void erase_lines(EditContext& context, std::span<const Tile> tiles, std::string_view name) {
    const Grid& grid = context.grid();
    std::set<Line>& lines = context.lines();
    const auto erase_on = [&](Tile tile, int side) { erase_lines_on(lines, tile, side, name); };
    for (const Tile tile : tiles) {
        for (int side = 0; side < grid.sides(tile); ++side) {
            erase_on(tile, side);
            if (const Tile other = grid.neighbor(tile, side); other != kNoTile) {
                erase_on(other, grid.side_towards(other, tile).value_or(-1));
            }
        }
    }
}

// Takes the object if there is one, else the start marker, else the terrain.
void erase_topmost(Area& area, Tile tile) {
    for (const std::string_view name : {kObjectLayer, kStartLayer, kTerrainLayer}) {
        if (!area.value(name, tile).empty()) {
            area.layer(name).set(tile, Layer::kNone);
            return;
        }
    }
}

void erase(EditContext& context, const Step& step) {
    Area& area = context.area();
    const std::vector<Tile> tiles =
        context.images(under_brush(context, step, select_tiles(context, step.words_from(0))));
    std::optional<std::string> what = step.statement.setting("what");
    if (!what) {
        std::ranges::for_each(tiles, [&](Tile tile) { erase_topmost(area, tile); });
        return;
    }
    std::vector<std::string> choices = names_in(kLineKinds);
    std::ranges::copy(names_in(context.project.theme.line_styles), std::back_inserter(choices));
    const bool is_line = std::ranges::count(choices, to_lower(*what)) > 0;
    choices.insert(choices.end(),
                   {"terrain", "object", "start", "label", "item", "marks", "lines", "all"});
    what = area.find_layer(*what) != nullptr ? *what : to_lower(*what);
    if (std::ranges::count(choices, *what) == 0 && area.find_layer(*what) == nullptr) {
        throw Error(unknown_name("thing to erase", *what, choices));
    }
    if (is_line || *what == "lines" || *what == "all") {
        erase_lines(context, tiles, is_line ? to_lower(*what) : "");
    }
    if (*what == "marks" || *what == "all") {
        const std::set<Tile> bare(tiles.begin(), tiles.end());
        std::erase_if(area.marks, [&](const Mark& mark) { return bare.contains(mark.tile); });
    }
    for (Layer& layer : area.layers) {
        // Which country a tile lies in is part of the board, not something drawn on it.
        if (layer.name() == *what || (*what == "all" && layer.name() != kCountryLayer)) {
            std::ranges::for_each(tiles, [&](Tile tile) { layer.set(tile, Layer::kNone); });
        }
    }
}

constexpr std::array<EditCommand, 9> kPaintCommands = {{
    {"brush",
     {"TERRAIN TILES... [size=1..7]", 2, Syntax::kAny,
      "Paint tiles, and all within size - 1 steps"},
     Effect::Stroke,
     brush},
    {"fill",
     {"TERRAIN TILES...", 2, Syntax::kAny, "Paint the connected region of one terrain"},
     Effect::Stroke,
     fill},
    {"line",
     {"TERRAIN TILE TILE... [size=1..7]", 3, Syntax::kAny,
      "Paint a gap-free line from tile to tile"},
     Effect::Stroke,
     line},
    {"box", {"TERRAIN TILE TILE", 3, 3, "Paint the box between two corners"}, Effect::Stroke, box},
    {"erase",
     {"TILES... [size=1..7] [what=LAYER|LINE|lines|marks|all]", 1, Syntax::kAny,
      "Take off the object, else the start, else the terrain"},
     Effect::Stroke,
     erase},
    {"object",
     {"OBJECT TILES...", 2, Syntax::kAny, "Place an object, by id or label"},
     Effect::Stroke,
     object},
    {"start",
     {"COLOR|SEAT TILES...", 2, Syntax::kAny,
      "Place start markers; seats count on from tile to tile"},
     Effect::Stroke,
     start},
    {"label", {"TEXT TILES...", 2, Syntax::kAny, "Write text on tiles"}, Effect::Stroke, label},
    {"set",
     {"LAYER VALUE TILES...", 3, Syntax::kAny, "Put a value in any other layer, such as item"},
     Effect::Stroke,
     set},
}};

}  // namespace

std::span<const EditCommand> paint_commands() {
    return kPaintCommands;
}

std::vector<Tile> line_through(EditContext& context, std::span<const Tile> stops,
                               const Warn& warn) {
    const Grid& grid = context.grid();
    std::vector<Tile> tiles(stops.begin(), stops.begin() + (stops.empty() ? 0 : 1));
    for (const Tile stop : stops) {
        for (const Tile tile : straight_line(grid, tiles.back(), stop)) {
            if (tile == tiles.back()) {
                continue;
            }
            if (!grid.side_towards(tiles.back(), tile)) {
                warn(fmt::format("no tiles join {} to {}, so the line jumps",
                                 grid.describe(tiles.back()), grid.describe(tile)));
            }
            tiles.push_back(tile);
        }
    }
    return tiles;
}

Layer::Code typed_code(EditContext& context, Layer& layer, const std::string& typed) {
    const Theme& theme = context.project.theme;
    if (layer.name() == kTerrainLayer || layer.name() == kObjectLayer) {
        return layer.code_for(layer.name() == kTerrainLayer ? terrain_value(theme, typed)
                                                            : object_value(theme, typed));
    }
    // Checked as a stored value is, or the project that we write could not be read.
    const Json given = typed.empty() ? Json() : Json(known_value(context, layer.name(), typed));
    return read_layer_value(JsonView(given), theme, layer);
}

}  // namespace tw
