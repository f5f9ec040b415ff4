// What simbattle world writes besides its results: traces, JUnit reports and played worlds.

#include <cstdio>

#include "cli/console.hpp"
#include "games/world/cli/commands.hpp"
#include "games/world/game.hpp"
#include "games/world/script/events.hpp"
#include "games/world/script/script_runner.hpp"
#include "project/project_json.hpp"
#include "web/junit.hpp"

namespace tw::world {
namespace {

struct WorldPlayFlags {
    bool trace = false;
    std::string junit;
    std::string save;

    bool any() const { return trace || !junit.empty() || !save.empty(); }
};

class WorldReports {
public:
    WorldReports(const WorldPlayFlags& flags, JsonStyle style) : flags_(flags), style_(style) {
        if (!flags.junit.empty()) {
            junit_.emplace(flags.junit, cli::Content::Text);
        }
        if (!flags.save.empty()) {
            saves_.emplace(flags.save, cli::Content::Lines);
        }
    }

    cli::FollowUp review(Session& session, std::span<const Event> events) {
        std::string trace;
        if (flags_.trace) {
            for (const std::string& line : trace_lines(events, read_world(session.map()))) {
                trace += printable(line) + '\n';
            }
        }
        const std::string saved =
            saves_ ? json_line(project_json(played_map(session.match(), session.map())), style_)
                   : "";
        const TestSuite suite{
            fmt::format("{}, seed {}", session.map().name, session.fixture().seed),
            session.match().outcome().verdicts};
        return [this, trace, saved, suite](const cli::DocumentLabel& label) {
            cli::Progress::finish();
            std::fputs(trace.c_str(), stderr);
            if (saves_) {
                saves_->write(label, saved);
            }
            if (junit_) {
                suites_.push_back(suite);
            }
            has_played_ = true;
        };
    }

    void finish() {
        if (junit_ && has_played_) {
            junit_->write({.name = "report"}, junit_xml(suites_));
            junit_->finish();
        }
        if (saves_ && has_played_) {
            saves_->finish();
        }
    }

private:
    const WorldPlayFlags& flags_;
    JsonStyle style_;
    std::optional<cli::Output> junit_;
    std::optional<cli::Output> saves_;
    std::vector<TestSuite> suites_;
    bool has_played_ = false;
};

void run_world(const Game& game, cli::PlayFlags play_flags, cli::BatchFlags flags,
               const WorldPlayFlags& own) {
    cli::refuse_if(
        own.any() && (flags.sweep || flags.annotates() || flags.print_rules),
        "--trace, --junit and --save cannot go with --sweep, --annotate, --keep or --print-rules");
    cli::refuse_if(!own.junit.empty() && flags.record.stop_at,
                   "--junit needs the whole match, so it cannot go with --stop-at");
    cli::refuse_if((own.junit == "-" || own.save == "-") && flags.streams.output.empty(),
                   "the results go to standard output too; send them elsewhere with -o");
    if (!flags.script.empty()) {
        play_flags.rule_changes.emplace_back("scripted=true");
    }
    WorldReports reports(own, flags.streams.style());
    if (own.any()) {
        flags.review = [&](Session& session, std::span<const Event> events) {
            return reports.review(session, events);
        };
        flags.reviews_events = own.trace;
    }
    try {
        run_batch(game, play_flags, flags);
    } catch (const cli::Exit&) {
        reports.finish();
        throw;
    }
    reports.finish();
}

std::string list_world_events() {
    std::string lines;
    for (const EventType& type : event_types()) {
        lines.append(trim(fmt::format("{:<11}{}", type.name, type.details))) += '\n';
    }
    return lines;
}

}  // namespace

void add_play_flags(cli::Command& command, const cli::PlayFlags& play_flags,
                    const cli::BatchFlags& flags) {
    auto& own = command.settings<WorldPlayFlags>();
    command
        .flag("--trace", "On standard error: what happened, and why each rule did or did not fire",
              own.trace)
        .option("--junit FILE", "Write the script's verdicts as a JUnit report",
                cli::path(own.junit))
        .option("--save PATH", "Write the world as the players left it, with their inventories",
                cli::path(own.save))
        .list("commands", describe_script_commands)
        .list("words", describe_rule_words)
        .list("events", list_world_events)
        .examples({"simbattle world quest.json --script quest.test --junit report.xml",
                   "mapgen world --template dungeon | simbattle world --save played.json"})
        .action([&] { run_world(world_game(), play_flags, flags, own); });
}

}  // namespace tw::world
