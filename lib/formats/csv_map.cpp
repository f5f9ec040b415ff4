#include "formats/csv_map.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "formats/terrain_names.hpp"
#include "formats/typed_map.hpp"
#include "project/tiled_frame.hpp"

namespace tw {
namespace {

constexpr std::string_view kSeparators = ",;\t";
constexpr std::size_t kMostHeadLines = 12;
constexpr std::size_t kMostFieldsSampled = 20;

struct Row {
    std::int64_t line = 0;
    std::string_view text;
};

// The first, which is removed. No terrain has a separator or a quote in its name.
std::string_view take_field(std::string_view& rest) {
    const std::size_t end = std::min(rest.find_first_of(kSeparators), rest.size());
    std::string_view field = trim(rest.substr(0, end));
    rest.remove_prefix(std::min(end + 1, rest.size()));
    if (field.size() > 1 && field.starts_with('"') && field.ends_with('"')) {
        field = trim(field.substr(1, field.size() - 2));
    }
    return field;
}

// Calls visit(column, field) for those that are not empty.
template <typename Visit>
void for_each_field(std::string_view row, Visit visit) {
    for (std::int64_t column = 0; !row.empty(); ++column) {
        if (const std::string_view field = take_field(row); !field.empty()) {
            visit(column, field);
        }
    }
}

std::int64_t count_fields(std::string_view row) {
    return 1 + std::ranges::count_if(row, [](char letter) {
               return kSeparators.find(letter) != std::string_view::npos;
           });
}

bool is_typed_symbol(std::string_view field) {
    return field.size() == 1 && is_map_symbol(field.front());
}

// Numbers and letters alone may as well be the headings of columns.
bool is_row_of_map(std::string_view row) {
    const bool has_fields = count_fields(row) > 1;
    std::size_t fields = 0;
    std::size_t known = 0;
    while (!row.empty() && fields < kMostFieldsSampled) {
        const std::string_view field = take_field(row);
        const bool is_ground = has_fields && field.size() == 1 && looks_like_typed_map(field);
        fields += field.empty() ? 0 : 1;
        known += !field.empty() && (is_ground || terrain_called({}, field)) ? 1 : 0;
    }
    return known > 0 && 3 * known >= fields;
}

// Without the title or headings above, and without empty rows above and below.
std::vector<Row> rows_of_map(std::string_view text, std::int64_t line, const Warn& warn) {
    std::vector<Row> rows;
    std::size_t filled = 0;
    for (; !text.empty(); ++line) {
        const std::string_view row = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(row.size() + 1, text.size()));
        bool is_empty = true;
        for_each_field(row, [&](std::int64_t, std::string_view) { is_empty = false; });
        if (rows.empty() && !is_row_of_map(row)) {
            if (!is_empty && !to_lower(row).starts_with("sep=")) {
                warn(fmt::format("line {}: {} names no terrain, so it is taken for a heading", line,
                                 quote(trim(row))));
            }
            continue;
        }
        check_map_side(std::ssize(rows) + 1);
        rows.push_back({line, row});
        filled = is_empty ? filled : rows.size();
    }
    rows.resize(filled);
    return rows;
}

// The columns that have anything in them.
struct Columns {
    std::int64_t first = kMaxBoardLength;
    std::int64_t end = 0;
};

Columns columns_of(std::span<const Row> rows) {
    Columns columns;
    for (const Row& row : rows) {
        for_each_field(row.text, [&](std::int64_t column, std::string_view /*field*/) {
            columns = {std::min(columns.first, column), std::max(columns.end, column + 1)};
        });
    }
    check_map_side(columns.end);
    for (const Row& row : rows) {
        if (const std::int64_t count = count_fields(row.text); count < columns.end) {
            fail(
                "line {}: the map is ragged: this row has {} and another has {}; "
                "make all rows the same length",
                row.line, count_of(count, "field"), columns.end);
        }
    }
    return columns;
}

// Empty unless every field is one of a typed map's symbols.
std::string as_typed_map(std::span<const Row> rows, const Columns& columns) {
    std::string text;
    bool is_typed = true;
    for (const Row& row : rows) {
        for_each_field(row.text, [&](std::int64_t /*column*/, std::string_view field) {
            is_typed = is_typed && is_typed_symbol(field);
            text += field.front();
        });
        text += '\n';
    }
    const auto size = std::ssize(rows) * (columns.end - columns.first + 1);
    return is_typed && std::ssize(text) == size ? text : "";
}

void paint_rows(Project& project, std::span<const Row> rows, const Columns& columns) {
    // The names go into a layer first, since the palette depends on all of them.
    Area& area = project.areas.front();
    Layer names("names", area.grid->size());
    std::vector<std::string> places(1);
    for (const Row& row : rows) {
        const auto first = (&row - rows.data()) * (columns.end - columns.first) - columns.first;
        for_each_field(row.text, [&](std::int64_t column, std::string_view field) {
            names.set(static_cast<Tile>(first + column), field);
            if (names.values().size() > places.size()) {
                places.push_back(fmt::format("line {}, field {}", row.line, column + 1));
            }
        });
    }
    project.theme.palette = likeliest_palette(names.values());
    Layer& terrain = area.layer(kTerrainLayer);
    std::vector<Layer::Code> codes;
    for (const std::string& name : names.values()) {
        const std::optional<std::string> value = terrain_called(project.theme, name);
        codes.push_back(terrain.code_for(at_place(places[codes.size()], [&] {
            return value ? *value : project.theme.terrain(name).name;
        })));
    }
    for (const Tile tile : area.grid->tiles()) {
        terrain.set(tile, codes[names.code(tile)]);
    }
}

void warn_of_all_but_terrain(const Project& project, std::span<const std::string> names,
                             const Warn& warn) {
    const Area& area = project.areas.front();
    std::vector<std::string> lost;
    const auto note = [&](bool present, std::string what) {
        if (present) {
            lost.push_back(std::move(what));
        }
    };
    note(area.layout.tile != TileShape::Square, "the shape of the tiles");
    note(likeliest_palette(names) != project.theme.palette, "the palette");
    for (const Layer& layer : area.layers | std::views::drop(1)) {
        note(layer.has_values(), fmt::format("the {} layer", printable(layer.name())));
    }
    note(!area.lines.empty(), "the lines");
    note(!area.pieces.empty() || !area.things.empty(), "what stands on the board");
    note(area.artwork != nullptr, "the artwork");
    if (!lost.empty()) {
        warn(fmt::format("left out, since CSV holds only names of terrains: {}", join(lost, ", ")));
    }
}

}  // namespace

