#include "edit/editor.hpp"

#include <algorithm>

#include "core/history.hpp"
#include "core/text_source.hpp"
#include "edit/commands.hpp"
#include "project/infinite.hpp"
#include "project/measures.hpp"

namespace tw {
namespace {

// Each step back is a copy of the project, so the depth is limited.
constexpr std::size_t kUndoSteps = 50;

const std::vector<EditCommand>& all_commands() {
    static const std::vector<EditCommand> commands = [] {
        std::vector<EditCommand> all;
        for (const auto group :
             {paint_commands(), line_commands(), setup_commands(), world_commands()}) {
            all.insert(all.end(), group.begin(), group.end());
        }
        return all;
    }();
    return commands;
}

const EditCommand& command_for(const Statement& statement) {
    const EditCommand* command =
        find_named(all_commands(), statement.verb == "paint" ? "brush" : statement.verb);
    return command != nullptr ? *command : require_named(all_commands(), statement.verb, "command");
}

// Whether a command may spread from drawn tiles that it does not name one by one.
bool spreads_from_drawn(Workbench& bench, const Statement& statement) {
    const Addresses addresses = bench.addresses();
    const bool goes_by_value = std::ranges::any_of(statement.words, [&](const std::string& word) {
        return addresses.layer_of(word) != nullptr;
    });
    const bool spreads = statement.verb == "line" || statement.verb == "box" ||
                         find_named(kLineKinds, statement.verb) != nullptr ||
                         statement.setting("size").has_value() || bench.symmetry.copies() > 1;
    return statement.verb == "fill" || (goes_by_value && spreads);
}

// An infinite board holds only its drawn tiles. This adds blank ones wherever a command may reach.
void make_room(Workbench& bench, const Statement& statement) {
    const Area& area = bench.area();
    const Layout& layout = area.layout;
    const Lattice lattice = layout.lattice();
    std::vector<Cell> drawn = cells_of(area);
    std::vector<std::string> words = statement.words;
    words.push_back(statement.setting("around").value_or(""));
    std::vector<Cell> corners = spreads_from_drawn(bench, statement) ? drawn : std::vector<Cell>();
    for (const std::string& word : words) {
        std::ranges::copy(Addresses::cells_meant(layout, word), std::back_inserter(corners));
    }
    std::vector<Cell> cells = std::move(drawn);
    for (const Cell cell : cells_around(layout, corners, kLargestBrush)) {
        cells.push_back(cell);
        for (int copy = 1; copy < bench.symmetry.copies(); ++copy) {
            cells.push_back(lattice.cell_at(
                bench.symmetry.image(copy, lattice.position(lattice.center(cell)))));
        }
    }
    bench.area() = with_cells(area, std::move(cells));
}

void run_command(const EditCommand& command, Workbench& bench, const Step& step) {
    const bool needs_room = (command.effect == Effect::Stroke || command.name == "symmetry") &&
                            bench.area().is_infinite();
    if (needs_room) {
        make_room(bench, step.statement);
    }
    command.run(bench, step);
    if (needs_room) {
        bench.area() = drawn_part(bench.area());
    }
}

void travel(History<Project>& history, Workbench& bench, const Statement& statement) {
    const std::int64_t count =
        statement.words.empty() ? 1 : checked_integer(statement.words.front(), 1, kUndoSteps);
    for (std::int64_t done = 0; done < count; ++done) {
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
        at_place(statement.place, [&] { command_for(statement).syntax.check(statement); });
        entries_.push_back({std::move(statement), {}});
    }
}

void EditScript::add_file(const std::string& path) {
    const std::size_t first = entries_.size();
    add_text(read_text(path), path == "-" ? "standard input" : path);
    for (Entry& entry : std::span(entries_).subspan(first)) {
        entry.folder = std::filesystem::path(path).parent_path();
    }
}

bool EditScript::makes_board() const {
    return !entries_.empty() && entries_.front().statement.verb == "board";
}

Project EditScript::run(Project project, const Warn& warn) const {
    const std::string measured = measured_state(project);
    Workbench bench{std::move(project)};
    History<Project> history(kUndoSteps);
    const bool remembers = std::ranges::any_of(
        entries_, [](const Entry& entry) { return entry.statement.verb == "undo"; });
    for (const Entry& entry : entries_) {
        const Statement& statement = entry.statement;
        const EditCommand& command = command_for(statement);
        at_place(statement.place, [&] {
            if (command.effect == Effect::History) {
                travel(history, bench, statement);
                return;
            }
            if (remembers && command.effect != Effect::Mode) {
                history.remember(bench.project);
            }
            run_command(command, bench, {statement, entry.folder, warn_at(statement.place, warn)});
        });
    }
    drop_outdated_measures(bench.project, measured, warn);
    return std::move(bench.project);
}

std::string edit_help() {
    return describe_commands(all_commands());
}

}  // namespace tw
