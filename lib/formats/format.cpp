#include "formats/format.hpp"

#include "project/document.hpp"
#include "project/project_json.hpp"

namespace tw {
namespace {

Project read_own_document(const ImportJob& job) {
    const JsonView json(job.json);
    for (const auto& [kind, part] : {std::pair(kReplayKind, "map"), {kSnapshotKind, "view"}}) {
        if (is_document_of(job.json, kind)) {
            check_document(json, kind);
            job.warn(fmt::format("this is a {}, of which only the {} is used", kind, part));
            return read_project(json[part]);
        }
    }
    return read_project(json);
}

void write_own_document(const Project& project, const ExportJob& job) {
    job.write(json_line(project_json(project), job.style));
}

constexpr Format kProjectFormat = {
    .name = "project",
    .summary = "Tilewright's own document",
    .recognizes = [](const ImportJob& job) { return is_tilewright_document(job.json); },
    .read = read_own_document,
    .write = write_own_document,
    .round_trips = true};

}  // namespace

const Format& project_format() {
    return kProjectFormat;
}

std::string ImportJob::quoted_first_line() const {
    return quote(std::string_view(document.text).substr(0, document.text.find('\n')));
}

std::string ImportJob::file_name() const {
    return printable(file_stem(document.source));
}

const Format& format_of(const ImportJob& job, std::span<const Format> formats) {
    for (const Format& format : formats) {
        if (format.recognizes != nullptr && format.recognizes(job)) {
            return format;
        }
    }
    const RawDocument& document = job.document;
    if (job.json.get_if<Json::Array>() != nullptr) {
        fail("wrong kind of document: expected a project, found a list that holds none");
    }
    if (document.is_json()) {
        fail(
            "wrong kind of document: this JSON is not a project, nor in any format that migrate(1) "
            "lists");
    }
    if (document.text.starts_with("# ") || document.text.starts_with("board")) {
        fail("line {}: not a map; an edit script is run with boardgen edit --script",
             document.line);
    }
    fail("line {}: not a project, nor a map in any format that migrate(1) lists: it begins {}",
         document.line, job.quoted_first_line());
}

}  // namespace tw
