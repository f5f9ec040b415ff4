// botarena add and retire: change who plays in a stored run, which may be going.

#include "arena/roster.hpp"

#include "botarena/commands.hpp"
#include "botarena/local_run.hpp"
#include "botarena/tournament_plan.hpp"
#include "outside/program.hpp"
#include "sim/protocol.hpp"

namespace tw::cli {
namespace {

struct RosterFlags {
    std::string directory;
    std::vector<std::string> bots;
};

std::string playing_text(const Tournament& tournament) {
    return fmt::format("{} now has {} playing", printable(tournament.directory),
                       count_of(std::ssize(tournament.playing()), "bot"));
}

// Starts only the newcomers, and fails unless each gets ready.
void try_newcomers(Tournament tournament, int first) {
    const int seats = tournament.plan.seats;
    tournament.bots.erase(tournament.bots.begin(), tournament.bots.begin() + first);
    tournament.plan.kind = ScheduleKind::RoundRobin;
    while (std::ssize(tournament.bots) < seats) {
        tournament.bots.push_back({"idle", "idle", Json::object()});
    }
    make_host(tournament)->check_startup([](const std::string& failure) {
        fail("{}; no bot was added, so try botarena check", failure);
    });
}

void add_to_run(const RosterFlags& flags) {
    refuse_if(flags.directory.empty() || flags.bots.empty(),
              "give a tournament's directory, and each new bot with --bot");
    const RunDirectory directory(flags.directory);
    Tournament tournament = directory.load();
    check_roster_may_change(tournament);
    if (!tournament.has_limits && !tournament.referee) {
        BotLimits usual = game_named(tournament.game).protocol().usual_limits();
        usual.observes_files = tournament.limits.observes_files;
        tournament.limits = usual;
    }
    const auto first = static_cast<int>(tournament.bots.size());
    for (const std::string& description : flags.bots) {
        tournament.bots.push_back(contestant_of(tournament, description));
    }
    as_usage([&] { check_contestants(tournament); });
    // The originals are tried first, so that a broken bot leaves no copy behind.
    try_newcomers(tournament, first);
    check_observing(tournament, report_warning);
    copy_outside_bots(tournament, first);
    try_newcomers(tournament, first);
    const Tournament changed =
        add_bots(directory, std::span(tournament.bots).subspan(first), tournament.limits);
    File::standard_output().write(
        fmt::format("{}. Unless it is running, go on with: botarena run {}\n",
                    playing_text(changed), printable(shell_quote(flags.directory))));
}

void retire_from_run(const RosterFlags& flags) {
    refuse_if(flags.bots.empty(), "give a tournament's directory and the labels of the bots");
    const Tournament changed = retire_bots(RunDirectory(flags.directory), flags.bots);
    File::standard_output().write(playing_text(changed) + ".\n");
}

}  // namespace

void declare_add(Command& command) {
    auto& flags = command.settings<RosterFlags>();
    add_options(command, {bot_option(flags.bots)});
    command.argument("DIR", "A tournament's directory", path(flags.directory))
        .examples({"botarena add league --bot 'v2=exec:python3 bot.py'"})
        .action([&] { add_to_run(flags); });
}

void declare_retire(Command& command) {
    auto& flags = command.settings<RosterFlags>();
    command.argument("DIR", "A tournament's directory", path(flags.directory))
        .argument("LABEL", "A bot that is to play no more", each(flags.bots))
        .examples({"botarena retire league v1"})
        .action([&] { retire_from_run(flags); });
}

}  // namespace tw::cli
