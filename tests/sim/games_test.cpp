// What must hold for every game in the table.

#include <algorithm>

#include "cli/play/play_flags.hpp"
#include "json/parser.hpp"
#include "json/writer.hpp"
#include "replay/replay.hpp"
#include "replay/snapshot.hpp"
#include "scene/project_view.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

// Runs check(game) in a section for each game, which `-c NAME` chooses.
template <typename Check>
void for_each_game(Check check) {
    for (const cli::GameEntry& entry : cli::games()) {
        DYNAMIC_SECTION(entry.name) {
            check(*entry.game);
        }
    }
}

// One bot against the usual one.
struct Setup {
    Setup(const Game& its_game, const std::string& map, const std::string& bot, Seed seed)
        : recipe{its_game, its_game.default_rules(), {map}, seed},
          bots(its_game.facts().fewest_seats, its_game.bot(its_game.facts().usual_bot)) {
        bots.front() = its_game.bot(bot);
    }

    explicit Setup(const Game& its_game, const std::string& bot = "random")
        : Setup(its_game, its_game.facts().maps.front(), bot, 1) {}

    Session start(Watchers watchers = {}) const { return recipe.start(bots, watchers); }

    StoredSetup recipe;
    std::vector<Bot> bots;
};

void check_ranks(const Result& result) {
    for (const PlayerResult& player : result.players) {
        const auto is_ahead = [&](const PlayerResult& other) { return other.rank < player.rank; };
        CHECK(player.rank == 1 + std::ranges::count_if(result.players, is_ahead));
    }
}

std::string text_of(const Result& result) {
    return json_text(result_json(result));
}

// In uneven pieces, watched, shown and observed, and from a snapshot halfway.
void check_pieces(const Setup& setup, const Result& whole) {
    std::vector<Event> events;
    HeatMap heat(setup.start().map().areas.front().grid->size());
    Session pieces = setup.start({.events = &events, .heat = &heat});
    Frame frame{pieces.map()};
    pieces.match().briefing(0);
    for (std::int64_t tick = 1; tick < whole.ticks / 2; tick += 1 + tick / 2) {
        pieces.play_until(tick);
        pieces.match().show(frame);
        pieces.match().observe(0);
    }
    pieces.play_until(whole.ticks / 2);
    const Json snapshot = parse_json(json_text(snapshot_json(pieces)));
    CHECK(text_of(pieces.play_out()) == text_of(whole));
    CHECK(text_of(Resumed(JsonView(snapshot), cli::game_named, {}).session().play_out()) ==
          text_of(whole));
    pieces.match().show(frame);
    project_scene(frame.board, {}, [](const std::string& warning) { FAIL(warning); });
}

// The clone outlives its original, is told the same, and tells the original's watchers nothing.
void check_clone(const Setup& setup, const Result& whole) {
    std::vector<Event> events;
    std::vector<SeatInput> inputs;
    auto original = std::make_unique<Session>(setup.start({.events = &events, .inputs = &inputs}));
    original->match().briefing(0);
    original->play_until(whole.ticks / 3);
    original->match().observe(0);
    Session clone = original->clone();
    CHECK(clone.match().save() == original->match().save());
    const std::size_t reported = events.size() + inputs.size();
    clone.play_until(whole.ticks / 2);
    CHECK(events.size() + inputs.size() == reported);
    original->play_until(whole.ticks / 2);
    CHECK(clone.match().observe(0) == original->match().observe(0));
    CHECK(clone.match().score(0) == original->match().score(0));
    original.reset();
    CHECK(text_of(clone.play_out()) == text_of(whole));
}

void check_same_look(const Area& filmed, const Area& live) {
    for (const Layer& layer : live.layers) {
        const auto same = [&](Tile tile) {
            return filmed.value(layer.name(), tile) == layer.value(tile);
        };
        INFO(layer.name());
        CHECK(std::ranges::all_of(live.grid->tiles(), same));
    }
    CHECK(filmed.things.size() == live.things.size());
    for (const Thing& thing : live.things) {
        const auto is_it = [&](const Thing& other) {
            return other.kind == thing.kind && length(other.at - thing.at) < 0.07 &&
                   other.health.value_or(kFullHealth) == thing.health.value_or(kFullHealth);
        };
        CHECK(std::ranges::any_of(filmed.things, is_it));
    }
}

void check_match(const Setup& setup) {
    std::vector<SeatInput> inputs;
    const Result whole = setup.start({.inputs = &inputs}).play_out();
    CHECK(whole.hash != setup.start().match().hash());
    REQUIRE(whole.players.size() == setup.bots.size());
    check_ranks(whole);
    check_pieces(setup, whole);
    check_clone(setup, whole);

    std::vector<Bot> nobody;
    nobody.reserve(setup.bots.size());
    for (const Bot& bot : setup.bots) {
        nobody.push_back(outside_bot(bot.label));
    }
    LoggedInputs logged(inputs);
    CHECK(text_of(setup.recipe.start(nobody).play_out(&logged)) == text_of(whole));
}

}  // namespace

