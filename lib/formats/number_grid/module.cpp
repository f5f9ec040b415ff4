// Grids of whole numbers, as tile editors export a layer. Each number becomes a terrain.

#include "cli/module.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "board/typed_map.hpp"
#include "core/random.hpp"
#include "io/csv.hpp"

namespace tw::number_grid {
namespace {

constexpr std::size_t kMaxNumbers = 2000;

// Our own CSV spells a blank tile out.
bool is_blank(std::string_view field) {
    return field.empty() || field == "-1" || field == kBlankTerrain;
}

// A row that is copied out of a map's file ends in a comma.
std::span<const std::string> cells_in(const CsvRow& row, std::size_t width) {
    const bool has_extra = row.fields.size() == width + 1 && row.fields.back().empty();
    return std::span(row.fields).first(row.fields.size() - (has_extra ? 1 : 0));
}

// A grid with a few other fields still counts, so that the error can point at them. Numbers that
// only head the rows and columns of a table of names do not.
bool is_grid_of_numbers(const ImportJob& job) {
    constexpr int kNumbersForEachOther = 4;
    const std::string_view text = job.document.text;
    if (!job.is_plain_text() || text.find_first_of(",;\t") == text.npos ||
        text.find_first_of(",;\t") > text.find('\n')) {
        return false;
    }
    std::int64_t balance = 0;
    read_csv(text, 1, [&](const CsvRow& row) {
        for (const std::string& field : row.fields) {
            balance += parse_number(field) ? 1 : is_blank(field) ? 0 : -kNumbersForEachOther;
        }
        return true;
    });
    return balance > 0;
}

// A flipped tile has its highest bits set, and so may be written as negative.
std::uint32_t tile_number(std::string_view field) {
    return static_cast<std::uint32_t>(checked_integer(field,
                                                      std::numeric_limits<std::int32_t>::min(),
                                                      std::numeric_limits<std::uint32_t>::max()));
}

struct NumberGrid {
    void add(const CsvRow& row) {
        check_map_side(std::max<std::int64_t>(++height, std::ssize(row.fields)));
        const std::span<const std::string> cells = cells_in(row, width);
        if (cells.size() != width) {
            fail("the map is ragged: this row has {} and the last has {}",
                 count_of(std::ssize(cells), "field"), width);
        }
        for (const std::string& field : cells) {
            codes.push_back(is_blank(field) ? Layer::kNone : code_of(tile_number(field)));
        }
    }

    Layer::Code code_of(std::uint32_t number) {
        const auto entry = known.try_emplace(number, known.size() + 1).first;
        if (known.size() > kMaxNumbers) {
            fail("the grid is over the limit of {}", count_of(kMaxNumbers, "different number"));
        }
        return entry->second;
    }

    std::size_t width = 0;
    int height = 0;
    std::map<std::uint32_t, Layer::Code> known;
    std::vector<Layer::Code> codes;  // Row by row.
};

Project read_grid(const ImportJob& job) {
    constexpr double kPaleness = 0.25;
    NumberGrid grid;
    bool all_end_in_comma = true;
    read_csv(job.document.text, 1, [&](const CsvRow& row) {
        all_end_in_comma = all_end_in_comma && row.fields.size() > 1 && row.fields.back().empty();
        grid.width = row.fields.size() - (all_end_in_comma ? 1 : 0);
        return true;
    });
    read_csv(job.document.text, job.document.line, [&](const CsvRow& row) {
        at_place(fmt::format("line {}", row.line), [&] { grid.add(row); });
        return true;
    });
    if (job.document.number > 1) {
        job.warn(fmt::format("line {}: a new map begins here; in one map, leave no line blank",
                             job.document.line));
    }
    Palette palette{"numbers", "Numbers"};
    Area area(rectangle_layout(TileShape::Square, static_cast<int>(grid.width), grid.height));
    std::vector<Layer::Code> codes(grid.known.size() + 1);
    for (const auto& [number, code] : grid.known) {
        const std::string id = std::to_string(number);
        const Color color = rgb(static_cast<std::uint32_t>(Random(number).next()));
        palette.terrains.push_back({id, id, mix(color, kWhite, kPaleness), "", "", palette.name});
        codes[code] = area.layers.front().code_for(id);
    }
    for (const Tile tile : area.grid->tiles()) {
        area.layers.front().set(tile, codes[grid.codes[tile]]);
    }
    return {.name = job.file_name(),
            .theme = {.palette = palette.name, .custom_palettes = {palette}},
            .areas = {std::move(area)}};
}

}  // namespace

cli::Module make_module() {
    return {.formats = {{.name = "numbers", .recognizes = is_grid_of_numbers, .read = read_grid}}};
}

}  // namespace tw::number_grid
