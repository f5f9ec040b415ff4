// Maps as spreadsheets.

#include "cli/module.hpp"

#include "board/typed_map.hpp"
#include "formats/csv/csv_map.hpp"

namespace tw::csv {
namespace {

// Rows of symbols are a table only if something parts them into fields.
bool is_table(const ImportJob& job) {
    const std::string_view text = job.document.text;
    const bool has_fields =
        trim(text.substr(0, text.find('\n'))).find_first_of(",;\t") != text.npos;
    return job.is_plain_text() && (has_fields || !looks_like_typed_map(text)) &&
           looks_like_map(text);
}

Project read_table(const ImportJob& job) {
    const RawDocument& document = job.document;
    if (document.number > 1) {
        job.warn(fmt::format("line {}: a new map begins here; in one map, leave no line blank",
                             document.line));
    }
    Project project = read_map(document.text, document.line, job.warn);
    project.name = job.file_name();
    return project;
}

constexpr Format kCsv = {
    .name = "csv",
    .summary = "Names of terrains, for a spreadsheet",
    .recognizes = is_table,
    .read = read_table,
    .write = [](const Project& project,
                const ExportJob& job) { job.write(map_text(project, job.warn)); },
    .framing = Framing::Paragraphs,
    .is_file_extension = true};

}  // namespace

cli::Module make_module() {
    return {.formats = {kCsv}};
}

}  // namespace tw::csv
