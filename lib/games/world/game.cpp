#include "games/world/game.hpp"

#include "games/world/maps/generator.hpp"
#include "games/world/match.hpp"
#include "games/world/model/material.hpp"
#include "games/world/rules/saving.hpp"

namespace tw::world {
namespace {

constexpr int kFrameTicks = 3;

class WorldGame final : public Game {
public:
    WorldGame()
        : Game({.name = kGameName,
                .summary = "Explore a pixel world, or test its items with a script",
                .fewest_seats = 1,
                .most_seats = kMaxPlayers,
                .maps = names_in(kTemplates),
                .usual_bot = "explorer",
                .pace = {1.0 / kTicksPerSecond, kFrameTicks, kTicksPerSecond / kFrameTicks},
                .progress = "Score",
                .script = "What the first player does, and what to expect",
                .palette = kPixelPalette}) {}

    void check_rules(JsonView rules) const override { read_rules(rules); }

    void check_bot(const Bot& bot) const override {
        for (const JsonView::Member& setting : bot.settings.view().members()) {
            setting.value.boolean();
        }
    }

    Project generate_map(std::string_view name, Seed seed, int /*seats*/) const override {
        return generate_world({require_named(kTemplates, name, "map").value}, seed);
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        check_seats(std::ssize(setup.seats));
        return std::make_unique<WorldMatch>(setup);
    }
};

}  // namespace

const Game& world_game() {
    static const WorldGame game;
    return game;
}

Project played_map(const Match& match, Project map) {
    const WorldState& state = dynamic_cast<const WorldMatch&>(match).state();
    World world = played_world(state);
    store_world(world, map);
    const Json* own = map.rules.find(kGameName);
    Json rules = own != nullptr ? *own : Json::object();
    map.rules = map.rules.is_null() ? Json::object() : map.rules;
    map.rules.set(kGameName, rules.set("time", state.time));
    return map;
}

}  // namespace tw::world
