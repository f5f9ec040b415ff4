// The one rule that keeps a tool from destroying its user's files.
//
// An output may replace an input only with that input's own documents, all of them, edited. No two
// outputs may have one path. Since a map can name further inputs at any time, files that exist are
// replaced only when the tool has done all its reading.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "io/atomic_file.hpp"

namespace tw::cli {

// A breach of the rule. It is no Error, so that --keep-going cannot pass over it.
class UnsafeOutput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// The document of an input that an output's document is an edited version of.
struct Original {
    FileId file;
    std::int64_t number = 1;  // Within its file, from 1.
};

// A file that a tool writes. Without finish(), what was at the path stays as it was.
class OutputFile {
public:
    enum class Timing : std::uint8_t { AtTheEnd, AtOnceIfNew };

    // Fails if another output has this path.
    explicit OutputFile(const std::string& path);

    // Call this before writing each document. Fails if the document may not go there.
    void begin_document(const std::optional<Original>& original);
    const File& file() const;
    void finish(Timing timing);

    struct State;

private:
    std::shared_ptr<State> state_;
};

// A tool calls the first before it reads anything, and one of the others when its work has ended.
void watch_inputs();
void commit_outputs();
void discard_outputs();

// Copies the file to FILE.bak, or FILE.bak2 and so on, and returns that name.
std::string back_up(const std::string& path);

}  // namespace tw::cli
