#include "games/bomber/arrays.hpp"
#include "games/bomber/forward_model.hpp"
#include "games/bomber/game.hpp"
#include "games/bomber/maps/arena_generator.hpp"
#include "games/bomber/round_match.hpp"
#include "games/bomber/rules/contest.hpp"

namespace tw::bomber {

RoundContext context_of(const Contest& contest) {
    return {contest.round(), contest.round_number(), contest.battle().goals()};
}

namespace {

Arena generated_arena(std::string_view name, Seed seed, const TerrainNames& terrains) {
    const ArenaGenerator& generator = built_in_arenas(name);
    const auto redefines_a_block = [](const auto& terrain) {
        return find_named(kBlockTypes, terrain.first) != nullptr;
    };
    return std::ranges::any_of(terrains, redefines_a_block)
               ? read_arena(generator.generate(seed), &terrains)
               : generator.generate_arena(seed);
}

class BattleMatch final : public RoundMatch<Contest>, private ArrayPlay {
public:
    explicit BattleMatch(const MatchSetup& setup)
        : RoundMatch(setup, read_battle_rules(setup.rules)) {}

    std::unique_ptr<Match> clone() override { return std::make_unique<BattleMatch>(*this); }
    ArrayPlay* arrays() override { return this; }

    void adopt(JsonView observation, std::int64_t tick) override {
        replace_round([&](Contest& contest) { resume_as_observed(contest, observation, tick); });
    }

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

private:
    std::int64_t current_score(int seat) const override { return play().wins(seat); }
    ArrayShape shape() const override { return array_shape(play().round().field().grid()); }
    int rank(int seat) const override { return play().rank(seat); }
    int team(int seat) const override { return play().round().bombers()[seat].team; }

    void write_planes(std::span<const int> seats, std::span<std::uint8_t> planes) const override {
        write_battle_planes(play(), seats, planes);
    }

    void write_mask(int seat, std::span<std::uint8_t> mask) const override {
        write_action_mask(play().round(), seat, mask);
    }

    Json action_json(int /*seat*/, int action) const override {
        return intent_json(numbered_intent(action), std::nullopt);
    }

    void choose(int seat, int action) override { controllers().act(seat, numbered_intent(action)); }

    void reset(Seed seed, std::string_view built_in_map) override {
        std::optional<Arena> arena;
        if (!built_in_map.empty()) {
            arena = generated_arena(built_in_map, seed, play().rules().terrains);
        }
        controllers().set_seed(seed);
        replace_round([&](Contest& contest) { contest.restart(seed, std::move(arena)); });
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
        return built_in_arenas(name).generate(seed);
    }

    Project briefed_map(JsonView briefing, int seats) const override {
        return read_briefed_map(briefing, seats);
    }

    int seats_on(const Project& map) const override { return count_starts(map.areas.front()); }
};

}  // namespace

const Game& battle_game() {
    static const BattleGame game;
    return game;
}

}  // namespace tw::bomber
