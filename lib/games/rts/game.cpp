#include "games/rts/game.hpp"

#include "games/rts/bots/expert/expert_profile.hpp"
#include "games/rts/bots/profile.hpp"
#include "games/rts/map/land_project.hpp"
#include "games/rts/map/layer_names.hpp"
#include "games/rts/match.hpp"
#include "games/rts/rules/rules.hpp"
#include "games/rts/scenario.hpp"

namespace tw::rts {
namespace {

constexpr int kFrameTicks = 5;

std::vector<std::string> map_names() {
    std::vector<std::string> names = names_in(kMapSizes);
    std::ranges::copy(built_in_scenarios(), std::back_inserter(names));
    return names;
}

class RtsGame final : public Game {
public:
    RtsGame()
        : Game({.name = kGameName,
                .summary = "Harvest, build and fight under fog; raze the huts, or the other bases",
                .fewest_seats = 1,
                .most_seats = kMaxSeats,
                .maps = map_names(),
                .usual_bot = "balanced",
                .pace = {1.0 / kTicksPerSecond, kFrameTicks, 4 * kTicksPerSecond / kFrameTicks},
                .progress = "Score",
                .script = "Orders for the first seat, one to a line",
                .fills_every_start = true,
                .palette = kRtsPalette}) {}

    void check_rules(JsonView rules) const override { read_rules(rules, 1); }

    void check_bot(const Bot& bot) const override {
        if (bot.name == kExpertName) {
            read_expert_profile(bot.settings.view());
        } else if (bot.has_settings()) {
            read_profile(bot.settings.view());
        }
    }

    Project generate_map(std::string_view name, Seed seed, int seats) const override {
        const std::string& spelling = map_named(name);
        if (const Named<int>* size = find_named(kMapSizes, name)) {
            return MapGenerator({.width = size->value,
                                 .height = size->value,
                                 .players = seats,
                                 .name = spelling})
                .generate(seed);
        }
        const Scenario scenario(built_in_scenario(name), spelling, *this);
        return scenario.applied_to(MapGenerator(scenario.map_options()).generate(seed));
    }

    int seats_on(const Project& map) const override {
        return static_cast<int>(read_land(map).starts.size());
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        check_seats(std::ssize(setup.seats));
        return start_match(setup);
    }
};

}  // namespace

const Game& rts_game() {
    static const RtsGame game;
    return game;
}

}  // namespace tw::rts
