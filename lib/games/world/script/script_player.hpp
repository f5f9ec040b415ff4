// Plays a script: sets the scene, presses keys, and judges what it was told to expect.
#pragma once

#include "games/world/bots/controller.hpp"
#include "games/world/script/errands.hpp"
#include "games/world/script/expectations.hpp"
#include "sim/verdict.hpp"

namespace tw::world {

class ScriptPlayer final : public Controller {
public:
    // Gives the match an action that sets the scene. The match must have had it heard by the
    // return.
    using Stage = std::function<void(const Json& action)>;

    // Fails, naming the line, on a command that could never be carried out.
    ScriptPlayer(std::span<const Statement> script, const Realm& realm, Stage stage);

    Intent think(const Play& play, const Hero& hero) override;
    void archive(Archive& archive) override;

    // Of its own seat, or of nobody's.
    void hear(const Event& event);

    // Once the match is over, a line that was not reached counts as a failure.
    std::vector<Verdict> verdicts(const Play& play) const;

private:
    // A line has one of these, unless it only names a test.
    struct Cue {
        Verdict verdict;
        Errand errand;
        Json staging;
        std::optional<Expectation> expectation;

        bool is_heading() const { return !errand && staging.is_null() && !expectation; }
    };

    struct Judged {
        int cue = 0;
        std::string failure;
    };

    static Cue read_cue(const Statement& statement, const Realm& realm);
    std::optional<Intent> follow(const Cue& cue, const Play& play, const Hero& hero);
    void go_on();

    std::vector<Cue> cues_;
    Stage stage_;
    int next_ = 0;
    int done_ = 0;
    Walker walker_;
    std::vector<Sightings> sightings_;  // By cue.
    std::vector<Judged> judged_;
};

// Every command with its usage.
std::string describe_script_commands();

}  // namespace tw::world
