// The formats of Protogames: its files, its share links, and its themes.

#include "cli/module.hpp"

#include "board/theme_files.hpp"
#include "formats/protogames/project_file.hpp"
#include "formats/protogames/share_link.hpp"

namespace tw::protogames {
namespace {

constexpr Format kFile = {
    .name = "protogames",
    .summary = "A Protogames file, format 8",
    .recognizes = [](const ImportJob& job) { return is_project_file(job.json); },
    .read = [](const ImportJob& job) { return read_project_file(JsonView(job.json), job.warn); },
    .write =
        [](const Project& project, const ExportJob& job) {
            job.write(json_line(project_file_json(project, job.warn), job.style));
        },
    .round_trips = true};

// Mail programs break a long link into lines.
Project read_link(const ImportJob& job) {
    std::string link;
    for (const std::string_view line : split(job.document.text, '\n')) {
        link += trim(line);
    }
    return read_share_link(link, job.warn);
}

constexpr Format kLink = {
    .name = "link",
    .summary = "A Protogames share link",
    .recognizes =
        [](const ImportJob& job) {
            return job.is_plain_text() && is_share_link(job.document.text);
        },
    .read = read_link,
    .write = [](const Project& project,
                const ExportJob& job) { job.write(share_link(project, job.warn) + "\n"); },
    .round_trips = true};

// Writes the custom palettes, or else the project's own.
void write_themes(const Project& project, const ExportJob& job) {
    std::string lines;
    for (const Palette& palette : project.theme.custom_palettes) {
        lines += palette.terrains.empty() ? "" : json_line(tile_theme_file(palette), job.style);
    }
    const Palette& own = project.theme.find_palette(project.theme.palette);
    if (lines.empty() && own.terrains.empty()) {
        fail("the project names the theme {} but does not hold it", quote(own.name));
    }
    job.write(lines.empty() ? json_line(tile_theme_file(own), job.style) : lines);
}

void write_item_sets(const Project& project, const ExportJob& job) {
    if (project.theme.custom_item_sets.empty()) {
        fail("the project has no item set of its own to export");
    }
    for (const ItemSet& set : project.theme.custom_item_sets) {
        job.write(json_line(item_set_file(set), job.style));
    }
}

}  // namespace

cli::Module make_module() {
    return {.formats = {kFile,
                        kLink,
                        {.name = "theme",
                         .summary = "The tile themes, as Protogames theme files",
                         .write = write_themes},
                        {.name = "items",
                         .summary = "The item sets, as Protogames item-set files",
                         .write = write_item_sets}}};
}

}  // namespace tw::protogames
