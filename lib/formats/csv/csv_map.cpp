#include "formats/csv/csv_map.hpp"

#include <algorithm>

#include "board/typed_map.hpp"
#include "core/utf8.hpp"
#include "formats/omissions.hpp"
#include "formats/terrain_names.hpp"
#include "io/csv.hpp"
#include "project/offset_coords.hpp"

namespace tw::csv {
namespace {

constexpr std::size_t kMaxHeadingRows = 12;
constexpr std::size_t kMaxFieldsSampled = 20;

auto filled_fields(const CsvRow& row) {
    return row.fields | std::views::filter([](const std::string& field) { return !field.empty(); });
}

// Numbers and letters alone may as well be the headings of columns.
bool is_row_of_map(const CsvRow& row) {
    std::size_t fields = 0;
    std::size_t known = 0;
    for (const std::string& field : filled_fields(row) | std::views::take(kMaxFieldsSampled)) {
        const bool is_symbol =
            row.fields.size() > 1 && field.size() == 1 && looks_like_typed_map(field);
        ++fields;
        known += is_symbol || find_terrain_value({}, field) ? 1 : 0;
    }
    return known > 0 && 3 * known >= fields;
}

bool is_like_a_terrain(const std::string& field) {
    return field.starts_with('#') ||
           std::ranges::any_of(built_in_palettes(), [&](const Palette& palette) {
               return closest_name(field, names_in(palette.terrains)) != nullptr;
           });
}

// A heading is a title alone in its row, or names of columns such as A, 2 or "Column 3". Any other
// row may be terrain that is misspelt.
bool is_heading(const CsvRow& row) {
    const auto names_a_column = [](const std::string& field) {
        return field.size() <= 2 || (field.back() >= '0' && field.back() <= '9');
    };
    auto fields = filled_fields(row);
    const bool is_title = std::ranges::distance(fields) == 1 && !row.fields.front().empty();
    return !fields.empty() && std::ranges::none_of(fields, is_like_a_terrain) &&
           (is_title || std::ranges::all_of(fields, names_a_column));
}

// The fields of a map, with each different name stored once.
class FieldGrid {
public:
    FieldGrid(std::string_view text, std::int64_t first_line, const Warn& warn) {
        bool is_below_heading = false;
        read_csv(text, first_line, [&](const CsvRow& row) {
            if (lines_.empty() && !is_row_of_map(row) && is_heading(row)) {
                warn(fmt::format("line {}: {} names no terrain, so it is taken for a heading",
                                 row.line, quote(filled_fields(row).front())));
                is_below_heading = true;
            } else if (!is_below_heading || !lines_.empty() || !filled_fields(row).empty()) {
                add(row);
            }
            return true;
        });
        if (lines_.empty()) {
            fail("line {}: no row names a terrain", first_line);
        }
    }

    // The result is empty unless the fields are a typed map's symbols. An arena has no blank tiles,
    // so empty fields around it are only a margin.
    std::string typed_map() const {
        const auto is_symbol = [](const std::string& name) {
            return name.size() == 1 && is_map_symbol(name.front());
        };
        if (!std::ranges::all_of(names_.values().subspan(1), is_symbol)) {
            return "";
        }
        std::string text;
        for (std::size_t field = 0; field < codes_.size(); ++field) {
            text += codes_[field] == Layer::kNone ? " " : names_.values()[codes_[field]];
            text += (field + 1) % width_ == 0 ? "\n" : "";
        }
        return text;
    }

    std::int64_t first_line() const { return lines_.front(); }

    Project project() const {
        Project project{.theme = {.palette = likeliest_palette(names_.values())}};
        Area& area = project.areas.emplace_back(rectangle_layout(
            TileShape::Square, static_cast<int>(width_), static_cast<int>(lines_.size())));
        Layer& terrain = area.layer(kTerrainLayer);
        std::vector<Layer::Code> codes;
        for (const std::string& name : names_.values()) {
            const std::optional<std::string> value = find_terrain_value(project.theme, name);
            codes.push_back(
                terrain.code_for(value ? *value : at_place(location_of(codes.size()), [&] {
                    return project.theme.terrain(name).name;
                })));
        }
        for (const Tile tile : area.grid->tiles()) {
            terrain.set(tile, codes[codes_[tile]]);
        }
        return project;
    }

private:
    void add(const CsvRow& row) {
        check_map_side(std::max(std::ssize(lines_) + 1, std::ssize(row.fields)));
        width_ = lines_.empty() ? row.fields.size() : width_;
        if (row.fields.size() != width_) {
            fail(
                "line {}: the map is ragged: this row has {} and the first has {}; "
                "make all rows the same length",
                row.line, count_of(std::ssize(row.fields), "field"), width_);
        }
        lines_.push_back(row.line);
        for (const std::string& field : row.fields) {
            codes_.push_back(names_.code_for(field));
        }
    }

    std::string location_of(std::size_t code) const {
        const std::size_t field = std::ranges::find(codes_, code) - codes_.begin();
        return fmt::format("line {}, field {}", lines_[field / width_], field % width_ + 1);
    }

    Layer names_{"names", 0};
    std::vector<Layer::Code> codes_;   // Row by row.
    std::vector<std::int64_t> lines_;  // The line of the file that each row is on.
    std::size_t width_ = 0;
};

}  // namespace

bool looks_like_map(std::string_view text) {
    bool is_map = false;
    std::size_t filled_rows = 0;
    read_csv(text, 1, [&](const CsvRow& row) {
        is_map = is_row_of_map(row);
        filled_rows += filled_fields(row).empty() ? 0 : 1;
        return !is_map && filled_rows < kMaxHeadingRows;
    });
    return is_map;
}

Project read_map(std::string_view text, std::int64_t first_line, const Warn& warn) {
    if (!is_utf8(text)) {
        fail("this is not UTF-8 text; save the file as \"CSV UTF-8\"");
    }
    const FieldGrid grid(text, first_line, warn);
    const std::string typed = grid.typed_map();
    return typed.empty() ? grid.project() : read_typed_map(typed, grid.first_line());
}

std::string map_text(const Project& project, const Warn& warn) {
    const Area& area = project.only_area("make a CSV of");
    if (area.has_free_polygons()) {
        fail("a board of free polygons has no rows and columns; use --to tiles");
    }
    const OffsetCoords coords(area);
    const Rect extent = coords.extent();
    const std::vector<std::string> names =
        names_in(project.theme.terrains_of(area.terrain().values()));
    std::vector<const std::string*> fields(extent.area());
    for (const Tile tile : area.grid->tiles()) {
        fields[extent.index(coords.of(tile))] = &names[area.terrain().code(tile)];
    }
    std::vector<std::string> lost;
    if (area.layout.tile != TileShape::Square) {
        lost.emplace_back("the shape of the tiles");
    }
    if (likeliest_palette(names) != project.theme.palette) {
        lost.emplace_back("the palette");
    }
    warn_of_omissions(project, {.format = "CSV"}, warn, std::move(lost));
    std::string text;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        text += fields[index] != nullptr ? *fields[index] : "";
        text += (index + 1) % extent.width() == 0 ? '\n' : ',';
    }
    return text;
}

}  // namespace tw::csv
