// Prints the microseconds of CPU time that a clone takes in the middle of a match, and a reset.
// Usage: clone_times GAME BOT SEATS

#include <ctime>

#include "cli/registry.hpp"
#include "registry/modules.hpp"
#include "sim/play.hpp"

namespace {

template <typename Work>
double microseconds_of(Work work) {
    constexpr int kBatch = 200;
    const std::clock_t start = std::clock();
    double calls = 0;
    for (; std::clock() - start < CLOCKS_PER_SEC / 5; calls += kBatch) {
        for (int call = 0; call < kBatch; ++call) {
            work();
        }
    }
    return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / calls;
}

// Times a match whose seats go on as `bot`, or as outside seats if that is "outside".
void print_times(const tw::Game& game, std::string_view bot, int seats) {
    using namespace tw;
    const Bot usual = game.bot(bot == "outside" ? game.facts().usual_bot : bot);
    Fixture fixture{{game.facts().maps.front()}, std::vector(seats, &usual), 1};
    std::vector<SeatInput> inputs;
    const Result whole =
        Session(game, game.default_rules(), fixture, {.inputs = &inputs}).play_out();

    const Bot outside = outside_bot("outside");
    LoggedInputs logged(inputs);
    if (bot == "outside") {
        fixture.seats.assign(seats, &outside);
    }
    Session session(game, game.default_rules(), fixture);
    session.play_until(whole.ticks / 2, bot == "outside" ? &logged : nullptr);
    const double clone = microseconds_of([&] { session.match().clone(); });
    fmt::print("{} {}\n", clone, microseconds_of([&] { session.reset(2); }));
}

}  // namespace

int main(int argument_count, char** arguments) try {
    if (argument_count != 4) {
        return 2;
    }
    tw::cli::register_modules(tw::built_in_modules());
    print_times(tw::cli::game_named(arguments[1]), arguments[2], std::stoi(arguments[3]));
} catch (const std::exception&) {
    return 1;
}
