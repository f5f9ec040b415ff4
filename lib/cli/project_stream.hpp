// The projects on a tool's input, and what becomes of a bad one: it ends the run or, with
// --keep-going, is reported and passed over.
#pragma once

#include <exception>
#include <functional>

#include "cli/streams.hpp"
#include "io/document_reader.hpp"

namespace tw::cli {

class ProjectStream {
public:
    // A document that has been read, with the messages to report when its turn comes.
    struct PendingDocument {
        RawDocument raw;
        std::int64_t number = 0;
        std::vector<std::string> warnings;
        std::vector<std::string> complaints;
        std::exception_ptr failure;
        bool strict = false;
        bool is_for_drawing = false;

        std::optional<Original> original() const {
            return raw.file ? std::optional(Original{*raw.file, raw.number}) : std::nullopt;
        }
    };

    explicit ProjectStream(const StreamFlags& streams);

    // The three steps of a document, apart so that the second can run on many threads.
    std::optional<PendingDocument> read();
    static void process(PendingDocument& pending, const std::function<void(Input&)>& use);
    bool report(const PendingDocument& pending);  // False if the document is to be passed over.

    // The second step for a stream of other documents than projects.
    static void process_json(PendingDocument& pending, const char* kind,
                             const std::function<void(JsonView)>& use);

    // Does all three steps until `use` has accepted a project. Returns false at the end of the
    // input.
    bool take_next(const std::function<void(Input&)>& use);

    // Finishes the output unless every document failed, then ends the tool if any did.
    void finish(Output& output) const;

private:
    DocumentReader reader_;
    bool keep_going_;
    bool strict_;
    bool is_for_drawing_;
    std::int64_t count_ = 0;
    bool any_succeeded_ = false;
    bool any_failed_ = false;
};

// Reads a file that must hold one map, in any format. If `strict`, a warning fails it.
Project read_one_map(const std::string& path, bool strict = false);

}  // namespace tw::cli
