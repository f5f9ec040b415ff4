#include "cli/tournament.hpp"

#include <algorithm>
#include <filesystem>

#include "arena/tournament.hpp"
#include "cli/console.hpp"
#include "cli/project_stream.hpp"

namespace tw::cli {
namespace {

void refuse_repeated_labels(std::span<const Bot> bots) {
    for (const Bot& bot : bots) {
        if (std::ranges::count(bots, bot.label, &Bot::label) > 1) {
            fail("two bots are called {}; label one, as in --bot other={}", quote(bot.label),
                 bot.name);
        }
    }
}

// A built-in name wins over a file of that name, which ./NAME still reaches.
bool names_file(const Game& game, const std::string& map) {
    const auto same = [&](const std::string& name) { return equal_ignoring_case(name, map); };
    const bool like_path = map == "-" || map.find_first_of("./") != std::string::npos;
    return std::ranges::none_of(game.facts().maps, same) &&
           (like_path || std::filesystem::exists(map));
}

// Every map is tried before the run starts, not when its turn comes in the night.
void add_maps(const std::string& map, Tournament& tournament) {
    Fixture trial{.seats = std::vector(tournament.seats, &std::as_const(tournament.bots).front())};
    const auto add = [&](MapSource source) {
        trial.map = std::move(source);
        check_fixture(tournament.game, tournament.rules, trial);
        tournament.maps.push_back(trial.map);
    };
    if (!names_file(tournament.game, map)) {
        as_usage([&] { add({.name = tournament.game.map_named(map)}); });
        return;
    }
    ProjectStream pool({.inputs = {map}});
    while (pool.take_next([&](Input& input) {
        add({.given = std::make_shared<Project>(std::move(input.project))});
    })) {
    }
}

Tournament plan_tournament(const Game& game, const PlayFlags& play_flags,
                           const TournamentFlags& flags) {
    Tournament tournament{game,
                          rules_from_flags(game, play_flags),
                          bots_from_flags(game, play_flags),
                          {},
                          flags.seats,
                          0};
    as_usage([&] {
        if (flags.directory.empty()) {
            fail("--out is missing; name a directory for the results");
        }
        at_place("--seats", [&] { game.check_seats(flags.seats); });
        refuse_repeated_labels(tournament.bots);
        tournament.schedule();
    });
    for (const std::string& map : flags.maps) {
        add_maps(map, tournament);
    }
    if (flags.maps.empty()) {
        add_maps(game.facts().maps.front(), tournament);
    }
    return tournament;
}

}  // namespace

void run_tournament(const Game& game, const PlayFlags& play_flags, const TournamentFlags& flags) {
    Tournament tournament = plan_tournament(game, play_flags, flags);
    const std::int64_t total = tournament.schedule().whole_matches(flags.matches);
    const std::int64_t one_round = tournament.schedule().matches_per_round();
    if (total < one_round * std::ssize(tournament.maps)) {
        report_warning(fmt::format("it takes {} for every line-up to play every map",
                                   count_of(one_round * std::ssize(tournament.maps), "match")));
    }
    Journal journal(flags.directory);
    tournament.seed = first_seed(play_flags.seed ? play_flags.seed : journal.stored_seed(), total);
    journal.begin(tournament.settings());
    const std::int64_t before = journal.played();
    {
        Progress progress("match", total - before, true);
        tournament.play_into(journal, total, flags.jobs, [&] { progress.advance(); });
    }
    File::standard_output().write(
        fmt::format("Played {}; {} now holds {}.\n", count_of(journal.played() - before, "match"),
                    printable(flags.directory), count_of(journal.played(), "result")));
}

}  // namespace tw::cli
