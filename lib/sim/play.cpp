#include "sim/play.hpp"

#include "core/limits.hpp"

namespace tw {
namespace {

struct StartedMatch {
    std::shared_ptr<const Project> map;
    Json rule_changes;
    std::unique_ptr<Match> match;
};

StartedMatch start(const Game& game, const Settings& user_rules, const Fixture& fixture) {
    std::shared_ptr<const Project> map = fixture.map.given;
    if (!map) {
        map = std::make_shared<Project>(game.generate_map(fixture.map.name, fixture.seed));
    }
    const Settings rules = rules_on(*map, game, user_rules);
    return {map, rules.differences(),
            game.start({*map, rules.view(), fixture.seats, fixture.seed})};
}

}  // namespace

Settings rules_on(const Project& map, const Game& game, const Settings& user_rules) {
    const Json* own = map.rules.find(game.facts().name);
    if (own == nullptr) {
        return user_rules;
    }
    return at_place("the map's rules", [&] {
        Settings base = game.default_rules();
        base.change(JsonView(*own));
        game.check_rules(base.view());
        return user_rules.laid_over(std::move(base));
    });
}

void check_fixture(const Game& game, const Settings& user_rules, const Fixture& fixture) {
    start(game, user_rules, fixture);
}

Result play(const Game& game, const Settings& user_rules, const Fixture& fixture) {
    auto [map, rule_changes, match] = start(game, user_rules, fixture);
    match->advance(kMaxSafeInteger);
    Outcome outcome = match->outcome();
    Result result{.game = std::string(game.facts().name),
                  .seed = fixture.seed,
                  .map = map->name,
                  .map_seed = map->seed(),
                  .rules = std::move(rule_changes),
                  .ticks = match->ticks(),
                  .end = std::string(outcome.end),
                  .hash = match->hash(),
                  .meta = map->meta};
    for (std::size_t seat = 0; seat < fixture.seats.size(); ++seat) {
        Standing& standing = outcome.standings[seat];
        result.players.push_back(
            {fixture.seats[seat]->label, standing.rank, std::move(standing.stats)});
    }
    return result;
}

}  // namespace tw
