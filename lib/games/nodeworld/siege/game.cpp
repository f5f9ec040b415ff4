#include "games/nodeworld/siege/game.hpp"

#include "games/nodeworld/base/base_map.hpp"
#include "games/nodeworld/siege/siege_match.hpp"
#include "sim/play.hpp"

namespace tw::nodeworld {
namespace {

constexpr std::string_view kNeutralPrefix = "neutral-";

class SiegeGame final : public Game {
public:
    SiegeGame()
        : Game({.name = "siege",
                .summary = "Nodeworld: take a base's capital in ten minutes, losing least",
                .fewest_seats = 1,
                .most_seats = kMaxPlayers,
                .maps = {"level-2", "level-1", "level-3", "level-4", "level-5", "neutral-1",
                         "neutral-2", "neutral-3", "neutral-4", "neutral-5", "neutral-6"},
                .usual_bot = "assault",
                .pace = {.tick_seconds = 1.0 / kTicksPerSecond,
                         .frame_ticks = kTicksPerSecond,
                         .frames_per_second = 10},
                .progress = "Damage %",
                .script = "A deployment file, which takes the first seat",
                .palette = kBasePalette}) {}

    void check_rules(JsonView rules) const override { const Scenario checked(rules); }
    void check_bot(const Bot& bot) const override { check_siege_bot(bot); }

    Project generate_map(std::string_view name, Seed seed, int /*seats*/) const override {
        const std::string& known = map_named(name);
        const int level = known.back() - '0';
        return known.starts_with(kNeutralPrefix)
                   ? neutral_base_map(level)
                   : player_base_map(base_levels(built_in_rules(), level, {}), seed);
    }

    bool add_overlay(Project& map, std::string_view name) const override {
        if (!looks_like_base(map)) {
            return false;
        }
        const Rules rules = read_rules(rules_on(map, *this, default_rules()).view());
        const Base base = read_base(map, rules);
        return BaseView(base.side, 0).add_coverage(map.areas.front(), base.buildings, rules, name);
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        check_seats(std::ssize(setup.seats));
        return std::make_unique<SiegeMatch>(setup);
    }
};

}  // namespace

const Game& siege_game() {
    static const SiegeGame game;
    return game;
}

Project player_base_map(BaseLevels levels, Seed seed) {
    Project map = base_project(generate_base(built_in_rules(), levels, seed),
                               fmt::format("level-{}", levels.base));
    map.origin.push_back({"base", kLatestBaseGenerator, seed,
                          Json::object({{"level", levels.base}, {"capital", levels.capital}})});
    return map;
}

Project neutral_base_map(int level) {
    if (level > built_in_rules().neutral.top_level) {
        fail("a neutral base has levels 1 to {}, not {}", built_in_rules().neutral.top_level,
             level);
    }
    Project map = base_project(guarded_neutral_base(built_in_rules(), level),
                               fmt::format("{}{}", kNeutralPrefix, level));
    map.origin.push_back({"base", kLatestBaseGenerator, std::nullopt,
                          Json::object({{"level", level}, {"neutral", true}})});
    return map;
}

}  // namespace tw::nodeworld
