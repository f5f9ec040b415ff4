// Times the bomber's rules alone. Four normal bots play some matches, and only the replaying of
// their inputs is timed. Prints the ticks replayed and the seconds of CPU time that they took.

#include <ctime>

#include "core/ranges.hpp"
#include "games/bomber/game.hpp"
#include "games/bomber/maps/arena.hpp"
#include "games/bomber/round_match.hpp"
#include "games/bomber/rules/contest.hpp"

using namespace tw;
using namespace tw::bomber;

namespace {

constexpr int kMatches = 500;
constexpr int kReplays = 8;

struct Recording {
    Contest start;
    std::vector<std::pair<Intents, Tick>> inputs;  // Each with the ticks for which it is held.
    std::int64_t ticks = 0;
};

Recording record_match(Seed seed) {
    const Game& game = battle_game();
    const Project map = game.generate_map("classic", seed, kMaxBombers);
    const Settings rules = game.default_rules();
    const Bot bot = game.bot("normal");
    const std::vector<const Bot*> seats(kMaxBombers, &bot);
    Contest contest(read_arena(map), read_battle_rules(rules.view()), kMaxBombers, seed);
    SeatControllers controllers({map, rules.view(), seats, seed, {}}, context_of(contest));
    Recording recording{contest};
    for (; !contest.finished(); ++recording.ticks) {
        const Intents& intents = controllers.intents();
        if (recording.inputs.empty() || recording.inputs.back().first != intents) {
            recording.inputs.emplace_back(intents, 0);
        }
        ++recording.inputs.back().second;
        contest.step(intents);
    }
    return recording;
}

std::int64_t replay(const Recording& recording) {
    Contest contest = recording.start;
    for (const auto& [intents, ticks] : recording.inputs) {
        for (const auto end = contest.ticks() + ticks; contest.ticks() < end;) {
            contest.step(intents, static_cast<Tick>(end - contest.ticks()));
        }
    }
    if (!contest.finished() || contest.ticks() != recording.ticks) {
        fail("a replay did not end as its match did");
    }
    return contest.ticks();
}

}  // namespace

int main() try {
    const std::vector<Recording> recordings =
        map_to_vector(std::views::iota(1, kMatches + 1), record_match);
    const std::clock_t start = std::clock();
    std::int64_t ticks = 0;
    for (int round = 0; round < kReplays; ++round) {
        ticks += sum_of(recordings, replay);
    }
    fmt::print("{} {}\n", ticks, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
} catch (const std::exception&) {
    return 1;
}
