// A file that appears whole or not at all: written beside its place, then renamed into it.
#pragma once

#include <string>
#include <string_view>

#include "core/file.hpp"

namespace tw {

class AtomicFile {
public:
    // A link is followed and an existing file keeps its permissions. A device or pipe, which
    // cannot be replaced, is written directly.
    explicit AtomicFile(const std::string& path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    // Without a commit, what was at the path stays as it was.
    ~AtomicFile();

    const File& file() const { return file_; }
    void commit();

private:
    File open(const std::string& path);

    std::string destination_;
    std::string temporary_;
    File file_;
};

// Replaces the file at `path`, atomically.
void write_file(const std::string& path, std::string_view bytes);

// Deletes the temporary files of all uncommitted AtomicFiles. Safe in a signal handler.
void remove_unfinished_files();

}  // namespace tw
