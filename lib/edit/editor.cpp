#include "edit/editor.hpp"

#include <algorithm>

#include "core/history.hpp"
#include "edit/commands.hpp"
#include "edit/infinite_board.hpp"
#include "io/references.hpp"
#include "io/text_source.hpp"
#include "project/measures.hpp"

namespace tw {
namespace {

// Each step back is a copy of the project, so the depth is limited.
constexpr std::size_t kUndoSteps = 50;

std::int64_t steps_in_history(const Statement& statement) {
    return statement.words.empty() ? 1 : checked_integer(statement.words.front(), 1, kUndoSteps);
}

// Which statements a later undo may take back. Only before those is the project copied.
std::vector<bool> undoable(const EditLanguage& language, std::span<const Statement> statements) {
    std::vector<bool> marks(statements.size());
    std::int64_t steps_back = 0;
    for (auto index = std::ssize(statements) - 1; index >= 0; --index) {
        const Statement& statement = statements[index];
        const Effect effect = language.command_for(statement).effect;
        if (statement.verb == "undo") {
            steps_back += at_place(statement.place, [&] { return steps_in_history(statement); });
        } else if (steps_back > 0 && (effect == Effect::Setup || effect == Effect::Stroke)) {
            marks[index] = true;
            --steps_back;
        }
    }
    return marks;
}

void undo_or_redo(History<Project>& history, EditContext& context, const Statement& statement) {
    context.flush();
    for (std::int64_t left = steps_in_history(statement); left > 0; --left) {
        if (statement.verb == "undo") {
            history.undo(context.project);
        } else {
            history.redo(context.project);
        }
    }
    if (context.area_index >= context.project.areas.size()) {
        context.area_index = 0;
    }
}

}  // namespace

void EditScript::add_text(std::string_view text, const std::string& source) {
    for (Statement& statement : parse_script(text, source)) {
        at_place(statement.place,
                 [&] { language_.command_for(statement).syntax.check(statement); });
        statements_.push_back(std::move(statement));
        folders_.emplace_back();
    }
}

void EditScript::add_file(const std::string& path) {
    const std::size_t first = statements_.size();
    add_text(read_text(path), path == "-" ? "standard input" : path);
    std::ranges::fill(std::span(folders_).subspan(first),
                      std::filesystem::path(path).parent_path());
}

bool EditScript::makes_board() const {
    return !statements_.empty() && statements_.front().verb == "board";
}

Project EditScript::run(Project project, const Warn& warn) const {
    const std::string measured = measures_fingerprint(project);
    EditContext context(std::move(project), language_.layer_values);
    History<Project> history(kUndoSteps);
    const std::vector<bool> is_undoable = undoable(language_, statements_);
    const auto run_one = [&](std::size_t index) {
        const Statement& statement = statements_[index];
        const EditCommand& command = language_.command_for(statement);
        if (command.effect == Effect::History) {
            undo_or_redo(history, context, statement);
            return;
        }
        if (is_undoable[index]) {
            context.flush();
            history.remember(context.project);
        } else if (command.effect != Effect::Mode) {
            history.forget();
        }
        if ((command.effect == Effect::Stroke || command.name == "symmetry") &&
            context.area().is_infinite()) {
            extend_board(context, std::span(statements_).subspan(index));
        }
        command.run(context, {statement, folders_[index], warn_at(statement.place, warn)});
    };
    for (std::size_t index = 0; index < statements_.size(); ++index) {
        at_place(statements_[index].place, [&] { run_one(index); });
    }
    context.flush();
    drop_outdated_measures(context.project, measured, warn);
    return std::move(context.project);
}

std::string Step::file(const std::string& name) const {
    if (!folder) {
        return name;
    }
    check_reference(*folder, *folder / name);
    return *folder / name;
}

}  // namespace tw
