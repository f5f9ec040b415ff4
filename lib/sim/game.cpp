#include "sim/game.hpp"

#include "core/data.hpp"
#include "json/parser.hpp"
#include "sim/bot_description.hpp"

namespace tw {
namespace {

Json game_data(std::string_view name) {
    Json data = parse_json(data_file(fmt::format("{}.json", name)));
    if (const std::optional<JsonView> parent = JsonView(data).find("extends")) {
        const Json shared = game_data(parent->text());
        Json rules = JsonView(data)["rules"].json();
        for (const auto& [key, value] : JsonView(shared)["rules"].members()) {
            rules.set(key, value.json());
        }
        data.set("rules", std::move(rules));
    }
    return data;
}

}  // namespace

Game::Game(GameFacts facts)
    : facts_(std::move(facts)),
      data_([this] { return completed_by_patterns(game_data(facts_.name)); }) {}

Settings Game::default_rules() const {
    return {JsonView(*data_)["rules"].json(), "rule"};
}

std::vector<std::string> Game::bot_names() const {
    return JsonView(*data_)["bots"].keys();
}

Bot Game::bot(std::string_view description) const {
    const auto [label, spec, command] = describe_bot(description);
    return command.empty() ? built_in_bot(label, spec) : outside_bot(label, command);
}

Bot Game::built_in_bot(std::string_view label, std::string_view spec) const {
    const std::size_t colon = spec.find(':');
    const std::string name = to_lower(spec.substr(0, colon));
    const Json* profile = JsonView(*data_)["bots"].json().find(name);
    if (profile == nullptr && name.find_first_of("./ ") != std::string::npos) {
        fail("unknown bot {}; for a program, write exec:COMMAND", quote(spec));
    }
    if (profile == nullptr) {
        throw Error(unknown_name("bot", spec.substr(0, colon), bot_names()));
    }
    Bot bot{std::string(label), name, Settings(*profile, "setting")};
    at_place("bot " + quote(label), [&] {
        if (colon != std::string_view::npos) {
            for (const std::string_view assignment : split(spec.substr(colon + 1), ',')) {
                bot.settings.change(assignment);
            }
        }
        check_bot(bot);
    });
    return bot;
}

const std::string& Game::map_named(std::string_view name) const {
    for (const std::string& map : facts_.maps) {
        if (equal_ignoring_case(map, name)) {
            return map;
        }
    }
    throw Error(unknown_name("map", name, facts_.maps));
}

Project Game::briefed_map(JsonView /*briefing*/, int /*seats*/) const {
    fail("a match of {} cannot be made from an observation", facts_.name);
}

void Game::check_seats(std::int64_t seats) const {
    if (seats < facts_.fewest_seats || seats > facts_.most_seats) {
        fail("{} takes {} to {} players, not {}", facts_.name, facts_.fewest_seats,
             facts_.most_seats, seats);
    }
}

}  // namespace tw
