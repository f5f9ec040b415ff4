#include "cli/project_stream.hpp"

#include <algorithm>

#include "cli/console.hpp"
#include "formats/import.hpp"
#include "project/document.hpp"
#include "replay/replay.hpp"

namespace tw::cli {
namespace {

void read_into(Input& input, const ProjectStream::Passage& passage, const Warn& warn) {
    const KeepArtwork keep = passage.shows_matches ? KeepArtwork::Always : KeepArtwork::IfNeeded;
    input.original = passage.original();
    if (!passage.raw.is_json()) {
        input.format = format_of(passage.raw);
        input.project = import_project(passage.raw, warn, keep);
        return;
    }
    at_place(input.place, [&] {
        const Json json = passage.raw.json();
        const bool is_replay = is_document_of(json, kReplayKind);
        const bool is_snapshot = is_document_of(json, kSnapshotKind);
        input.format = format_of(json);
        if (is_replay || is_snapshot) {
            input.original.reset();
        }
        if (is_replay && passage.shows_matches) {
            input.showing = std::make_shared<Showing>(read_showing(JsonView(json)));
            input.project =
                Projector(input.showing->film).frame_at(input.showing->film.ticks).board;
        } else {
            const bool is_shown = is_snapshot && passage.shows_matches;
            input.project =
                import_parsed(json, passage.raw, keep,
                              is_shown ? [](const std::string& /*text*/) {} : input.warn);
        }
    });
}

}  // namespace

ProjectStream::ProjectStream(const Streams& streams)
    : reader_(input_paths(streams)),
      keep_going_(streams.keep_going),
      strict_(streams.strict),
      shows_matches_(streams.shows_matches) {}

std::optional<ProjectStream::Passage> ProjectStream::read() {
    try {
        std::optional<RawDocument> raw = reader_.next();
        if (!raw) {
            return std::nullopt;
        }
        return Passage{.raw = std::move(*raw),
                       .number = ++count_,
                       .strict = strict_,
                       .shows_matches = shows_matches_};
    } catch (const Error&) {
        return Passage{.failure = std::current_exception()};
    }
}

void ProjectStream::process(Passage& passage, const std::function<void(Input&)>& use) {
    if (passage.failure) {
        return;
    }
    try {
        const Warn keep = [&](const std::string& text) { passage.warnings.push_back(text); };
        const std::string place = passage.raw.place();
        Input input{{}, passage.number, place, warn_at(place, keep)};
        input.complain =
            warn_at(place, [&](const std::string& text) { passage.complaints.push_back(text); });
        read_into(input, passage, keep);
        if (passage.strict) {
            input.warn = fail_strictly;
            std::ranges::for_each(passage.warnings, fail_strictly);
        }
        at_place(place, [&] { use(input); });
    } catch (const Error&) {
        passage.failure = std::current_exception();
    }
}

void ProjectStream::process_json(Passage& passage, const char* kind,
                                 const std::function<void(JsonView)>& use) {
    if (passage.failure) {
        return;
    }
    try {
        at_place(passage.raw.place(), [&] {
            if (!passage.raw.is_json()) {
                fail("wrong kind of document: expected a {}, found text that is not JSON", kind);
            }
            const Json document = passage.raw.json();
            use(JsonView(document));
        });
    } catch (const Error&) {
        passage.failure = std::current_exception();
    }
}

bool ProjectStream::report(const Passage& passage) {
    if (!passage.failure) {
        std::ranges::for_each(passage.warnings, report_warning);
        std::ranges::for_each(passage.complaints, report_error);
        any_failed_ |= !passage.complaints.empty();
        any_succeeded_ = true;
        return true;
    }
    try {
        std::rethrow_exception(passage.failure);
    } catch (const Error& error) {
        if (!keep_going_) {
            throw;
        }
        report_error(error.what());
        any_failed_ = true;
    }
    return false;
}

bool ProjectStream::take_next(const std::function<void(Input&)>& use) {
    while (std::optional<Passage> passage = read()) {
        process(*passage, use);
        if (report(*passage)) {
            return true;
        }
    }
    return false;
}

void ProjectStream::finish(Output& output) const {
    if (any_succeeded_) {
        output.finish();
    }
    if (any_failed_) {
        throw Exit(ExitStatus::BadInput);
    }
}

}  // namespace tw::cli
