#include "games/bomber/game.hpp"
#include "games/bomber/maps/arena_generator.hpp"
#include "games/bomber/round_match.hpp"
#include "games/bomber/rules/contest.hpp"

namespace tw::bomber {

RoundContext context_of(const Contest& contest) {
    return {contest.round(), contest.round_number(), contest.battle().goals()};
}

namespace {

class BattleMatch final : public RoundMatch<Contest> {
public:
    explicit BattleMatch(const MatchSetup& setup)
        : RoundMatch(setup, read_battle_rules(setup.rules)) {}

    Outcome outcome() const override {
        Outcome outcome{name_of(kBattleEnds, play().battle().end()), {}};
        const std::vector<int>& teams = play().rules().teams;
        for (int seat = 0; seat < seat_count(); ++seat) {
            Json stats = play().record(seat).json();
            stats.set("rounds", play().wins(seat));
            outcome.standings.push_back(
                {play().rank(seat), std::move(stats),
                 teams.empty() ? std::nullopt : std::optional(teams[seat])});
        }
        return outcome;
    }

    void show(Frame& frame) override {
        RoundMatch::show(frame);
        frame.progress = map_to_vector(play().round().bombers(), [](const Bomber& bomber) {
            return std::int64_t{bomber.alive() ? bomber.kit.bombs + bomber.kit.reach : 0};
        });
        if (play().rules().best_of > 1) {
            frame.caption = fmt::format("Round {}", play().round_number() + 1);
        }
    }
};

class BattleGame final : public RoundGame<BattleMatch, read_battle_rules> {
public:
    BattleGame()
        : RoundGame({.name = "bomber",
                     .summary = "A bomb battle in real time; the last one standing wins",
                     .fewest_seats = 2,
                     .most_seats = kMaxBombers,
                     .maps = names_in(kArenaTemplates),
                     .usual_bot = "normal",
                     .pace = kBomberPace,
                     .progress = "Bombs plus reach",
                     .script = kScriptHelp,
                     .palette = kArenaPalette}) {}

    Project generate_map(std::string_view name, Seed seed, int /*seats*/) const override {
        // These are in the order of ArenaTemplate.
        static const std::array generators = {ArenaGenerator(ArenaTemplate::Classic, {}),
                                              ArenaGenerator(ArenaTemplate::Brackets, {}),
                                              ArenaGenerator(ArenaTemplate::Duel, {})};
        const ArenaTemplate chosen = require_named(kArenaTemplates, name, "map").value;
        return generators[static_cast<int>(chosen)].generate(seed);
    }

    int seats_on(const Project& map) const override { return count_starts(map.areas.front()); }
};

}  // namespace

const Game& battle_game() {
    static const BattleGame game;
    return game;
}

}  // namespace tw::bomber
