// Runs edit scripts on projects.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/script.hpp"
#include "project/project.hpp"

namespace tw {

class EditScript {
public:
    // Both check each command's name and shape at once. `source` is for messages.
    void add_text(std::string_view text, const std::string& source);
    void add_file(const std::string& path);

    bool empty() const { return entries_.empty(); }

    // Whether it begins with `board`, and so needs no project to work on.
    bool makes_board() const;

    // Errors and warnings name the line.
    Project run(Project project, const Warn& warn) const;

private:
    struct Entry {
        Statement statement;
        std::filesystem::path folder;
    };

    std::vector<Entry> entries_;
};

// Every command with its usage.
std::string edit_help();

}  // namespace tw
