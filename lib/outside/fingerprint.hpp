// What the files of an outside program held, so that a run can tell when the program has changed.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

struct FilePrint {
    std::string name;  // As the command spells it.
    std::string hash;
    std::string bot;  // The label of the bot that runs it, if one does.

    // `file "bot.py" of bot "new"`
    std::string description() const;
};

// The files that a command runs: its program, and any word that names a program, a script, a
// Python module or a Java class. Other files are left out, since they may be logs.
std::vector<FilePrint> command_prints(std::string_view command, const std::string& bot = "");

FilePrint file_print(const std::string& path);

// Notices a change to those files while a run is going, at the cost of a stat() for each.
class FileWatch {
public:
    explicit FileWatch(std::span<const FilePrint> prints);

    // Fails, naming the file, if one no longer holds what it did.
    void check();

private:
    struct Watched {
        FilePrint print;
        std::string path;
        std::string stamp;  // Of the file when it last held what it should.
    };

    std::vector<Watched> files_;
};

}  // namespace tw
