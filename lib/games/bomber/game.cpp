#include "games/bomber/game.hpp"

#include "games/bomber/arena_generator.hpp"
#include "games/bomber/bot.hpp"

namespace tw::bomber {
namespace {

// Stream 0 of a seed generates its map.
constexpr std::uint64_t kSpiralStream = 1;
constexpr std::uint64_t kFirstBotStream = 2;

Mirroring draw_mirroring(Seed seed) {
    Random random(seed, kSpiralStream);
    return {.left_right = random.below(2) == 1, .up_down = random.below(2) == 1};
}

bool has_profile(const Bot& bot) {
    return !bot.settings.view().json().empty();
}

std::unique_ptr<Controller> make_controller(const Bot& bot, const BombField& field, int seat,
                                            Seed seed) {
    const Random random(seed, kFirstBotStream + seat);
    if (has_profile(bot)) {
        return std::make_unique<PlanningBot>(field, seat, read_profile(bot.settings.view()),
                                             random);
    }
    if (bot.name == "random") {
        return std::make_unique<RandomBot>(random);
    }
    return std::make_unique<IdleBot>();
}

class BattleMatch final : public Match {
public:
    explicit BattleMatch(const MatchSetup& setup)
        : Match(setup),
          battle_(read_arena(setup.map), read_battle_rules(setup.rules),
                  static_cast<int>(setup.seats.size()), draw_mirroring(setup.seed)),
          danger_(battle_.field()) {
        for (int seat = 0; seat < std::ssize(setup.seats); ++seat) {
            controllers_.push_back(
                make_controller(*setup.seats[seat], battle_.field(), seat, setup.seed));
        }
    }

    void advance(std::int64_t tick_count) override {
        const View view{battle_.field(), battle_.bombers(), danger_};
        for (; tick_count > 0 && !battle_.finished(); --tick_count) {
            if (view.field.now() == next_decision_) {
                ask_controllers(view);
            }
            battle_.step(intents_);
        }
    }

    bool finished() const override { return battle_.finished(); }
    std::int64_t ticks() const override { return battle_.field().now(); }
    void show(Frame&) override {}
    std::int64_t turn_ticks() const override { return 1; }
    bool awaits(int) const override { return false; }
    Json briefing(int) override { return {}; }
    Json observe(int) override { return {}; }
    void perform(int, JsonView) override {}
    void withdraw(int) override {}
    void archive_state(Archive& archive) override {
        std::uint64_t hash = battle_.hash();
        archive.bits("hash", hash);
    }
    void archive_bots(Archive&) override {}

    Outcome outcome() const override {
        constexpr std::array<std::string_view, 3> kEnds = {"all-dead", "last-standing", "time"};
        Outcome outcome{kEnds[std::min(battle_.survivors(), 2)], {}};
        for (int seat = 0; seat < std::ssize(controllers_); ++seat) {
            const Record& record = battle_.bombers()[seat].record;
            outcome.standings.push_back(
                {battle_.rank(seat), Json::object({{"kills", record.kills},
                                                   {"suicides", record.suicides},
                                                   {"crushed", record.crushed},
                                                   {"bombs", record.bombs},
                                                   {"items", record.items}})});
        }
        return outcome;
    }

private:
    void ask_controllers(const View& view) {
        const Tick now = view.field.now();
        danger_.update(view.field);
        next_decision_ = kNever;
        for (std::size_t seat = 0; seat < view.bombers.size(); ++seat) {
            intents_[seat].bomb = false;
            if (held_until_[seat] == now) {
                const Decision decision = view.bombers[seat].alive()
                                              ? controllers_[seat]->decide(view)
                                              : IdleBot().decide(view);
                intents_[seat] = decision.intent;
                held_until_[seat] = now + decision.ticks;
            }
            next_decision_ =
                std::min(next_decision_, intents_[seat].bomb ? now + 1 : held_until_[seat]);
        }
    }

    Battle battle_;
    DangerMap danger_;
    std::vector<std::unique_ptr<Controller>> controllers_;
    Intents intents_;
    std::array<Tick, kMaxBombers> held_until_{};
    Tick next_decision_ = 0;
};

class BattleGame final : public Game {
public:
    BattleGame()
        : Game({.name = "bomber",
                .summary = "A bomb battle in real time; the last one standing wins",
                .fewest_seats = 2,
                .most_seats = kMaxBombers,
                .maps = names_in(kArenaTemplates),
                .usual_bot = "normal"}) {
        for (const Named<ArenaTemplate>& arena : kArenaTemplates) {
            generators_.push_back({arena.name, ArenaGenerator(arena.value, {})});
        }
    }

    void check_rules(JsonView rules) const override { read_battle_rules(rules); }

    void check_bot(const Bot& bot) const override {
        if (has_profile(bot)) {
            read_profile(bot.settings.view());
        }
    }

    Project generate_map(std::string_view name, Seed seed, int /*seats*/) const override {
        return require_named(generators_, name, "map").value.generate(seed);
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        check_seats(std::ssize(setup.seats));
        return std::make_unique<BattleMatch>(setup);
    }

private:
    std::vector<Named<ArenaGenerator>> generators_;
};

}  // namespace

const Game& battle_game() {
    static const BattleGame game;
    return game;
}

}  // namespace tw::bomber
