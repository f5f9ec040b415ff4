// Universal VTT files, which can be written but not read.

#include "cli/module.hpp"

#include "formats/uvtt/writer.hpp"

namespace tw::uvtt {
namespace {

Project refuse_to_read(const ImportJob& /*job*/) {
    fail("a UVTT file has only a picture and walls, so it cannot be read as a map");
}

constexpr Format kUvtt = {
    .name = "uvtt",
    .summary = "A picture with walls, doors and lights, for virtual tabletops",
    .recognizes = [](const ImportJob& job) { return job.json.find("line_of_sight") != nullptr; },
    .read = refuse_to_read,
    .write = write_file,
    .framing = Framing::Alone,
    .is_file_extension = true};

}  // namespace

cli::Module make_module() {
    return {.formats = {kUvtt}};
}

}  // namespace tw::uvtt
