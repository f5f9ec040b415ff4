// What the files of outside programs held, so that a run can tell when a program has changed.

#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

struct FilePrint {
    // In place of a hash: a program looked for the file in vain, or writes it itself.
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
    std::string bot;  // Its label; empty for a referee.
};

// From the log that file_observer.hpp describes.
OpenedFiles own_files_in(std::string_view log);

// `name` is a path, or a program on the PATH.
FilePrint file_print(const std::string& name, const std::string& bot = "");

// Notices a change to those files while a run is going, at the cost of a stat() for each.
// Every function fails, naming the file, if one no longer holds what it did.
class FileWatch {
public:
    explicit FileWatch(std::span<const FilePrint> prints = {});

    // Both return whether there is more to store than before.
    bool add(const FilePrint& print);
    bool add(const OpenedFiles& opened);

    void check();

    std::vector<FilePrint> prints() const;

private:
    struct Watched {
        FilePrint print;
        std::string path;
        std::string stamp;  // Of the file when it last held what it should.
    };

    std::map<std::string, Watched> files_;  // By name.
};

}  // namespace tw
