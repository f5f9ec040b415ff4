// Maps as rows of characters.

#include "cli/module.hpp"

#include "board/typed_map.hpp"
#include "formats/typed/writer.hpp"

namespace tw::typed {
namespace {

// Returns the text from the first row of symbols on, or nothing if more than titles come before it.
std::string_view rows_in(const RawDocument& document) {
    std::string_view rest = document.text;
    while (!rest.empty() && !looks_like_typed_map(rest)) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        if (!trim(line).empty() && !is_title_line(line)) {
            return {};
        }
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return rest;
}

Project read_rows(const ImportJob& job) {
    const RawDocument& document = job.document;
    const std::string_view rows = rows_in(document);
    const auto titles = std::ranges::count(document.text, '\n') - std::ranges::count(rows, '\n');
    if (titles > 0) {
        job.warn(fmt::format("line {}: {} is taken for a title", document.line,
                             job.quoted_first_line()));
    }
    Project project = read_typed_map(rows, document.line + titles);
    project.name = job.file_name();
    return project;
}

constexpr Format kText = {
    .name = "text",
    .summary = "Rows of characters",
    .recognizes =
        [](const ImportJob& job) { return job.is_plain_text() && !rows_in(job.document).empty(); },
    .read = read_rows,
    .write = [](const Project& project,
                const ExportJob& job) { job.write(map_text(project, job.warn)); },
    .framing = Framing::Paragraphs};

}  // namespace

cli::Module make_module() {
    return {.formats = {kText}};
}

}  // namespace tw::typed
