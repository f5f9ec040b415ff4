// simbattle playtest: a board played on by hand, from a script or at a prompt.

#include "cli/module.hpp"

#include <iostream>

#include "cli/console.hpp"
#include "cli/project_stream.hpp"
#include "games/playtest/commands.hpp"
#include "io/text_source.hpp"
#include "project/project_json.hpp"

namespace tw::playtest {
namespace {

using namespace cli;

struct PlaytestFlags {
    StreamFlags streams;
    std::string script;
    std::optional<Seed> seed;
};

bool ends_playtest(const Statement& statement) {
    return statement.verb == "quit" || statement.verb == "exit";
}

// A board may be anyone's, so its ids and log must not steer the terminal.
std::string as_lines(std::string_view answer) {
    std::string lines;
    for (const std::string_view line : split(answer, '\n')) {
        lines += printable(line) + '\n';
    }
    return lines;
}

std::string play_script(PlaytestState& state, const std::string& path) {
    std::string answers;
    for (const Statement& statement :
         parse_script(read_text(path), path == "-" ? "standard input" : path)) {
        if (ends_playtest(statement)) {
            break;
        }
        answers += as_lines(at_place(statement.place, [&] { return perform(state, statement); }));
    }
    return answers;
}

// A mistake is reported and play goes on. Prompts and answers go to standard error, which leaves
// standard output to the position.
void play_at_prompt(PlaytestState& state) {
    std::cerr << "Type help for the commands, and quit to end.\n";
    for (std::string line; std::cerr << "> " && std::getline(std::cin, line);) {
        try {
            const std::optional<Statement> statement = parse_statement(line, "typed");
            if (statement && ends_playtest(*statement)) {
                return;
            }
            std::cerr << (statement ? as_lines(perform(state, *statement)) : "");
        } catch (const Error& error) {
            report_error(error.what());
        }
    }
    std::cerr << '\n';
}

PlaytestState load_playtest(const PlaytestFlags& flags, std::optional<Original>& original) {
    const bool board_is_piped = flags.streams.inputs.empty() || flags.streams.inputs.front() == "-";
    refuse_if(board_is_piped && (flags.script.empty() || flags.script == "-"),
              "the board and the commands cannot both be on standard input; name a BOARD or give "
              "--script");
    ProjectStream input(flags.streams);
    std::unique_ptr<PlaytestState> state;
    input.take_next([&](Input& board) {
        original = board.original;
        state = std::make_unique<PlaytestState>(std::move(board.project), flags.seed);
    });
    input.take_next(
        [](const Input& /*second*/) { fail("a playtest takes one board, and this is a second"); });
    return std::move(*state);
}

void run_playtest(const PlaytestFlags& flags) {
    std::optional<Original> original;
    PlaytestState state = load_playtest(flags, original);
    Output position(flags.streams.output, Content::Lines);
    std::string answers;
    if (flags.script.empty() && File::standard_input().is_terminal()) {
        play_at_prompt(state);
    } else {
        answers = play_script(state, flags.script.empty() ? "-" : flags.script);
    }
    if (!flags.streams.output.empty()) {
        const Project saved = state.position();
        position.write({1, saved.name, saved.seed(), original},
                       json_line(project_json(saved), flags.streams.style()));
        position.finish();
    }
    if (flags.streams.output != "-") {
        File::standard_output().write(answers);
    }
}

void declare_playtest(Command& command) {
    auto& flags = command.settings<PlaytestFlags>();
    command
        .argument("BOARD", "A board, or a saved position to go on from", each(flags.streams.inputs))
        .option("--script FILE", "The commands (default: standard input, or a prompt)",
                path(flags.script))
        .option("-o,--output PATH", "Save the final position; - prints it in place of the answers",
                path(flags.streams.output))
        .flag("--pretty", "Lay JSON out so that it diffs well", flags.streams.pretty)
        .list("commands", command_help)
        .examples({"simbattle playtest chess.json -o game.json",
                   "boardgen --preset chess | simbattle playtest --script opening.txt -o - | "
                   "render -o opening.png"})
        .action([&flags] { run_playtest(flags); });
    add_seed_flag(command, flags.seed);
}

}  // namespace

cli::Module make_module() {
    return {.play_commands = {
                {"playtest", "Move pieces and roll dice on a board, by hand", declare_playtest}}};
}

}  // namespace tw::playtest
