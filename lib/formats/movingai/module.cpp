// The maps of the MovingAI benchmarks for pathfinding: a header, and then rows of characters.

#include "cli/module.hpp"

#include <algorithm>

namespace tw::movingai {
namespace {

constexpr std::size_t kHeaderLines = 4;

Palette benchmark_palette() {
    const std::string name = "movingai";
    return {name,
            "MovingAI",
            {{"ground", "Ground", rgb(0xe8e2d0), ".", "", name},
             {"out-of-bounds", "Out of bounds", rgb(0x26262b), "@", "", name},
             {"trees", "Trees", rgb(0x2f7d46), "T", "", name},
             {"swamp", "Swamp", rgb(0x8a9a5b), "S", "", name},
             {"water", "Water", rgb(0x3f7fc4), "W", "", name}}};
}

// Returns what follows the word in the line, or nothing if the line begins otherwise.
std::optional<std::string_view> after_word(std::string_view line, std::string_view word) {
    line = trim(line);
    return equal_ignoring_case(line.substr(0, word.size()), word)
               ? std::optional(trim(line.substr(word.size())))
               : std::nullopt;
}

int read_side(std::span<const std::string_view> header, const char* word) {
    for (const std::string_view line : header) {
        if (const std::optional<std::string_view> number = after_word(line, word)) {
            return static_cast<int>(
                at_place(word, [&] { return checked_integer(*number, 1, kMaxBoardLength); }));
        }
    }
    fail("the header gives no {0}; add the line \"{0} N\"", word);
}

void read_row(std::string_view row, Tile first, const Palette& palette, Area& area) {
    if (std::ssize(row) != area.layout.width) {
        fail("this row has {}, but the width is {}", count_of(std::ssize(row), "character"),
             area.layout.width);
    }
    for (const char letter : row) {
        // G and O are other spellings of the first two.
        const std::string symbol(1, letter == 'G' ? '.' : letter == 'O' ? '@' : letter);
        const auto terrain = std::ranges::find(palette.terrains, symbol, &Terrain::symbol);
        if (terrain == palette.terrains.end()) {
            fail("unknown terrain {}; choose from . G @ O T S W", quote(symbol));
        }
        area.layers.front().set(first++, terrain->name);
    }
}

Project read_benchmark(const ImportJob& job) {
    const std::vector<std::string_view> lines = split(job.document.text, '\n');
    if (lines.size() < kHeaderLines || after_word(lines[kHeaderLines - 1], "map") != "") {
        fail("a MovingAI map begins with the lines type, height, width and map");
    }
    const auto header = std::span(lines).first(kHeaderLines);
    const auto rows = std::span(lines).subspan(kHeaderLines);
    const int width = read_side(header, "width");
    const int height = read_side(header, "height");
    if (std::ssize(rows) != height) {
        fail("the map has {}, but the height is {}", count_of(std::ssize(rows), "row"), height);
    }
    const Palette palette = benchmark_palette();
    Area area(rectangle_layout(TileShape::Square, width, height));
    for (int row = 0; row < height; ++row) {
        at_place(fmt::format("line {}", job.document.line + std::ssize(header) + row),
                 [&] { read_row(trim(rows[row]), row * width, palette, area); });
    }
    return {.name = job.file_name(),
            .theme = {.palette = palette.name, .custom_palettes = {palette}},
            .areas = {std::move(area)}};
}

bool is_benchmark(const ImportJob& job) {
    const std::string_view text = job.document.text;
    const auto type = after_word(text.substr(0, text.find('\n')), "type");
    return type && equal_ignoring_case(*type, "octile");
}

}  // namespace

cli::Module make_module() {
    return {.formats = {{.name = "movingai", .recognizes = is_benchmark, .read = read_benchmark}}};
}

}  // namespace tw::movingai
