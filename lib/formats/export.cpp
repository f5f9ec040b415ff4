#include "formats/export.hpp"

#include "formats/csv_map.hpp"
#include "formats/manavoxel.hpp"
#include "formats/protogames_writer.hpp"
#include "formats/share_link.hpp"
#include "formats/theme_files.hpp"
#include "formats/tiled_writer.hpp"
#include "formats/uvtt.hpp"
#include "formats/views.hpp"
#include "project/project_json.hpp"

namespace tw {
namespace {

std::string write_project(const Project& project, JsonStyle style, const Warn& /*warn*/) {
    return json_line(project_json(project), style);
}

void write_tiles(const Project& project, const ExportJob& job) {
    write_tile_lines(project, job.style, job.write, job.warn);
}

std::string write_csv(const Project& project, JsonStyle /*style*/, const Warn& warn) {
    return csv_text(project, warn);
}

std::string write_text(const Project& project, JsonStyle /*style*/, const Warn& warn) {
    return map_text(project, warn);
}

std::string write_protogames(const Project& project, JsonStyle style, const Warn& warn) {
    return json_line(protogames_json(project, warn), style);
}

std::string write_manavoxel(const Project& project, JsonStyle style, const Warn& warn) {
    return json_line(manavoxel_json(project, warn), style);
}

std::string write_link(const Project& project, JsonStyle /*style*/, const Warn& warn) {
    return share_link(project, warn) + "\n";
}

// The custom ones, or else the project's palette.
std::string write_themes(const Project& project, JsonStyle style, const Warn& /*warn*/) {
    std::string lines;
    for (const Palette& palette : project.theme.custom_palettes) {
        lines += palette.terrains.empty() ? "" : json_line(tile_theme_file(palette), style);
    }
    const Palette& own = project.theme.find_palette(project.theme.palette);
    if (lines.empty() && own.terrains.empty()) {
        fail("the project names the theme {} but does not hold it", quote(own.name));
    }
    return lines.empty() ? json_line(tile_theme_file(own), style) : lines;
}

std::string write_item_sets(const Project& project, JsonStyle style, const Warn& /*warn*/) {
    if (project.theme.custom_item_sets.empty()) {
        fail("the project has no item set of its own to export");
    }
    std::string lines;
    for (const ItemSet& set : project.theme.custom_item_sets) {
        lines += json_line(item_set_file(set), style);
    }
    return lines;
}

// For a format that is made in one piece.
template <std::string (*Text)(const Project&, JsonStyle, const Warn&)>
void whole(const Project& project, const ExportJob& job) {
    job.write(Text(project, job.style, job.warn));
}

constexpr auto kFormats = std::to_array<ExportFormat>({
    {.name = "project",
     .summary = "Tilewright's own document",
     .write = whole<write_project>,
     .is_readable = true},
    {.name = "tiles",
     .summary = "A line of JSON for each tile",
     .write = write_tiles,
     .is_bulky = true},
    {.name = "text",
     .summary = "Rows of characters",
     .write = whole<write_text>,
     .sharing = Sharing::Paragraphs},
    {.name = "csv",
     .summary = "Names of terrains, for a spreadsheet",
     .write = whole<write_csv>,
     .sharing = Sharing::Paragraphs},
    {.name = "tmj",
     .summary = "A Tiled map in JSON",
     .write = write_tmj,
     .sharing = Sharing::Alone},
    {.name = "tmx", .summary = "A Tiled map in XML", .write = write_tmx, .sharing = Sharing::Alone},
    {.name = "uvtt",
     .summary = "A picture with walls, doors and lights, for virtual tabletops",
     .write = write_uvtt,
     .sharing = Sharing::Alone},
    {.name = "protogames",
     .summary = "A Protogames file, format 8",
     .write = whole<write_protogames>,
     .is_readable = true},
    {.name = "link",
     .summary = "A Protogames share link",
     .write = whole<write_link>,
     .is_readable = true},
    {.name = "manavoxel",
     .summary = "A pixel world as ManaVoxel stores it",
     .write = whole<write_manavoxel>,
     .is_readable = true},
    {.name = "theme",
     .summary = "The tile themes, as Protogames theme files",
     .write = whole<write_themes>},
    {.name = "items",
     .summary = "The item sets, as Protogames item-set files",
     .write = whole<write_item_sets>},
});

}  // namespace

std::span<const ExportFormat> export_formats() {
    return kFormats;
}

}  // namespace tw
