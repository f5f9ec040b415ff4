// What must hold for every game in the table.

#include "cli/games.hpp"

#include <algorithm>

#include "core/json_text.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

void check_ranks(const Outcome& outcome) {
    for (const Standing& standing : outcome.standings) {
        const auto is_ahead = [&](const Standing& other) { return other.rank < standing.rank; };
        CHECK(standing.rank == 1 + std::ranges::count_if(outcome.standings, is_ahead));
    }
}

// Plays the match whole, and again in uneven pieces.
void check_match(const Game& game, const Project& map, const Bot& bot, Seed seed) {
    const Bot opponent = game.bot(game.facts().usual_bot);
    std::vector<const Bot*> seats(game.facts().fewest_seats, &opponent);
    seats.front() = &bot;
    const Settings rules = rules_on(map, game, game.default_rules());
    const auto whole = game.start({map, rules.view(), seats, seed});
    const auto pieces = game.start({map, rules.view(), seats, seed});
    const std::uint64_t at_start = whole->hash();
    whole->advance(std::int64_t{1} << 40);
    for (int length = 1; !pieces->finished(); ++length) {
        pieces->advance(length);
    }
    CHECK(whole->finished());
    CHECK(whole->hash() != at_start);
    CHECK(pieces->hash() == whole->hash());
    CHECK(pieces->ticks() == whole->ticks());
    REQUIRE(whole->outcome().standings.size() == seats.size());
    check_ranks(whole->outcome());
}

}  // namespace

TEST_CASE("every bot of every game finishes on every map, the same way however it is stepped") {
    for (const auto& [name, game] : cli::games()) {
        game->check_rules(game->default_rules().view());
        Seed seed = 0;
        for (const std::string& map : game->facts().maps) {
            for (const std::string& bot : game->bot_names()) {
                ++seed;
                check_match(*game, game->generate_map(map, seed, game->facts().fewest_seats),
                            game->bot(bot), seed);
            }
        }
    }
}

TEST_CASE("every game has the bots idle and random") {
    for (const auto& [name, game] : cli::games()) {
        CHECK(game->bot("idle").name == "idle");
        CHECK(game->bot("random").name == "random");
    }
}

TEST_CASE("an = marks a label only before any :") {
    const Game& game = *cli::games().front().value;
    CHECK(game.bot("normal:aggression=0.9").label == "normal:aggression=0.9");
    const Bot bot = game.bot("bold=Normal:aggression=0.9,greed=2");
    CHECK(bot.label == "bold");
    CHECK(bot.name == "normal");
    CHECK(json_text(bot.settings.differences()) == R"({"aggression":0.9,"greed":2})");
    CHECK_THROWS_WITH(game.bot("normal:agression=1"), contains(R"(did you mean "aggression"?)"));
    CHECK_THROWS_WITH(game.bot("normal:aggression=2"), contains("from 0 to 1"));
    CHECK_THROWS_WITH(game.bot("=normal"), contains("label"));
}
