#include "edit/editor.hpp"

#include <algorithm>
#include <map>

#include "core/hash.hpp"
#include "core/history.hpp"
#include "edit/commands.hpp"
#include "edit/infinite_board.hpp"
#include "edit/number_range.hpp"
#include "io/references.hpp"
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

void note_in_history(History<Project>& history, EditContext& context, Effect effect,
                     bool is_undoable) {
    if (is_undoable) {
        context.flush();
        history.remember(context.project);
    } else if (effect != Effect::Mode) {
        history.forget();
    }
}

bool may_name_tiles(const EditCommand& command) {
    return command.effect == Effect::Stroke || command.name == "symmetry" ||
           command.name == "require";
}

// Runs a step, and returns why it rejects the draft, if it does. Before chance has had a part,
// every draft would be the same, so a rejection is an error.
std::string rejection_of(const EditCommand& command, EditContext& context, const Step& step) {
    try {
        command.run(context, step);
    } catch (const Rejection& rejection) {
        if (!context.has_used_chance()) {
            throw;
        }
        return rejection.what();
    }
    return {};
}

// A step's random numbers depend on its words, and on how many steps before it have the same. So
// adding, removing or changing one step leaves the numbers of the others as they were.
std::vector<std::uint64_t> random_streams(std::span<const Statement> statements) {
    std::map<std::uint64_t, std::int64_t> seen;
    std::vector<std::uint64_t> streams;
    for (const Statement& statement : statements) {
        Hasher hasher;
        hasher.add(statement.verb);
        for (const std::string& word : statement.words) {
            hasher.add(word);
        }
        const std::int64_t earlier = seen[hasher.value()]++;
        streams.push_back(hasher.add(earlier).value());
    }
    return streams;
}

int usual_drafts(const Project& project) {
    constexpr std::int64_t kFewest = 20;
    constexpr std::int64_t kMost = 1000;
    constexpr std::int64_t kTilesInAll = 2'500'000;
    return static_cast<int>(std::clamp(kTilesInAll / (project.tile_count() + 1), kFewest, kMost));
}

ScriptSource source_of(std::string_view text, const std::string& name, EditLanguage language) {
    ScriptSource source(std::move(language));
    source.add_text(text, name);
    return source;
}

// Counts the drafts that each statement has rejected.
class Rejections {
public:
    void add(const Statement& statement, const std::string& reason) {
        Entry& entry = entries_[&statement];
        entry = {entry.count + 1, reason};
    }

    [[noreturn]] void give_up(int drafts, Seed seed) const {
        const auto& [statement, worst] = *std::ranges::max_element(
            entries_, {}, [](const auto& entry) { return entry.second.count; });
        fail(
            "{}: seed {} gave no map in {}, and this failed {} (the last: {}); ask for less, or "
            "allow more with --drafts",
            statement->place, seed, count_of(drafts, "draft"), count_of(worst.count, "time"),
            worst.last_reason);
    }

private:
    struct Entry {
        int count = 0;
        std::string last_reason;
    };

    std::map<const Statement*, Entry> entries_;
};

}  // namespace

// How one draft has ended.
struct EditScript::Attempt {
    std::vector<std::string> warnings;
    std::vector<Project> steps;
    const Statement* rejected_by = nullptr;
    std::string reason;
};

EditScript::EditScript(ScriptSource source)
    : source_(std::move(source)),
      is_undoable_(undoable(source_.language(), source_.statements())),
      streams_(random_streams(source_.statements())),
      prepared_(source_.statements().size()),
      text_([this] { return Json::array_of(source_.statements(), statement_text); }) {
    for (const Statement& statement : source_.statements()) {
        commands_.push_back(&source_.language().command_for(statement));
    }
}

EditScript::EditScript(std::string_view text, const std::string& name, EditLanguage language)
    : EditScript(source_of(text, name, std::move(language))) {}

Project EditScript::run(const Project& project, const Warn& warn, const RunOptions& options) const {
    const std::string measured = measures_fingerprint(project);
    Rejections rejections;
    for (int number = 1;; ++number) {
        EditContext context(project, source_.language().layer_values, adjacency_);
        context.script_seed = options.seed;
        context.is_generator = options.is_generator;
        Attempt attempt = make_draft(context, number, options);
        if (attempt.rejected_by == nullptr) {
            std::ranges::for_each(attempt.warnings, warn);
            context.flush();
            drop_outdated_measures(context.project, measured, warn);
            record(context, number, options);
            if (options.steps != nullptr) {
                *options.steps = std::move(attempt.steps);
            }
            return std::move(context.project);
        }
        rejections.add(*attempt.rejected_by, attempt.reason);
        if (number >=
            (options.most_drafts > 0 ? options.most_drafts : usual_drafts(context.project))) {
            rejections.give_up(number, options.seed);
        }
    }
}

EditScript::Attempt EditScript::make_draft(EditContext& context, int number,
                                           const RunOptions& options) const {
    const std::span<const Statement> statements = source_.statements();
    Attempt attempt;
    const Warn keep = [&](const std::string& message) { attempt.warnings.push_back(message); };
    History<Project> history(kUndoSteps);
    const auto run_one = [&](std::size_t index) {
        const Statement& statement = statements[index];
        const EditCommand& command = *commands_[index];
        if (command.effect == Effect::History) {
            undo_or_redo(history, context, statement);
            return;
        }
        note_in_history(history, context, command.effect, is_undoable_[index]);
        context.begin_step(Random(options.seed, mix_bits(streams_[index]) + number));
        if (may_name_tiles(command) && context.area().is_infinite()) {
            extend_board(context, statements.subspan(index));
        }
        attempt.reason = rejection_of(
            command, context,
            {statement, source_.folder(index), warn_at(statement.place, keep), prepared_[index]});
    };
    for (std::size_t index = 0; index < statements.size(); ++index) {
        at_place(statements[index].place, [&] { run_one(index); });
        if (!attempt.reason.empty()) {
            attempt.rejected_by = &statements[index];
            break;
        }
        if (options.steps != nullptr && commands_[index]->effect == Effect::Stroke) {
            context.flush();
            attempt.steps.emplace_back(context.project).name = statement_text(statements[index]);
        }
    }
    return attempt;
}

void EditScript::record(EditContext& context, int drafts, const RunOptions& options) const {
    Project& project = context.project;
    if (!context.measured.empty()) {
        project.measures.set("drafts", drafts).set("required", std::move(context.measured));
    }
    if (context.takes_seed()) {
        project.origin.push_back(
            {"script", kScriptVersion, options.seed, Json::object({{"steps", *text_}})});
    }
}

std::string Step::file(const std::string& name) const {
    if (!folder) {
        return name;
    }
    check_reference(*folder, *folder / name);
    return *folder / name;
}

}  // namespace tw
