#include "edit/editor.hpp"

#include <algorithm>

#include "core/history.hpp"
#include "edit/commands.hpp"
#include "edit/room.hpp"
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

void travel(History<Project>& history, Workbench& bench, const Statement& statement) {
    bench.settle();
    for (std::int64_t left = steps_in_history(statement); left > 0; --left) {
        if (statement.verb == "undo") {
            history.undo(bench.project);
        } else {
            history.redo(bench.project);
        }
    }
    if (bench.area_index >= bench.project.areas.size()) {
        bench.area_index = 0;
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
    const std::string measured = measured_state(project);
    Workbench bench(std::move(project), language_.layer_values);
    History<Project> history(kUndoSteps);
    const std::vector<bool> is_undoable = undoable(language_, statements_);
    const auto run_one = [&](std::size_t index) {
        const Statement& statement = statements_[index];
        const EditCommand& command = language_.command_for(statement);
        if (command.effect == Effect::History) {
            travel(history, bench, statement);
            return;
        }
        if (is_undoable[index]) {
            bench.settle();
            history.remember(bench.project);
        } else if (command.effect != Effect::Mode) {
            history.forget();
        }
        if ((command.effect == Effect::Stroke || command.name == "symmetry") &&
            bench.area().is_infinite()) {
            make_room(bench, std::span(statements_).subspan(index));
        }
        command.run(bench, {statement, folders_[index], warn_at(statement.place, warn)});
    };
    for (std::size_t index = 0; index < statements_.size(); ++index) {
        at_place(statements_[index].place, [&] { run_one(index); });
    }
    bench.settle();
    drop_outdated_measures(bench.project, measured, warn);
    return std::move(bench.project);
}

std::string Step::file(const std::string& name) const {
    if (!folder) {
        return name;
    }
    check_reference(*folder, *folder / name);
    return *folder / name;
}

}  // namespace tw
