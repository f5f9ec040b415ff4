#include "games/bomber/game.hpp"
#include "games/bomber/maps/arena_generator.hpp"
#include "games/bomber/round_match.hpp"
#include "games/bomber/rules/contest.hpp"

namespace tw::bomber {

Setting setting_of(const Contest& contest) {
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
        for (int seat = 0; seat < seats(); ++seat) {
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
        frame.progress.resize(seats());
        for (int seat = 0; seat < seats(); ++seat) {
            const Bomber& bomber = play().round().bombers()[seat];
            frame.progress[seat] = bomber.alive() ? bomber.kit.bombs + bomber.kit.reach : 0;
        }
        if (play().rules().best_of > 1) {
            frame.caption = fmt::format("Round {}", play().round_number() + 1);
        }
    }
};

std::vector<Named<ArenaGenerator>> usual_generators() {
    std::vector<Named<ArenaGenerator>> generators;
    generators.reserve(kArenaTemplates.size());
    for (const Named<ArenaTemplate>& arena : kArenaTemplates) {
        generators.push_back({arena.name, ArenaGenerator(arena.value, {})});
    }
    return generators;
}

class BattleGame final : public Game {
public:
    BattleGame()
        : Game({.name = "bomber",
                .summary = "A bomb battle in real time; the last one standing wins",
                .fewest_seats = 2,
                .most_seats = kMaxBombers,
                .maps = names_in(kArenaTemplates),
                .usual_bot = "normal",
                .pace = kBomberPace,
                .progress = "Bombs plus reach",
                .script = kScriptHelp,
                .palette = kArenaPalette}) {}

    void check_rules(JsonView rules) const override {
        read_battle_rules(rules);
        read_turn_ticks(rules);
    }

    void check_bot(const Bot& bot) const override { check_profile(bot); }

    Project generate_map(std::string_view name, Seed seed, int /*seats*/) const override {
        static const std::vector<Named<ArenaGenerator>> generators = usual_generators();
        return require_named(generators, name, "map").value.generate(seed);
    }

    int seats_on(const Project& map) const override { return count_starts(map.areas.front()); }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        check_seats(std::ssize(setup.seats));
        return std::make_unique<BattleMatch>(setup);
    }
};

}  // namespace

const Game& battle_game() {
    static const BattleGame game;
    return game;
}

}  // namespace tw::bomber
