// The smallest whole game: a race along a track. In each turn a runner walks one tile, or sprints
// two, which fails on a tile of water. tilewright-internals(7) walks through this file.

#include "toolkit/toolkit.hpp"

namespace {

using namespace tw;

constexpr int kLanes = 4;
constexpr int kLength = 12;

constexpr std::array<DataFile, 2> kData = {{
    {"race.json", R"({"rules": {"max_turns": 50},
                      "bots": {"idle": {}, "random": {}, "walker": {}, "sprinter": {}}})"},
    {"art/race.txt", "art thing:runner\n    solid base circle 0 0 30\n"},
}};

// All lanes are alike, so no seat is favoured.
Project make_track(Seed seed) {
    Project map{.name = "track", .origin = {{"track", 1, seed}}};
    Area& area = map.areas.emplace_back(rectangle_layout(TileShape::Square, kLength, kLanes));
    Random random(seed);
    for (int column = 0; column < kLength; ++column) {
        const char* terrain = random.below(3) == 0 ? "water" : "grassland";
        for (int row = 0; row < kLanes; ++row) {
            area.layer(kTerrainLayer).set(area.grid->find(Cell{row, column}), terrain);
        }
    }
    return map;
}

int read_max_turns(JsonView rules) {
    return rules["max_turns"].integer(1, 1000);
}

class RaceMatch final : public Match {
public:
    explicit RaceMatch(const MatchSetup& setup)
        : Match(setup),
          track_(setup.map.areas.front()),
          max_turns_(read_max_turns(setup.rules)),
          random_(setup.seed, 1) {
        if (!track_.is_rectangle_of_squares() || track_.layout.height < seat_count()) {
            fail("a race needs a rectangle of squares, with a row for each runner");
        }
        for (const Bot* bot : setup.seats) {
            runners_.push_back({bot->name});
        }
    }

    std::unique_ptr<Match> clone() override { return std::make_unique<RaceMatch>(*this); }

    void advance(std::int64_t tick_count) override {
        for (; tick_count > 0 && !finished(); --tick_count) {
            ask_bots([&](int seat) { return decide(seat); },
                     [](int steps) { return Json::object({{"steps", steps}}); },
                     [&](int seat, int steps) { runners_[seat].steps = steps; });
            for (int seat = 0; seat < seat_count(); ++seat) {
                const int steps = std::exchange(runners_[seat].steps, 0);
                runners_[seat].column += steps == 2 && is_in_water(seat) ? 0 : steps;
                runners_[seat].column = std::min(runners_[seat].column, goal());
            }
            ++turn_;
        }
    }

    bool finished() const override { return turn_ >= max_turns_ || has_winner(); }
    std::int64_t ticks() const override { return turn_; }
    std::int64_t turn_ticks() const override { return 1; }

    Outcome outcome() const override {
        const auto merit = [&](int seat) { return runners_[seat].column; };
        Outcome outcome{has_winner() ? "goal" : "time"};
        for (int seat = 0; seat < seat_count(); ++seat) {
            outcome.standings.push_back(
                {rank_by(merit, seat, seat_count()), Json::object({{"distance", merit(seat)}})});
        }
        return outcome;
    }

    void show(Frame& frame) override {
        std::vector<Thing>& things = frame.board.areas.front().things;
        things.clear();
        frame.progress.clear();
        for (int seat = 0; seat < seat_count(); ++seat) {
            things.push_back({.kind = "runner",
                              .at = track_.grid->center(tile_of(seat)),
                              .seat = seat,
                              .id = seat});
            frame.progress.push_back(runners_[seat].column);
        }
    }

private:
    struct Runner {
        std::string bot;
        int column = 0;
        int steps = 0;  // What it asks for in the coming turn.
    };

    int goal() const { return track_.layout.width - 1; }
    bool has_winner() const { return std::ranges::count(runners_, goal(), &Runner::column) > 0; }
    Tile tile_of(int seat) const { return track_.grid->find(Cell{seat, runners_[seat].column}); }
    bool is_in_water(int seat) const { return track_.terrain().value(tile_of(seat)) == "water"; }

    std::optional<int> decide(int seat) {
        const std::string& bot = runners_[seat].bot;
        if (bot == "walker" || bot == "sprinter") {
            return bot == "walker" || is_in_water(seat) ? 1 : 2;
        }
        return bot == "random" ? std::optional(random_.below(3)) : std::nullopt;
    }

    std::int64_t current_score(int seat) const override { return runners_[seat].column; }
    bool is_awaited(int /*seat*/) const override { return true; }
    Json make_briefing(int /*seat*/) override { return Json::object({{"goal", goal()}}); }
    Json make_observation(int seat) override {
        return Json::object({{"in_water", is_in_water(seat)}});
    }

    void perform(int seat, JsonView action) override {
        action.allow_only({"steps"});
        runners_[seat].steps = action["steps"].integer(0, 2);
    }

    void withdraw(int seat) override { runners_[seat].steps = 0; }

    void archive_state(Archive& archive) override {
        archive.number("turn", turn_, {0, max_turns_});
        archive.each("runners", runners_, [&](Runner& runner) {
            archive.number("column", runner.column, {0, goal()});
            archive.number("steps", runner.steps, {0, 2});
        });
    }

    void archive_bots(Archive& archive) override { archive.random("random", random_); }

    Area track_;
    int max_turns_;
    Random random_;
    std::vector<Runner> runners_;
    int turn_ = 0;
};

class RaceGame final : public Game {
public:
    RaceGame()
        : Game({.name = "race",
                .summary = "The first to the end of the track wins",
                .fewest_seats = 2,
                .most_seats = kLanes,
                .maps = {"track"},
                .usual_bot = "walker",
                .progress = "Distance"}) {}

    void check_rules(JsonView rules) const override { read_max_turns(rules); }
    void check_bot(const Bot& /*bot*/) const override {}

    Project generate_map(std::string_view /*name*/, Seed seed, int /*seats*/) const override {
        return make_track(seed);
    }

    std::unique_ptr<Match> start(const MatchSetup& setup) const override {
        return std::make_unique<RaceMatch>(setup);
    }
};

void declare_track(cli::Command& command) {
    const cli::Series& series = cli::declare_series(command, 1);
    command.action([&series] { cli::generate(series, make_track); });
}

}  // namespace

int main(int argument_count, char** arguments) try {
    const RaceGame game;
    const cli::Module race{.games = {{&game}},
                           .generators = {{"track", "Tracks for a race", declare_track}},
                           .data = kData};
    return cli::run_toolkit({race}, argument_count, arguments);
} catch (const std::exception&) {
    return 1;
}
