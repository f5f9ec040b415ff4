// A file that appears whole or not at all. It is written under a temporary name and then renamed.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "io/file.hpp"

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
    // The path with its links followed. Empty for a device or pipe.
    const std::filesystem::path& destination() const { return destination_; }

    // Ends the writing, so that many files can wait for their commit.
    void close();
    // Moves the file to its destination.
    void commit();

private:
    struct Entry;
    friend void remove_unfinished_files();

    File open(const std::string& path);

    std::filesystem::path destination_;
    Entry* entry_ = nullptr;  // In the list of unfinished files, until the commit.
    std::string temporary_;
    File file_;
};

// Replaces the file at `path`, atomically.
void write_file(const std::string& path, std::string_view bytes);

// Deletes the temporary files of all uncommitted AtomicFiles. Safe in a signal handler.
void remove_unfinished_files();

}  // namespace tw
