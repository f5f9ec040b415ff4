// Runs a test script: it sets up situations, gives the player's input, and checks expectations.
#pragma once

#include "games/world/bots/controller.hpp"
#include "games/world/script/expectations.hpp"
#include "games/world/script/input_commands.hpp"
#include "sim/verdict.hpp"

namespace tw::world {

class ScriptRunner final : public SeatController {
public:
    // Hands a setup action to the match, which must pass its events to on_event before returning.
    using SendSetup = std::function<void(const Json& action)>;

    // Fails, naming the line, on a command that could never be carried out.
    ScriptRunner(std::span<const Statement> script, const WorldSpec& spec, SendSetup send_setup);

    PlayerInput decide(const WorldState& state, const PlayerState& player) override;
    void archive(Archive& archive) override;

    // Counts an event, which must be about the script's own seat or about none.
    void on_event(const Event& event);

    // Once the match is over, a line that was not reached counts as a failure.
    std::vector<Verdict> verdicts(const WorldState& state) const;

private:
    // A line has a task, a setup action or an expectation, unless it only names a test.
    struct ScriptLine {
        Verdict verdict;
        InputTask task;
        Json setup;
        std::optional<Expectation> expectation;

        bool is_heading() const { return !task && setup.is_null() && !expectation; }
    };

    struct LineResult {
        int line = 0;
        std::string failure;
    };

    static ScriptLine read_line(const Statement& statement, const WorldSpec& spec);
    std::optional<PlayerInput> run_line(const ScriptLine& line, const WorldState& state,
                                        const PlayerState& player);
    void next_line();

    std::vector<ScriptLine> lines_;
    SendSetup send_setup_;
    int next_ = 0;
    int progress_ = 0;
    RouteFollower follower_;
    std::vector<EventCounts> counts_;  // By line.
    std::vector<LineResult> results_;
};

// Returns the help for all commands and expectations.
std::string describe_script_commands();

}  // namespace tw::world
