#include "games/world/script/script_runner.hpp"

#include "games/world/script/setup_commands.hpp"

namespace tw::world {
namespace {

constexpr Syntax kTestSyntax = {"NAME", 1, Syntax::kAny,
                                "Begin a test, which lasts until the next"};

[[noreturn]] void refuse_verb(std::string_view verb) {
    std::vector<std::string> names = names_in(input_commands());
    std::ranges::copy(names_in(setup_commands()), std::back_inserter(names));
    names.insert(names.end(), {"expect", "test"});
    throw Error(unknown_name("command", verb, names));
}

}  // namespace

ScriptRunner::ScriptRunner(std::span<const Statement> script, const WorldSpec& spec,
                           SendSetup send_setup)
    : send_setup_(std::move(send_setup)), counts_(script.size()) {
    std::string test;
    for (const Statement& statement : script) {
        ScriptLine& line = lines_.emplace_back(
            at_place(statement.place, [&] { return read_line(statement, spec); }));
        test = line.is_heading() ? join(statement.words, " ") : test;
        line.verdict = {test, statement.place, statement_text(statement)};
    }
}

ScriptRunner::ScriptLine ScriptRunner::read_line(const Statement& statement,
                                                 const WorldSpec& spec) {
    ScriptLine line;
    if (statement.verb == "test") {
        kTestSyntax.check(statement);
    } else if (statement.verb == "expect") {
        line.expectation = read_expectation(statement, spec);
    } else if (const SetupCommand* setup = find_named(setup_commands(), statement.verb)) {
        setup->syntax.check(statement);
        setup->prepare(statement.words, spec);
        line.setup = setup_json(statement);
    } else if (const InputCommand* command = find_named(input_commands(), statement.verb)) {
        command->syntax.check(statement);
        line.task = command->prepare(statement, spec);
    } else {
        refuse_verb(statement.verb);
    }
    return line;
}

// After a command that fails, the rest of its test would mean nothing.
PlayerInput ScriptRunner::decide(const WorldState& state, const PlayerState& player) {
    while (next_ < std::ssize(lines_)) {
        if (player.fade > 0 || !state.fault.empty()) {
            return {};
        }
        const ScriptLine& line = lines_[next_];
        try {
            if (const std::optional<PlayerInput> input = run_line(line, state, player)) {
                return *input;
            }
        } catch (const Error& error) {
            results_.push_back({next_, error.what()});
            while (line.task && next_ + 1 < std::ssize(lines_) && !lines_[next_ + 1].is_heading()) {
                ++next_;
            }
        }
        if (state.fault.empty()) {
            next_line();
        }
    }
    return {.button = Button::Leave};
}

std::optional<PlayerInput> ScriptRunner::run_line(const ScriptLine& line, const WorldState& state,
                                                  const PlayerState& player) {
    if (line.expectation) {
        const TestResult tested = line.expectation->evaluate({state, player, counts_[next_]});
        results_.push_back({next_, tested.holds ? "" : fmt::format("found {}", tested.found)});
    } else if (!line.setup.is_null()) {
        send_setup_(line.setup);
    } else if (line.task) {
        const std::optional<PlayerInput> input = line.task({state, player, follower_, progress_});
        if (input && player.dead && *input != PlayerInput{}) {
            fail("the player is dead");
        }
        return input;
    }
    return std::nullopt;
}

void ScriptRunner::next_line() {
    ++next_;
    progress_ = 0;
    follower_.stop();
}

// Only the next run of expectations listens, so nothing needs to be kept.
void ScriptRunner::on_event(const Event& event) {
    bool is_in_run = false;
    for (int index = next_; index < std::ssize(lines_) && !lines_[index].is_heading(); ++index) {
        if (const std::optional<Expectation>& expectation = lines_[index].expectation) {
            expectation->count_event(event, counts_[index]);
            is_in_run = true;
        } else if (is_in_run) {
            return;
        }
    }
}

std::vector<Verdict> ScriptRunner::verdicts(const WorldState& state) const {
    std::vector<Verdict> all;
    const auto add = [&](int line, const std::string& failure) {
        all.emplace_back(lines_[line].verdict).failure = failure;
    };
    for (const LineResult& result : results_) {
        add(result.line, result.failure);
    }
    if (!state.fault.empty() && !lines_.empty()) {
        add(std::min(next_, static_cast<int>(lines_.size()) - 1), state.fault);
    } else if (state.is_over() && next_ < std::ssize(lines_)) {
        add(next_, fmt::format("the time ran out at tick {}; raise the rule ticks", state.tick));
    }
    return all;
}

void ScriptRunner::archive(Archive& archive) {
    constexpr Archive::Range kSeen = {0, kMaxSafeInteger / 2};
    archive.number("next", next_, {0, std::ssize(lines_)});
    archive.number("done", progress_, {kArrived, std::int64_t{2} * kMaxInputTicks});
    follower_.archive(archive);
    archive.each("sightings", counts_, [&](EventCounts& seen) {
        archive.number("fitting", seen.matching, kSeen);
        archive.number("others", seen.others, kSeen);
        archive.text("last", seen.last);
    });
    archive.list("judged", results_, std::ssize(lines_), [&](LineResult& result) {
        archive.number("cue", result.line, {0, std::ssize(lines_) - 1});
        archive.text("failure", result.failure);
    });
}

std::string describe_script_commands() {
    return fmt::format("{}{}test {}\n    {}\n{}", describe_commands(input_commands()),
                       describe_commands(setup_commands()), kTestSyntax.usage, kTestSyntax.summary,
                       describe_expectations());
}

}  // namespace tw::world
