#include "botarena/tournament_plan.hpp"

#include <algorithm>

#include "cli/play/play_flags.hpp"
#include "cli/project_stream.hpp"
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
    const Game& game = as_usage([&]() -> const Game& { return game_named(request.game); });
    as_usage_of("--seats", [&] { game.check_seats(request.plan.seats); });
    tournament.game = game.facts().name;
    tournament.limits = request.limits.in(game);
    tournament.rules = request.file_rules;
    const Settings file_rules =
        at_place("the run file's rules", [&] { return tournament.rules_for(game); });
    const Settings rules = rules_from_flags(game, request.play).laid_over(file_rules);
    tournament.rules = rules.given();
    for (const Bot& bot : bots_from_flags(game, request.play)) {
        tournament.bots.push_back(Contestant::of(bot));
    }
    for (const MapSource& map : map_pool(game, rules, request.plan.seats, request.maps)) {
        tournament.maps.push_back(PoolMap::of(map));
    }
}

// Bots and maps are only names to us, which the referee will understand.
void plan_refereed_game(const RunRequest& request, Tournament& tournament) {
    if (!request.play.rules_file.empty() || !request.play.rule_changes.empty() ||
        !request.file_rules.empty() || request.limits != LimitFlags()) {
        fail("a referee keeps its own rules and supervises its own bots; put those in its command");
    }
    tournament.game = request.game.empty() ? "referee" : checked_text(request.game);
    tournament.referee = request.referee;
    for (const std::string& description : request.play.bots) {
        const BotDescription parts = describe_bot(description);
        tournament.bots.push_back({parts.label, parts.command.empty() ? parts.spec : "exec",
                                   Json::object(), parts.command});
    }
    for (const std::string& map :
         request.maps.empty() ? std::vector<std::string>(1) : request.maps) {
        tournament.maps.push_back({{checked_text(map)}});
    }
}

void check_contestants(const RunRequest& request, const Tournament& tournament) {
    for (const Contestant& bot : tournament.bots) {
        if (std::ranges::count(tournament.bots, bot.label, &Contestant::label) > 1) {
            fail("two bots are called {}; label one, as in --bot other={}{}", quote(bot.label),
                 bot.name, bot.command.empty() ? "" : ":COMMAND");
        }
        if (!bot.command.empty()) {
            at_place(fmt::format("bot {}", quote(bot.label)),
                     [&] { split_command(checked_text(bot.command)); });
        }
    }
    tournament.schedule();
    if (request.legs && !request.plan.is_staged()) {
        fail("--legs is for --schedule swiss or knockout; here --matches sets the length");
    }
    if (tournament.sprt && (tournament.bots.size() != 2 || request.plan.is_staged())) {
        fail("--sprt compares two bots in a round robin or a gauntlet; give just those");
    }
}

void fingerprint_programs(const RunRequest& request, Tournament& tournament) {
    std::vector<FileFingerprint>& files = tournament.files;
    tournament.limits.observes_files = request.observes_files;
    const auto add_command = [&](const std::string& command, const std::string& bot) {
        if (command.empty()) {
            return;
        }
        at_place(bot.empty() ? "the referee" : fmt::format("bot {}", quote(bot)), [&] {
            const std::string name = program_of(command).arguments.front();
            files.push_back(fingerprint_file(name, bot));
        });
    };
    for (const Contestant& bot : tournament.bots) {
        add_command(bot.command, bot.label);
    }
    add_command(request.referee.command, "");
    for (const std::string& path : request.watched) {
        files.push_back(fingerprint_file(checked_text(path)));
    }
}

}  // namespace

Tournament plan_tournament(const RunRequest& request) {
    Tournament tournament{.plan = request.plan, .sprt = request.sprt.test()};
    tournament.plan.legs = request.legs.value_or(SchedulePlan::kUsualLegs);
    if (request.referee.command.empty()) {
        plan_registered_game(request, tournament);
    } else {
        as_usage([&] { plan_refereed_game(request, tournament); });
    }
    refuse_if(request.directory.empty(), "--out is missing; name a directory for the results");
    as_usage([&] { check_contestants(request, tournament); });
    fingerprint_programs(request, tournament);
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
