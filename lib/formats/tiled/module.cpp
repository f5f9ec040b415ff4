// Tiled's maps, in JSON and in XML.

#include "cli/module.hpp"

#include "formats/tiled/artwork.hpp"
#include "formats/tiled/cli/tileset_flags.hpp"
#include "formats/tiled/model/xml.hpp"
#include "formats/tiled/reader.hpp"
#include "formats/tiled/writer.hpp"

namespace tw::tiled {
namespace {

Project import_map(const Json& map, const ImportJob& job) {
    return read_map(JsonView(map), job.document.source,
                    job.is_for_drawing ? KeepArtwork::Always : KeepArtwork::IfNeeded, job.warn);
}

Project read_tmx(const ImportJob& job) {
    return import_map(read_xml(job.document.text, job.document.line), job);
}

constexpr Format kTmj = {
    .name = "tmj",
    .summary = "A Tiled map in JSON",
    .recognizes = [](const ImportJob& job) { return is_json_document(job.json); },
    .read = [](const ImportJob& job) { return import_map(job.json, job); },
    .write = write_tmj,
    .framing = Framing::Alone,
    .is_file_extension = true,
    .has_tilesets = true};

constexpr Format kTmx = {.name = "tmx",
                         .summary = "A Tiled map in XML",
                         .recognizes = [](const ImportJob& job) { return job.document.is_xml(); },
                         .read = read_tmx,
                         .write = write_tmx,
                         .framing = Framing::Alone,
                         .is_file_extension = true,
                         .has_tilesets = true};

}  // namespace

cli::Module make_module() {
    return {.formats = {kTmj, kTmx},
            .make_adapter = make_adapter,
            .edit_commands = edit_commands(),
            .open = open_artwork};
}

}  // namespace tw::tiled
