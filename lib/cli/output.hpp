// Where documents go: standard output, one file, or a file each. A file appears whole or not at
// all.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "cli/output_file.hpp"
#include "core/random.hpp"

namespace tw::cli {

// What {n}, {name} and {seed} stand for in a path, and which input the document may replace.
struct DocumentLabel {
    std::int64_t number = 1;
    std::string name;
    std::optional<Seed> seed;
    std::optional<Original> original;
};

enum class Content : std::uint8_t {
    Lines,       // Many documents may share a file.
    Paragraphs,  // Likewise, with a blank line between them.
    Text,        // One document to a file.
    Binary,      // Likewise, and never to a terminal.
};

inline bool wants_gzip(std::string_view path) {
    return path.ends_with(".gz");
}

// Whether files can be put beside what is written to the path: it is no pipe, device or terminal.
bool is_in_a_folder(const std::string& path);

// The path with its placeholders filled in.
std::string path_for(const std::string& pattern, const DocumentLabel& label);

// Fails if the path's ending promises a format that the tools know, other than `own`.
void check_ending(const std::string& path, std::string_view own);

class Output {
public:
    using Sink = std::function<void(std::string_view)>;

    // An empty path, or "-", is standard output.
    Output(std::string path, Content content);

    // `produce` writes the document to the file that it is given, in as many pieces as it likes.
    void write(const DocumentLabel& label, const std::function<void(const File&)>& produce);

    // These gzip the document if the path asks for that.
    void write(const DocumentLabel& label, std::string_view bytes);
    void write_pieces(const DocumentLabel& label, const std::function<void(const Sink&)>& produce);

    // A file in the document's folder. One that is there already is left as it is.
    void write_beside(const DocumentLabel& label, const std::string& name, std::string_view bytes);

    // Completes a shared file. Without this, what was at the path stays as it was.
    void finish();

    bool is_terminal() const { return shared_ != nullptr && shared_->is_terminal(); }

private:
    void write_file(const DocumentLabel& label, const std::function<void(const File&)>& produce);

    std::string path_;
    Content content_;
    std::optional<File> standard_output_;
    std::optional<OutputFile> file_;
    const File* shared_ = nullptr;  // One of those two, unless each document gets a file.
    std::int64_t written_ = 0;
};

}  // namespace tw::cli