bool looks_like_csv_map(std::string_view text) {
    for (std::size_t count = 0; count < kMostHeadLines && !text.empty(); ++count) {
        const std::string_view row = text.substr(0, text.find('\n'));
        // A tab after a row of a typed map does not make it a field.
        if (is_row_of_map(trim(row))) {
            return true;
        }
        text.remove_prefix(std::min(row.size() + 1, text.size()));
    }
    return false;
}

Project read_csv_map(std::string_view text, std::int64_t first_line, const Warn& warn) {
    if (!is_utf8(text)) {
        fail("this is not UTF-8 text; save the file as \"CSV UTF-8\"");
    }
    const std::vector<Row> rows = rows_of_map(text, first_line, warn);
    if (rows.empty()) {
        fail("line {}: no row names a terrain", first_line);
    }
    const Columns columns = columns_of(rows);
    if (const std::string typed = as_typed_map(rows, columns); !typed.empty()) {
        return read_typed_map(typed, rows.front().line);
    }
    Project project;
    project.areas.emplace_back(rectangle_layout(TileShape::Square,
                                                static_cast<int>(columns.end - columns.first),
                                                static_cast<int>(rows.size())));
    paint_rows(project, rows, columns);
    return project;
}

std::string csv_text(const Project& project, const Warn& warn) {
    const Area& area = project.only_area("make a CSV of");
    if (area.has_free_polygons()) {
        fail("a board of free polygons has no rows and columns; use --to tiles");
    }
    const Lattice lattice = area.layout.lattice();
    tiled::Block block;
    for (const Tile tile : area.grid->tiles()) {
        block.include({staggered_cell(area, lattice, tile), 1, 1});
    }
    const std::vector<std::string> names =
        names_in(project.theme.terrains_of(area.terrain().values()));
    std::vector<const std::string*> fields(block.size());
    for (const Tile tile : area.grid->tiles()) {
        fields[block.index(staggered_cell(area, lattice, tile))] =
            &names[area.terrain().code(tile)];
    }
    warn_of_all_but_terrain(project, names, warn);
    std::string text;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        text += fields[index] != nullptr ? *fields[index] : "";
        text += (index + 1) % block.columns == 0 ? '\n' : ',';
    }
    return text;
}

}  // namespace tw
