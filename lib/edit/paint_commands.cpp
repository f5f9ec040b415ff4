// The commands that put values on tiles, and take them off.

#include <algorithm>

#include "edit/commands.hpp"
#include "edit/lookup.hpp"
#include "grid/paths.hpp"
#include "project/layer_json.hpp"

namespace tw {
namespace {

void put(Workbench& bench, std::string_view layer_name, std::string_view value,
         std::span<const Tile> tiles) {
    Layer& layer = bench.area().layer(layer_name);
    const Layer::Code code = layer.code_for(value);
    for (const Tile tile : bench.symmetry.images(bench.grid(), tiles)) {
        layer.set(tile, code);
    }
}

void paint(Workbench& bench, const Step& step, std::span<const Tile> tiles) {
    put(bench, kTerrainLayer, terrain_value(bench.project.theme, step.word(0)), tiles);
}

std::vector<Tile> under_brush(Workbench& bench, const Step& step, std::vector<Tile> tiles) {
    const int size = step.statement.integer_setting("size", 1, kLargestBrush, 1);
    if (size > 1) {
        for (const Tile tile : std::exchange(tiles, {})) {
            std::ranges::copy(tiles_within(bench.grid(), tile, size - 1),
                              std::back_inserter(tiles));
        }
    }
    return tiles;
}

void brush(Workbench& bench, const Step& step) {
    paint(bench, step, under_brush(bench, step, bench.addresses().tiles(step.words_from(1))));
}

void line(Workbench& bench, const Step& step) {
    const std::vector<Tile> stops = bench.addresses().tiles(step.words_from(1));
    paint(bench, step, under_brush(bench, step, line_through(bench, stops, step.warn)));
}

// Each copy of the stroke fills its own region, which need not be the image of the first.
void fill(Workbench& bench, const Step& step) {
    const Grid& grid = bench.grid();
    Layer& terrain = bench.area().layer(kTerrainLayer);
    const Layer::Code code = terrain.code_for(terrain_value(bench.project.theme, step.word(0)));
    for (const Tile origin :
         bench.symmetry.images(grid, bench.addresses().tiles(step.words_from(1)))) {
        const Layer::Code old = terrain.code(origin);
        const auto is_old = [&](Tile tile) { return old != code && terrain.code(tile) == old; };
        for (const Tile tile : region_of(grid, origin, is_old)) {
            if (bench.area().is_infinite() && old == Layer::kNone && grid.on_rim(tile)) {
                fail("the blank region is not enclosed, so the fill would never end");
            }
            terrain.set(tile, code);
        }
    }
}

// By rows and columns where those make a rectangle; else by the tiles' centres.
void box(Workbench& bench, const Step& step) {
    constexpr double kRounding = 1e-6;
    const Grid& grid = bench.grid();
    const Layout& layout = bench.area().layout;
    const auto place = [&](Tile tile) {
        const std::optional<Cell> cell = grid.cell(tile);
        const bool by_cell = cell && (layout.uses_width() || layout.uses_runs());
        return by_cell ? Point{1.0 * cell->column, 1.0 * cell->row} : grid.center(tile);
    };
    Addresses addresses = bench.addresses();
    const Box frame = bounds_of(std::array{place(addresses.tile(step.word(1))),
                                           place(addresses.tile(step.word(2)))})
                          .widened(kRounding);
    std::vector<Tile> inside;
    std::ranges::copy_if(grid.tiles(), std::back_inserter(inside),
                         [&](Tile tile) { return frame.touches({place(tile), place(tile)}); });
    paint(bench, step, inside);
}

void object(Workbench& bench, const Step& step) {
    put(bench, kObjectLayer, object_value(bench.project.theme, step.word(0)),
        bench.addresses().tiles(step.words_from(1)));
}

// Seats count on from tile to tile, so that one mirrored stroke seats everyone.
void start(Workbench& bench, const Step& step) {
    const std::vector<Tile> tiles = bench.addresses().tiles(step.words_from(1));
    const std::optional<std::int64_t> first_seat = parse_integer(step.word(0));
    if (!first_seat) {
        put(bench, kStartLayer, color_text(parse_player_color(step.word(0))), tiles);
        return;
    }
    std::int64_t seat = *first_seat;
    for (const Tile tile : bench.symmetry.images(bench.grid(), tiles)) {
        const std::string value = std::to_string(seat);
        start_color(value);
        bench.area().layer(kStartLayer).set(tile, value);
        ++seat;
    }
}

void label(Workbench& bench, const Step& step) {
    put(bench, kLabelLayer, step.word(0), bench.addresses().tiles(step.words_from(1)));
}

void set(Workbench& bench, const Step& step) {
    const std::string name = to_lower(step.word(0));
    if (name == kTerrainLayer || name == kObjectLayer || name == kStartLayer) {
        fail("the {} layer has its own commands; use brush, object or start", name);
    }
    const std::vector<Tile> tiles = bench.addresses().tiles(step.words_from(2));
    // Checked as a stored value is, or the project that we write could not be read.
    const Json given = step.word(1).empty() ? Json() : Json(step.word(1));
    Layer& layer = bench.area().layer(step.word(0));
    const Layer::Code code = read_layer_value(JsonView(given), bench.project.theme, layer);
    put(bench, layer.name(), layer.values()[code], tiles);
}

// Of one kind, or without one of all.
void erase_lines(Area& area, std::vector<Tile> tiles, const Named<LineKind>* kind) {
    std::ranges::sort(tiles);
    std::erase_if(area.lines, [&](const Line& line) {
        const bool touches =
            std::ranges::binary_search(tiles, line.tile) ||
            std::ranges::binary_search(tiles, area.grid->neighbor(line.tile, line.side));
        return touches && (kind == nullptr || line.kind == kind->value);
    });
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

void erase(Workbench& bench, const Step& step) {
    Area& area = bench.area();
    const std::vector<Tile> tiles = bench.symmetry.images(
        bench.grid(), under_brush(bench, step, bench.addresses().tiles(step.words_from(0))));
    const std::optional<std::string> what = step.statement.setting("what");
    if (!what) {
        std::ranges::for_each(tiles, [&](Tile tile) { erase_topmost(area, tile); });
        return;
    }
    const std::vector<std::string> choices = {"terrain", "object", "start", "label", "item",
                                              "road",    "river",  "wall",  "lines", "all"};
    if (std::ranges::count(choices, *what) == 0 && area.find_layer(*what) == nullptr) {
        throw Error(unknown_name("thing to erase", *what, choices));
    }
    const Named<LineKind>* kind = find_named(kLineKinds, *what);
    if (kind != nullptr || *what == "lines" || *what == "all") {
        erase_lines(area, tiles, kind);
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
     {"TILES... [size=1..7] [what=LAYER|road|river|wall|lines|all]", 1, Syntax::kAny,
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

std::vector<Tile> line_through(Workbench& bench, std::span<const Tile> stops, const Warn& warn) {
    const Grid& grid = bench.grid();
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

}  // namespace tw
