// Runs edit scripts on projects.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/script.hpp"
#include "edit/context.hpp"
#include "project/project.hpp"

namespace tw {

class EditScript {
public:
    explicit EditScript(EditLanguage language = {}) : language_(std::move(language)) {}

    // Both check each command's name and shape at once. `source` is for messages.
    void add_text(std::string_view text, const std::string& source);
    void add_file(const std::string& path);

    bool empty() const { return statements_.empty(); }

    // Whether it begins with `board`, and so needs no project to work on.
    bool makes_board() const;

    // Returns the edited project. Errors and warnings name their line. Many threads may run one
    // script.
    Project run(Project project, const Warn& warn) const;

private:
    EditLanguage language_;
    std::vector<Statement> statements_;
    std::vector<std::optional<std::filesystem::path>> folders_;  // Of each statement's script.
};

}  // namespace tw
