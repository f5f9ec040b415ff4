// Tiled's maps, in JSON and in XML.

#include "cli/module.hpp"

#include "formats/tiled/model/xml.hpp"
#include "formats/tiled/reader.hpp"
#include "formats/tiled/writer.hpp"

namespace tw::tiled {
namespace {

Project import_map(const Json& map, const ImportJob& job) {
    return read_tiled(JsonView(map), job.document.source,
                      job.is_for_drawing ? KeepArtwork::Always : KeepArtwork::IfNeeded, job.warn);
}

constexpr Format kTmj = {.name = "tmj",
                         .summary = "A Tiled map in JSON",
                         .recognizes = [](const ImportJob& job) { return is_tiled_file(job.json); },
                         .read = [](const ImportJob& job) { return import_map(job.json, job); },
                         .write = write_tmj,
                         .sharing = Sharing::Alone,
                         .is_file_ending = true};

constexpr Format kTmx = {.name = "tmx",
                         .summary = "A Tiled map in XML",
                         .recognizes = [](const ImportJob& job) { return job.document.is_xml(); },
                         .read =
                             [](const ImportJob& job) {
                                 return import_map(read_xml(job.document.text, job.document.line),
                                                   job);
                             },
                         .write = write_tmx,
                         .sharing = Sharing::Alone,
                         .is_file_ending = true};

}  // namespace

cli::Module make_module() {
    return {.formats = {kTmj, kTmx}};
}

}  // namespace tw::tiled
