#include "games/nodeworld/season/game.hpp"

#include "games/nodeworld/season/season_match.hpp"
#include "games/nodeworld/siege/scenario.hpp"

namespace tw::nodeworld {
namespace {

constexpr int kStepsPerFrame = 3 * kHour / kDefaultStep;

class SeasonGame final : public Game {
public:
    SeasonGame()
        : Game({.name = "season",
                .summary = "Nodeworld: guilds build bases and fight over a galaxy for four weeks",
                .fewest_seats = 1,
                .most_seats = kMaxPlayers,
                .maps = {"galaxy"},
                .usual_bot = "baseline",
                .pace = {.tick_seconds = kDefaultStep,
                         .frame_ticks = kStepsPerFrame,
                         .frames_per_second = 8},
                .progress = "Nodes",
                .script = "A guild's orders, which take the first seat",
                .usual_seats = 4,
                .palette = kGalaxyPalette}) {}

    void check_rules(JsonView rules) const override { const SeasonRules checked(rules); }
    void check_bot(const Bot& bot) const override { check_guild_bot(bot); }

    Project generate_map(std::string_view /*name*/, Seed seed, int /*seats*/) const override {
        return galaxy_map(kDefaultGalaxyRadius, seed);
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        check_seats(std::ssize(setup.seats));
        return std::make_unique<SeasonMatch>(setup);
    }
};

}  // namespace

const Game& season_game() {
    static const SeasonGame game;
    return game;
}

Project galaxy_map(int radius, Seed seed) {
    return generate_galaxy(radius, built_in_rules().neutral.top_level, seed);
}

}  // namespace tw::nodeworld
