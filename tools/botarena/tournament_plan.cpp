#include "botarena/tournament_plan.hpp"

#include <algorithm>

#include "cli/play/play_flags.hpp"
#include "cli/project_stream.hpp"
#include "io/text_source.hpp"
#include "outside/program.hpp"
#include "sim/bot_description.hpp"

namespace tw::cli {
namespace {

// A built-in name wins over a file of that name, which ./NAME still reaches.
bool names_file(const Game& game, const std::string& map) {
    const auto same = [&](const std::string& name) { return equal_ignoring_case(name, map); };
    const bool like_path = map == "-" || map.find_first_of("./") != std::string::npos;
    return std::ranges::none_of(game.facts().maps, same) &&
           (like_path || std::filesystem::exists(map));
}

void plan_registered_game(const RunRequest& request, Tournament& tournament) {
    if (request.game.empty()) {
        throw UsageError(fmt::format("name a game ({}) or a run file, or give --referee",
                                     join(names_in(games()), ", ")));
    }
    refuse_if(request.referee.match_ms != Referee::kUsualMilliseconds,
              "--referee-ms needs --referee");
    refuse_if(request.referee.style != RefereeStyle::Ranks, "--referee-style needs --referee");
    refuse_if(!request.openings_file.empty(), "--openings needs --referee; our games take --map");
    const Game& game = as_usage([&]() -> const Game& { return game_named(request.game); });
    as_usage_of("--seats", [&] { game.check_seats(request.plan.seats); });
    tournament.game = game.facts().name;
    tournament.limits = request.limits.in(game);
    tournament.has_limits = request.limits != LimitFlags();
    tournament.rules = request.file_rules;
    const Settings file_rules =
        at_place("the run file's rules", [&] { return tournament.rules_for(game); });
    const Settings rules = rules_from_flags(game, request.play).laid_over(file_rules);
    tournament.rules = rules.given();
    for (const MapSource& map : map_pool(game, rules, request.plan.seats, request.maps)) {
        tournament.maps.push_back(PoolMap::of(map));
    }
}

// Maps are only names to us, which the referee will understand.
void plan_refereed_game(const RunRequest& request, Tournament& tournament) {
    if (!request.play.rules_file.empty() || !request.play.rule_changes.empty() ||
        !request.file_rules.empty() || request.limits != LimitFlags()) {
        fail("a referee keeps its own rules and supervises its own bots; put those in its command");
    }
    tournament.game = request.game.empty() ? "referee" : checked_text(request.game);
    tournament.referee = request.referee;
    for (const std::string& map :
         request.maps.empty() ? std::vector<std::string>(1) : request.maps) {
        tournament.maps.push_back({{checked_text(map)}});
    }
}

void check_schedule(const RunRequest& request, const Tournament& tournament) {
    tournament.schedule();
    if (request.legs && !request.plan.is_staged()) {
        fail("--legs is for --schedule swiss or knockout; here --matches sets the length");
    }
    if (tournament.sprt && (tournament.bots.size() != 2 || tournament.is_adaptive())) {
        fail("--sprt compares two bots in a round robin or a gauntlet; give just those");
    }
}

}  // namespace

Tournament plan_game(const RunRequest& request) {
    Tournament tournament{
        .plan = request.plan, .sprt = request.sprt.test(), .directory = request.directory};
    tournament.plan.legs = request.legs.value_or(SchedulePlan::kUsualLegs);
    if (request.referee.command.empty()) {
        plan_registered_game(request, tournament);
    } else {
        as_usage([&] { plan_refereed_game(request, tournament); });
    }
    if (!request.openings_file.empty()) {
        const std::string text = read_text(request.openings_file);
        tournament.openings = at_place(request.openings_file, [&] { return Openings::of(text); });
    }
    tournament.limits.observes_files = request.observes_files;
    return tournament;
}

Contestant contestant_of(const Tournament& tournament, const std::string& description) {
    if (tournament.referee) {
        return Contestant::of(as_usage([&] { return describe_bot(description); }));
    }
    return Contestant::of(
        bots_from_flags(game_named(tournament.game), {.bots = {description}}).front());
}

void check_contestants(const Tournament& tournament) {
    for (const Contestant& bot : tournament.bots) {
        if (std::ranges::count(tournament.bots, bot.label, &Contestant::label) > 1) {
            if (bot.is_retired) {
                fail("{} is the label of a retired bot, whose results still count; choose another",
                     quote(bot.label));
            }
            fail("two bots are called {}; label one, as in --bot other={}{}", quote(bot.label),
                 bot.name, bot.command.empty() ? "" : ":COMMAND");
        }
        if (!bot.command.empty()) {
            at_place(fmt::format("bot {}", quote(bot.label)),
                     [&] { split_command(checked_text(bot.command)); });
        }
    }
}

Tournament plan_tournament(const RunRequest& request) {
    Tournament tournament = plan_game(request);
    for (const std::string& description : request.play.bots) {
        tournament.bots.push_back(contestant_of(tournament, description));
    }
    refuse_if(request.directory.empty(), "--out is missing; name a directory for the results");
    as_usage([&] {
        check_contestants(tournament);
        check_schedule(request, tournament);
    });
    return tournament;
}

std::vector<MapSource> map_pool(const Game& game, const Settings& rules, int seats,
                                std::vector<std::string> names) {
    const Bot absent = outside_bot("absent");
    std::vector<MapSource> pool;
    const auto add = [&](MapSource map) {
        check_fixture(game, rules, {map, std::vector(seats, &absent)});
        pool.push_back(std::move(map));
    };
    if (names.empty()) {
        names.push_back(game.facts().maps.front());
    }
    for (const std::string& name : names) {
        if (!names_file(game, name)) {
            as_usage([&] { add({.name = game.map_named(name)}); });
            continue;
        }
        ProjectStream file({.inputs = {name}});
        while (file.take_next([&](Input& input) {
            check_names(input.project);
            add({.given = std::make_shared<Project>(std::move(input.project))});
        })) {
        }
    }
    return pool;
}

}  // namespace tw::cli
