#include "python/match_request.hpp"

#include "cli/registry.hpp"
#include "core/limits.hpp"
#include "core/ranges.hpp"

namespace tw::python {
namespace {

Bot python_seat() {
    return outside_bot("python");
}

Bot read_bot(const Game& game, JsonView json) {
    if (json.json().is_null()) {
        return python_seat();
    }
    const std::string& description = json.text();
    Bot bot = json.locate([&] { return game.bot(description); });
    if (bot.kind != BotKind::BuiltIn) {
        json.refuse("a program can play only under simbattle or botarena; give None for its seat");
    }
    return bot;
}

std::vector<Bot> read_bots(const Game& game, std::optional<JsonView> json) {
    if (json) {
        return map_to_vector(json->items(), [&](JsonView bot) { return read_bot(game, bot); });
    }
    const GameFacts& facts = game.facts();
    std::vector bots(std::max(facts.fewest_seats, facts.usual_seats), game.bot(facts.usual_bot));
    bots.front() = python_seat();
    return bots;
}

}  // namespace

Seed read_seed(const Json& json) {
    return json.is_null()
               ? default_seed()
               : at_place("seed", [&] { return JsonView(json).long_integer(0, kMaxSafeInteger); });
}

MatchRequest::MatchRequest(JsonView json, const Project* given_map)
    : game(cli::game_named(json["game"].text())),
      rules(game.default_rules()),
      bots(std::make_shared<std::vector<Bot>>(read_bots(game, json.find("bots")))),
      fixture{.seats = map_to_vector(*bots, [](const Bot& bot) { return &bot; }),
              .seed = read_seed(json["seed"].json())} {
    game.check_seats(std::ssize(*bots));
    if (const std::optional<JsonView> changes = json.find("rules")) {
        rules.change(*changes);
        at_place("rules", [&] { game.check_rules(rules.view()); });
    }
    if (given_map != nullptr) {
        fixture.map = {given_map->name, std::make_shared<Project>(*given_map)};
    } else {
        fixture.map = {game.map_named(json.text_of("map", game.facts().maps.front()))};
    }
}

}  // namespace tw::python
