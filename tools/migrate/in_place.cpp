#include "migrate/in_place.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/console.hpp"
#include "cli/registry.hpp"
#include "io/compression.hpp"
#include "json/parser.hpp"
#include "project/document.hpp"

namespace tw::cli {
namespace {

// Layout and comments are no reason to touch a file, unless --pretty asks for a layout.
bool differs(const RawDocument& old_document, const std::string& text, bool pretty) {
    const bool both_json = old_document.is_json() && text.starts_with('{');
    return both_json && !pretty ? old_document.json() != parse_json(text)
                                : trim(old_document.text) != trim(text);
}

Imported import_map(const RawDocument& document) {
    const Json json = document.is_json() ? document.json() : Json();
    if (is_document_of(json, kReplayKind) || is_document_of(json, kSnapshotKind)) {
        fail("a replay or snapshot cannot be rewritten as a map; it opens as it is");
    }
    return import_project({document, json, warn_at(document.place(), report_warning)});
}

// Returns the file's new text, or nothing if it is up to date. A format that does not round-trip
// always is.
std::optional<std::string> rewritten(const std::string& path, const StreamFlags& streams,
                                     const Format* format, const Repair& repair,
                                     const Warn& complain) {
    DocumentReader reader({path});
    std::string whole;
    bool changed = false;
    while (const std::optional<RawDocument> document = reader.next()) {
        Imported imported = at_place(document->place(), [&] { return import_map(*document); });
        Project& project = imported.project;
        const Warn warn = warn_at(document->place(), report_warning);
        if (repair) {
            at_place(document->place(),
                     [&] { repair(project, warn, warn_at(document->place(), complain)); });
        }
        const Format& target = format != nullptr ? *format : imported.format;
        const bool pretty = streams.pretty || document->text.find('\n') != std::string::npos;
        std::string text = target.round_trips ? "" : document->text + '\n';
        if (target.round_trips) {
            const ExportJob job{pretty ? JsonStyle::Pretty : JsonStyle::Compact, warn,
                                [&](std::string_view piece) { text += piece; }};
            at_place(document->place(), [&] { target.write(project, job); });
        }
        changed |= differs(*document, text, streams.pretty);
        whole += text;
    }
    return changed ? std::optional(whole) : std::nullopt;
}

// Returns what was done.
std::string migrate_file(const std::string& path, const StreamFlags& streams, const Format* format,
                         const Repair& repair, const Warn& complain) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        fail("{}: there is no ordinary file of this name to rewrite", path);
    }
    const std::optional<std::string> text = rewritten(path, streams, format, repair, complain);
    if (!text) {
        return "up to date";
    }
    AtomicFile replacement(path);
    replacement.file().write(wants_gzip(path) ? gzip(*text) : *text);
    const std::string backup = back_up(path);
    replacement.commit();
    return "rewritten; the old file is " + backup;
}

}  // namespace

void migrate_in_place(const StreamFlags& streams, const Format* format, const Repair& repair) {
    const bool is_piped = streams.inputs.empty() || std::ranges::count(streams.inputs, "-") > 0;
    refuse_if(is_piped || !streams.output.empty(),
              "--in-place needs the names of files, and cannot go with -o");
    if (format != nullptr && !format->round_trips) {
        throw UsageError(
            fmt::format("--to {} does not hold the whole map in one file, so it cannot replace one",
                        format->name));
    }
    bool failed = false;
    const Warn complain = [&](const std::string& message) {
        report_error(message);
        failed = true;
    };

    std::string report;
    for (const std::string& path : streams.inputs) {
        try {
            report +=
                printable(path + ": " + migrate_file(path, streams, format, repair, complain)) +
                '\n';
        } catch (const Error& error) {
            complain(error.what());
        }
    }
    // Only now, so that a closed pipe cannot leave files undone.
    File::standard_output().write(report);
    if (failed) {
        throw Exit(ExitStatus::BadInput);
    }
}

}  // namespace tw::cli
