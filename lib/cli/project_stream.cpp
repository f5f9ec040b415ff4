#include "cli/project_stream.hpp"

#include <algorithm>

#include "cli/console.hpp"
#include "cli/registry.hpp"
#include "project/document.hpp"
#include "replay/replay.hpp"

namespace tw::cli {
namespace {

void read_into(Input& input, const ProjectStream::PendingDocument& pending) {
    const Json json = pending.raw.is_json() ? pending.raw.json() : Json();
    const bool is_replay = is_document_of(json, kReplayKind);
    const bool is_snapshot = is_document_of(json, kSnapshotKind);
    input.original = is_replay || is_snapshot ? std::nullopt : pending.original();
    if (is_replay && pending.is_for_drawing) {
        Recording recording = read_recording(JsonView(json));
        recording.film.board = open_project(std::move(recording.film.board));
        input.recording = std::make_shared<Recording>(std::move(recording));
        input.project =
            FilmPlayer(input.recording->film).frame_at(input.recording->film.ticks).board;
        return;
    }
    // A snapshot's view is just what a picture should show, so there is nothing to warn of.
    const Warn warn =
        is_snapshot && pending.is_for_drawing ? [](const std::string& /*text*/) {} : input.warn;
    Imported imported = import_project({pending.raw, json, warn, pending.is_for_drawing});
    input.project = std::move(imported.project);
    input.format = imported.format.name;
}

}  // namespace

ProjectStream::ProjectStream(const StreamFlags& streams)
    : reader_(input_paths(streams)),
      keep_going_(streams.keep_going),
      strict_(streams.strict),
      is_for_drawing_(streams.is_for_drawing) {}

std::optional<ProjectStream::PendingDocument> ProjectStream::read() {
    try {
        std::optional<RawDocument> raw = reader_.next();
        if (!raw) {
            return std::nullopt;
        }
        return PendingDocument{.raw = std::move(*raw),
                               .number = ++count_,
                               .strict = strict_,
                               .is_for_drawing = is_for_drawing_};
    } catch (const Error&) {
        return PendingDocument{.failure = std::current_exception()};
    }
}

void ProjectStream::process(PendingDocument& pending, const std::function<void(Input&)>& use) {
    if (pending.failure) {
        return;
    }
    try {
        const Warn keep = [&](const std::string& text) { pending.warnings.push_back(text); };
        const std::string place = pending.raw.place();
        Input input{{}, pending.number, place, warn_at(place, keep)};
        input.complain =
            warn_at(place, [&](const std::string& text) { pending.complaints.push_back(text); });
        at_place(place, [&] { read_into(input, pending); });
        if (pending.strict) {
            input.warn = fail_strictly;
            std::ranges::for_each(pending.warnings, fail_strictly);
        }
        at_place(place, [&] { use(input); });
    } catch (const Error&) {
        pending.failure = std::current_exception();
    }
}

void ProjectStream::process_json(PendingDocument& pending, const char* kind,
                                 const std::function<void(JsonView)>& use) {
    if (pending.failure) {
        return;
    }
    try {
        at_place(pending.raw.place(), [&] {
            if (!pending.raw.is_json()) {
                fail("wrong kind of document: expected a {}, found text that is not JSON", kind);
            }
            const Json document = pending.raw.json();
            use(JsonView(document));
        });
    } catch (const Error&) {
        pending.failure = std::current_exception();
    }
}

bool ProjectStream::report(const PendingDocument& pending) {
    if (!pending.failure) {
        std::ranges::for_each(pending.warnings, report_warning);
        std::ranges::for_each(pending.complaints, report_error);
        any_failed_ |= !pending.complaints.empty();
        any_succeeded_ = true;
        return true;
    }
    try {
        std::rethrow_exception(pending.failure);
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
    while (std::optional<PendingDocument> pending = read()) {
        process(*pending, use);
        if (report(*pending)) {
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

Project read_one_map(const std::string& path, bool strict) {
    ProjectStream stream({.inputs = {path}, .strict = strict});
    Project map;
    stream.take_next([&](Input& input) { map = std::move(input.project); });
    stream.take_next([](const Input& /*second*/) {
        fail("this is a second map where one is needed; give each a file of its own");
    });
    return map;
}

}  // namespace tw::cli
