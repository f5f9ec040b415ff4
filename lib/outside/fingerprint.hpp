// Hashes of the files of outside programs, by which a run can tell that a program has changed.

#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

struct FileFingerprint {
    // These stand for the hash of a file that a program looked for in vain, or writes itself.
    static constexpr std::string_view kAbsent = "absent";
    static constexpr std::string_view kWritten = "written";

    std::string name;  // Relative, if it lies in the current directory.
    std::string hash;
    std::string bot;  // The label of the first bot that used it, if one did.

    bool has_content() const { return hash != kAbsent && hash != kWritten; }
};

// What a program opened, apart from the system's files and caches.
struct OpenedFiles {
    std::set<std::string> read;
    std::set<std::string> written;
    std::string bot;  // The program's label, which is empty for a referee.
};

// Whether an absolute path is part of the system or of an installed tool, for a user who is `here`.
bool is_system_file(const std::filesystem::path& path, const std::filesystem::path& here);

// Reads the log that file_observer.hpp describes.
OpenedFiles parse_file_log(std::string_view log);

// Hashes a file, given by its path or as a program on the PATH. Fails if it cannot be read.
FileFingerprint fingerprint_file(const std::string& name, const std::string& bot = "");

// Notices a change to those files while a run is going, at the cost of a stat() for each.
// Every function fails, naming the file, if one no longer holds what it did.
class FileWatch {
public:
    explicit FileWatch(std::span<const FileFingerprint> fingerprints = {});

    // Both return whether there is more to store than before.
    bool add(const FileFingerprint& fingerprint);
    bool add(const OpenedFiles& opened);

    void check();

    std::vector<FileFingerprint> fingerprints() const;

private:
    struct Watched {
        FileFingerprint fingerprint;
        std::string path;
        std::string stamp;  // Its inode, size and time when its hash last matched.
    };

    std::map<std::string, Watched> files_;  // By name.
};

}  // namespace tw