TEST_CASE("a match is the same whole, in pieces, cloned, from a snapshot, and from its inputs") {
    for_each_game([](const Game& game) {
        game.check_rules(game.default_rules().view());
        const std::vector<std::string>& maps = game.facts().maps;
        const std::vector<std::string> bots = game.bot_names();
        for (std::size_t index = 0; index < std::max(maps.size(), bots.size()); ++index) {
            INFO(bots[index % bots.size()] << " on " << maps[index % maps.size()]);
            check_match({game, maps[index % maps.size()], bots[index % bots.size()],
                         static_cast<Seed>(index)});
        }
    });
}

TEST_CASE("a session that is reset plays as a new one with that seed") {
    for_each_game([](const Game& game) {
        const Setup setup(game);
        Session session = setup.start();
        session.play_until(session.match().turn_ticks());
        session.reset(2);
        const Setup fresh(game, game.facts().maps.front(), "random", 2);
        CHECK(text_of(session.play_out()) == text_of(fresh.start().play_out()));
    });
}

TEST_CASE("an empty action changes nothing, and a malformed one is refused") {
    for_each_game([](const Game& game) {
        Setup setup(game);
        setup.bots.front() = outside_bot("outside");
        Session session = setup.start();
        const Json empty = Json::object();
        session.match().act(0, JsonView(empty));
        for (const Json& action : {Json::object({{"nonsense", 1}}), Json("left"), Json()}) {
            CHECK_THROWS_AS(session.match().act(0, JsonView(action)), Error);
        }
        CHECK(session.play_out().hash == setup.start().play_out().hash);
    });
}

TEST_CASE("a seat that forfeits comes last") {
    for_each_game([](const Game& game) {
        Setup setup(game);
        setup.bots.front() = outside_bot("outside");
        Session session = setup.start();
        session.play_until(session.match().turn_ticks());
        session.match().forfeit(0);
        CHECK(session.play_out().players.front().rank == std::ssize(setup.bots));
    });
}

TEST_CASE("a replay verifies, and its film shows each frame as the match did") {
    for_each_game([](const Game& game) {
        const Setup setup(game);
        std::vector<SeatInput> inputs;
        Session played = setup.start({.inputs = &inputs});
        const Result result = played.play_out();
        const Json replay = parse_json(json_text(record_replay(played, inputs, result)));
        CHECK(verify_replay(JsonView(replay), cli::game_named) == std::nullopt);

        const Film film = read_recording(JsonView(replay)).film;
        FilmPlayer player(film);
        Session live = setup.start();
        Frame frame{live.map()};
        const std::int64_t step = film.pace.frame_ticks;
        for (std::int64_t tick = 0; tick <= result.ticks; tick += step * (1 + tick / step / 3)) {
            live.play_until(tick);
            live.match().show(frame);
            const Frame& filmed = player.frame_at(tick);
            INFO("tick " << tick);
            CHECK(filmed.progress == frame.progress);
            for (std::size_t index = 0; index < frame.board.areas.size(); ++index) {
                check_same_look(filmed.board.areas[index], frame.board.areas[index]);
            }
        }
    });
}

TEST_CASE("a match refuses a seat that it does not have") {
    for_each_game([](const Game& game) {
        const Setup setup(game);
        Session session = setup.start();
        Match& match = session.match();
        const Json action = Json::object();
        for (const int seat : {-1, match.seat_count()}) {
            CHECK_THROWS_AS(match.act(seat, JsonView(action)), Error);
            CHECK_THROWS_AS(match.forfeit(seat), Error);
            CHECK_THROWS_AS(match.awaits(seat), Error);
            CHECK_THROWS_AS(match.score(seat), Error);
            CHECK_THROWS_AS(match.briefing(seat), Error);
            CHECK_THROWS_AS(match.observe(seat), Error);
        }
    });
}

TEST_CASE("every game has the bots idle and random") {
    for (const auto& [game, add_flags, name] : cli::games()) {
        CHECK(game->bot("idle").name == "idle");
        CHECK(game->bot("random").name == "random");
    }
}

TEST_CASE("an = marks a label only before any :") {
    const Game& game = cli::game_named("bomber");
    CHECK(game.bot("normal:aggression=0.9").label == "normal:aggression=0.9");
    const Bot bot = game.bot("bold=Normal:aggression=0.9,greed=2");
    CHECK(bot.label == "bold");
    CHECK(bot.name == "normal");
    CHECK(json_text(bot.settings.differences()) == R"({"aggression":0.9,"greed":2})");
    CHECK(game.bot("mine=exec:./bot --depth=3").command == "./bot --depth=3");
    CHECK_THROWS_WITH(game.bot("normal:agression=1"), contains(R"(did you mean "aggression"?)"));
    CHECK_THROWS_WITH(game.bot("normal:aggression=2"), contains("from 0 to 1"));
    CHECK_THROWS_WITH(game.bot("=normal"), contains("label"));
}
