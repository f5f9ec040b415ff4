// Runs edit scripts on projects.
//
// A script that uses chance makes *drafts*, one after another from the same seed, until one meets
// all its requirements.
#pragma once

#include <deque>
#include <vector>

#include "edit/context.hpp"
#include "edit/prepared.hpp"
#include "edit/script_source.hpp"
#include "project/project.hpp"

namespace tw {

// The version of the random steps, for a project's origin.
constexpr int kScriptVersion = 1;

struct RunOptions {
    Seed seed = 0;
    int most_drafts = 0;  // With 0 it is 1,000 on a small board, and fewer on a large one.
    // Whether the script goes into the project's origin even if it has used no chance.
    bool is_generator = false;
    // If not null, this gets the map after each step that changes tiles, named after the step.
    std::vector<Project>* steps = nullptr;
};

class EditScript {
public:
    explicit EditScript(ScriptSource source);

    // A script of one text. `name` is for messages.
    EditScript(std::string_view text, const std::string& name, EditLanguage language = {});

    bool makes_board() const { return source_.makes_board(); }

    // Returns the edited project. Errors and warnings name their line. Many threads may run one
    // script.
    Project run(const Project& project, const Warn& warn, const RunOptions& options = {}) const;

private:
    struct Attempt;

    Attempt make_draft(EditContext& context, int number, const RunOptions& options) const;
    void record(EditContext& context, int drafts, const RunOptions& options) const;

    ScriptSource source_;
    // By statement.
    std::vector<const EditCommand*> commands_;
    std::vector<bool> is_undoable_;
    std::vector<std::uint64_t> streams_;
    mutable std::deque<Prepared> prepared_;

    Lazy<Json> text_;
    mutable AdjacencyCache adjacency_;
};

}  // namespace tw
