// botarena check: tries one outside bot, and says what is wrong with it.
#include "botarena/commands.hpp"
#include "botarena/tournament_plan.hpp"
#include "cli/streams.hpp"
#include "outside/bot_check.hpp"

namespace tw::cli {
namespace {

constexpr int kUsualCheckMatches = 4;
constexpr int kMostCheckMatches = 1'000'000;

struct CheckFlags {
    std::optional<std::string> map;
    std::optional<int> seats;
    int matches = kUsualCheckMatches;
    LimitFlags limits;
};

void check_bot(const Game& game, const PlayFlags& play_flags, const CheckFlags& flags) {
    const std::vector<Bot> bots = bots_from_flags(game, play_flags);
    refuse_if(bots.size() != 1 || !runs_outside(bots.front()),
              "give the one program to check, as --bot exec:COMMAND");
    const GameFacts& facts = game.facts();
    const int seats = flags.seats.value_or(std::clamp(2, facts.fewest_seats, facts.most_seats));
    as_usage_of("--seats", [&] { game.check_seats(seats); });
    const Settings rules = rules_from_flags(game, play_flags);
    const std::vector<MapSource> pool =
        map_pool(game, rules, seats, {flags.map.value_or(facts.maps.front())});
    const BotCheckReport report = run_bot_check(
        {game, rules, flags.limits.in(game), bots.front(), pool.front(),
         first_seed(play_flags.seed.value_or(1), flags.matches), seats, flags.matches});
    File::standard_output().write(report.text);
    if (!report.passed) {
        fail("bot {} would forfeit", quote(bots.front().label));
    }
}

void declare_game_check(Command& command, const GameEntry& entry, const PlayFlags& play_flags) {
    const Game& game = *entry.game;
    auto& flags = command.settings<CheckFlags>();
    command.option("--map NAME|FILE", "The map to play on", path(flags.map))
        .option("--seats N", "Players in each match (default 2)",
                integer(flags.seats, 1, kMaxPlayers))
        .option("--matches N", "Matches against random (default 4)",
                integer(flags.matches, 1, kMostCheckMatches));
    add_limit_flags(command, flags.limits);
    command.examples(
        {fmt::format("botarena check {} --bot 'exec:python3 bot.py'", game.facts().name)});
    command.action([&] { check_bot(game, play_flags, flags); });
}

}  // namespace

void declare_check(Command& command) {
    add_game_commands(command, declare_game_check);
    command.examples({"botarena check bomber --bot 'exec:python3 bot.py'"});
}

}  // namespace tw::cli
