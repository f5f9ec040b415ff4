#include "outside/outside_match.hpp"

#include <algorithm>

#include "core/parallel.hpp"

namespace tw {

OutsideMatch play_supervised(const Game& game, const Settings& user_rules, const Fixture& fixture,
                             const BotLimits& limits) {
    constexpr int kMostTries = 3;
    for (int tries = 1;; ++tries) {
        Session session(game, user_rules, fixture);
        if (std::ranges::none_of(fixture.seats,
                                 [](const Bot* bot) { return runs_outside(*bot); })) {
            return {session.play_out()};
        }
        OutsideBots bots(session, limits);
        Result result = session.play_out(&bots);
        if (tries == kMostTries || !bots.should_retry()) {
            return {std::move(result), bots.take_inputs(), bots.reports(), bots.transcript()};
        }
    }
}

SeatReport try_starting(const Bot& bot, const Game& game, const Settings& user_rules,
                        Fixture fixture, const BotLimits& limits, const Warn& on_failure) {
    const Bot absent = outside_bot("absent");
    std::ranges::fill(fixture.seats, &absent);
    fixture.seats.front() = &bot;
    Session session(game, user_rules, std::move(fixture));
    OutsideBots trial(session, limits);
    if (game.protocol().answers_greeting()) {
        trial.greet();
    } else {
        trial.take_turn(session.match());
    }
    for (const std::string& message : trial.failure_messages()) {
        on_failure(message);
    }
    trial.stop();
    return trial.reports().front();
}

int concurrent_matches(std::optional<int> asked, int outside_seats) {
    const int jobs = asked.value_or(std::max(1, available_cores() / std::max(1, outside_seats)));
    reserve_descriptors(std::int64_t{jobs} * outside_seats * Process::kDescriptors,
                        "use fewer --jobs");
    return jobs;
}

}  // namespace tw
