#include "games/world/script/script_player.hpp"

#include "games/world/script/staging.hpp"

namespace tw::world {
namespace {

constexpr Syntax kTestSyntax = {"NAME", 1, Syntax::kAny,
                                "Begin a test, which lasts until the next"};

std::string quoted_if_needed(const std::string& word) {
    return word.empty() || word.find(' ') != std::string::npos ? fmt::format("\"{}\"", word) : word;
}

std::string statement_text(const Statement& statement) {
    std::string text = statement.verb;
    for (const std::string& word : statement.words) {
        text += fmt::format(" {}", quoted_if_needed(word));
    }
    for (const ScriptSetting& setting : statement.settings) {
        text += fmt::format(" {}={}", setting.name, quoted_if_needed(setting.value));
    }
    return text;
}

[[noreturn]] void refuse_verb(std::string_view verb) {
    std::vector<std::string> names = names_in(errand_commands());
    std::ranges::copy(names_in(staging_commands()), std::back_inserter(names));
    names.insert(names.end(), {"expect", "test"});
    throw Error(unknown_name("command", verb, names));
}

}  // namespace

ScriptPlayer::ScriptPlayer(std::span<const Statement> script, const Realm& realm, Stage stage)
    : stage_(std::move(stage)), sightings_(script.size()) {
    std::string test;
    for (const Statement& statement : script) {
        Cue& cue = cues_.emplace_back(
            at_place(statement.place, [&] { return read_cue(statement, realm); }));
        test = cue.is_heading() ? join(statement.words, " ") : test;
        cue.verdict = {test, statement.place, statement_text(statement)};
    }
}

ScriptPlayer::Cue ScriptPlayer::read_cue(const Statement& statement, const Realm& realm) {
    Cue cue;
    if (statement.verb == "test") {
        kTestSyntax.check(statement);
    } else if (statement.verb == "expect") {
        cue.expectation = read_expectation(statement, realm);
    } else if (const StagingCommand* staging = find_named(staging_commands(), statement.verb)) {
        staging->syntax.check(statement);
        staging->prepare(statement.words, realm);
        cue.staging = staging_json(statement);
    } else if (const ErrandCommand* errand = find_named(errand_commands(), statement.verb)) {
        errand->syntax.check(statement);
        cue.errand = errand->prepare(statement, realm);
    } else {
        refuse_verb(statement.verb);
    }
    return cue;
}

// After a command that fails, the rest of its test would mean nothing.
Intent ScriptPlayer::think(const Play& play, const Hero& hero) {
    while (next_ < std::ssize(cues_)) {
        if (hero.fade > 0 || !play.fault.empty()) {
            return {};
        }
        const Cue& cue = cues_[next_];
        try {
            if (const std::optional<Intent> intent = follow(cue, play, hero)) {
                return *intent;
            }
        } catch (const Error& error) {
            judged_.push_back({next_, error.what()});
            while (cue.errand && next_ + 1 < std::ssize(cues_) && !cues_[next_ + 1].is_heading()) {
                ++next_;
            }
        }
        if (play.fault.empty()) {
            go_on();
        }
    }
    return {.deed = Deed::Leave};
}

std::optional<Intent> ScriptPlayer::follow(const Cue& cue, const Play& play, const Hero& hero) {
    if (cue.expectation) {
        const Observation observation = cue.expectation->judge({play, hero, sightings_[next_]});
        judged_.push_back(
            {next_, observation.holds ? "" : fmt::format("found {}", observation.found)});
    } else if (!cue.staging.is_null()) {
        stage_(cue.staging);
    } else if (cue.errand) {
        const std::optional<Intent> intent = cue.errand({play, hero, walker_, done_});
        if (intent && hero.dead && *intent != Intent{}) {
            fail("the player is dead");
        }
        return intent;
    }
    return std::nullopt;
}

void ScriptPlayer::go_on() {
    ++next_;
    done_ = 0;
    walker_.stop();
}

// Only the next run of expectations listens, so nothing needs to be kept.
void ScriptPlayer::hear(const Event& event) {
    bool is_in_run = false;
    for (int index = next_; index < std::ssize(cues_) && !cues_[index].is_heading(); ++index) {
        if (const std::optional<Expectation>& expectation = cues_[index].expectation) {
            expectation->note(event, sightings_[index]);
            is_in_run = true;
        } else if (is_in_run) {
            return;
        }
    }
}

std::vector<Verdict> ScriptPlayer::verdicts(const Play& play) const {
    std::vector<Verdict> all;
    const auto add = [&](int cue, const std::string& failure) {
        all.emplace_back(cues_[cue].verdict).failure = failure;
    };
    for (const Judged& judged : judged_) {
        add(judged.cue, judged.failure);
    }
    if (!play.fault.empty() && !cues_.empty()) {
        add(std::min(next_, static_cast<int>(cues_.size()) - 1), play.fault);
    } else if (play.is_over() && next_ < std::ssize(cues_)) {
        add(next_, fmt::format("the time ran out at tick {}; raise the rule ticks", play.tick));
    }
    return all;
}

void ScriptPlayer::archive(Archive& archive) {
    constexpr Archive::Range kSeen = {0, kMaxSafeInteger / 2};
    archive.number("next", next_, {0, std::ssize(cues_)});
    archive.number("done", done_, {kArrived, std::int64_t{2} * kLongestWalk});
    walker_.archive(archive);
    archive.each("sightings", sightings_, [&](Sightings& seen) {
        archive.number("fitting", seen.fitting, kSeen);
        archive.number("others", seen.others, kSeen);
        archive.text("last", seen.last);
    });
    archive.list("judged", judged_, std::ssize(cues_), [&](Judged& judged) {
        archive.number("cue", judged.cue, {0, std::ssize(cues_) - 1});
        archive.text("failure", judged.failure);
    });
}

std::string describe_script_commands() {
    return fmt::format("{}{}test {}\n    {}\n{}", describe_commands(errand_commands()),
                       describe_commands(staging_commands()), kTestSyntax.usage,
                       kTestSyntax.summary, describe_expectations());
}

}  // namespace tw::world
