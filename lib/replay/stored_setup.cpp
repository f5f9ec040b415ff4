#include "replay/stored_setup.hpp"

#include "core/ranges.hpp"
#include "project/document.hpp"
#include "project/project_json.hpp"

namespace tw {

Session StoredSetup::start(std::span<const Bot> bots, Watchers watchers) const {
    Fixture fixture{map, map_to_vector(bots, [](const Bot& bot) { return &bot; }), seed};
    return {game, rules, std::move(fixture), watchers};
}

Json stored_setup_document(std::string_view kind, const Session& session) {
    Json json = new_document(kind);
    json.set("game", session.game().facts().name).set("seed", session.fixture().seed);
    json.set("map", project_json(session.map())).set("rules", session.rules().view().json());
    return json;
}

StoredSetup read_stored_setup(JsonView document, const FindGame& find_game) {
    const std::string& name = document["game"].text();
    const Game& game = *document["game"].locate([&] { return &find_game(name); });
    Settings rules = game.default_rules();
    const JsonView stored = document["rules"];
    at_place("its rules", [&] {
        rules.change(stored);
        game.check_rules(rules.view());
    });
    const auto map = std::make_shared<Project>(read_project(document["map"]));
    return {game, rules, {map->name, map}, document["seed"].long_integer(0, kMaxSafeInteger)};
}

}  // namespace tw
