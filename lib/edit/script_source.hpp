// Reads scripts into one flat list of statements, with parameters filled in and includes expanded.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/script.hpp"
#include "core/text.hpp"
#include "edit/language.hpp"

namespace tw {

// Returns the names of the scripts that are compiled in from a folder, such as "examples/presets/".
std::vector<std::string> built_in_scripts(std::string_view folder);

// The recipes are the scripts of examples/recipes, compiled in.
std::vector<std::string> recipe_names();
std::string_view recipe_text(std::string_view name);

// The rows of `param` and `include`, which are carried out here and never run.
std::span<const EditCommand> source_commands();

class ScriptSource {
public:
    // That of a statement's script; none on the command line.
    using Folder = std::optional<std::filesystem::path>;

    explicit ScriptSource(EditLanguage language) : language_(std::move(language)) {}

    // Takes NAME=VALUE, which replaces the default of a parameter that is declared later.
    void set_parameter(std::string_view assignment);

    // Fails if a parameter was set that no script has declared.
    void check_parameters() const;

    // These check each command's name and shape at once. `source` is for messages.
    void add_text(std::string_view text, const std::string& source);
    void add_file(const std::string& path);
    void add_file_or_recipe(const std::string& name);

    bool empty() const { return statements_.empty(); }

    // Whether it begins with `board`, and so needs no project to work on.
    bool makes_board() const;

    const EditLanguage& language() const { return language_; }
    std::span<const Statement> statements() const { return statements_; }
    const Folder& folder(std::size_t index) const { return folders_[index]; }

private:
    void add_script(std::string_view text, const std::string& source, const Folder& folder);
    void add(Statement statement, const Folder& folder);
    void declare(const Statement& statement);
    void include(const Statement& statement, const Folder& folder);

    EditLanguage language_;
    std::vector<Statement> statements_;
    std::vector<Folder> folders_;
    std::vector<ScriptSetting> given_;  // Values for parameters that are yet to be declared.
    Placeholders parameters_;           // Those that are in force.
    std::set<std::string> declared_;
    int depth_ = 0;
    int includes_ = 0;
};

}  // namespace tw
